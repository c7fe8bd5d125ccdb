-- AlterTable
ALTER TABLE "AppPromise" ADD COLUMN "followed" JSONB;

-- AlterTable
ALTER TABLE "CheckRun" ADD COLUMN "keptIn" TEXT;
ALTER TABLE "CheckRun" ADD COLUMN "replay" JSONB;
ALTER TABLE "CheckRun" ADD COLUMN "standIns" JSONB;
ALTER TABLE "CheckRun" ADD COLUMN "unreached" JSONB;

-- AlterTable
ALTER TABLE "Goal" ADD COLUMN "files" JSONB;
ALTER TABLE "Goal" ADD COLUMN "setUps" JSONB;
ALTER TABLE "Goal" ADD COLUMN "warnings" JSONB;
ALTER TABLE "Goal" ADD COLUMN "wishes" JSONB;

-- AlterTable
ALTER TABLE "GoalPromise" ADD COLUMN "check" JSONB;
ALTER TABLE "GoalPromise" ADD COLUMN "followed" JSONB;

-- CreateTable
CREATE TABLE "GivenFile" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "bytes" BLOB NOT NULL,
    CONSTRAINT "GivenFile_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PreviewData" (
    "projectId" TEXT NOT NULL PRIMARY KEY,
    "savedAt" DATETIME,
    "bytes" BLOB,
    CONSTRAINT "PreviewData_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "GivenFile_projectId_idx" ON "GivenFile"("projectId");

-- The code reads a list in each.
UPDATE "Goal" SET "files" = '[]', "setUps" = '[]', "warnings" = '[]', "wishes" = '[]';
