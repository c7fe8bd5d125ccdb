-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "endsPromises" JSONB;

-- AlterTable
ALTER TABLE "Goal" ADD COLUMN "promises" JSONB;
ALTER TABLE "Goal" ADD COLUMN "reference" TEXT;
ALTER TABLE "Goal" ADD COLUMN "reversals" JSONB;
ALTER TABLE "Goal" ADD COLUMN "stepDrafting" JSONB;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN "appSettings" JSONB;

-- CreateTable
CREATE TABLE "AppPromise" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "check" JSONB NOT NULL,
    "picture" TEXT,
    "state" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "AppPromise_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Picture" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "goalId" TEXT,
    "facts" JSONB NOT NULL,
    "bytes" BLOB NOT NULL,
    CONSTRAINT "Picture_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Preview" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "goalId" TEXT,
    "status" JSONB NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Preview_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "AppPromise_projectId_state_idx" ON "AppPromise"("projectId", "state");

-- CreateIndex
CREATE INDEX "Picture_projectId_goalId_idx" ON "Picture"("projectId", "goalId");
