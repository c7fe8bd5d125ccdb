-- AlterTable
ALTER TABLE "Goal" ADD COLUMN "fixes" TEXT;
ALTER TABLE "Goal" ADD COLUMN "layers" JSONB;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN "gateSettings" JSONB;

-- CreateTable
CREATE TABLE "CheckUp" (
    "projectId" TEXT NOT NULL PRIMARY KEY,
    "state" TEXT NOT NULL,
    "verdicts" JSONB NOT NULL,
    "problem" JSONB,
    "startedAt" DATETIME NOT NULL,
    CONSTRAINT "CheckUp_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Todo" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "gate" TEXT NOT NULL,
    "finding" JSONB NOT NULL,
    "state" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Todo_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Todo_projectId_state_idx" ON "Todo"("projectId", "state");
