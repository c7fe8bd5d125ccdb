-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "pivot" TEXT;
ALTER TABLE "Attempt" ADD COLUMN "scan" JSONB;
ALTER TABLE "Attempt" ADD COLUMN "spent" TEXT;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN "limits" JSONB;

-- CreateTable
CREATE TABLE "Lesson" (
    "projectId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "gate" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "advice" TEXT NOT NULL,
    "sources" JSONB NOT NULL,
    "state" TEXT NOT NULL,
    "seenAt" DATETIME NOT NULL,

    PRIMARY KEY ("projectId", "cause"),
    CONSTRAINT "Lesson_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "WeeklyReport" (
    "projectId" TEXT NOT NULL,
    "start" TEXT NOT NULL,
    "facts" JSONB NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("projectId", "start"),
    CONSTRAINT "WeeklyReport_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DailySpend" (
    "projectId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "cost" REAL NOT NULL,
    "unpricedTokens" REAL NOT NULL,

    PRIMARY KEY ("projectId", "day"),
    CONSTRAINT "DailySpend_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Goal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "step" TEXT,
    "design" JSONB NOT NULL,
    "builder" JSONB NOT NULL,
    "dial" TEXT,
    "cautions" JSONB NOT NULL,
    "goalFileHash" TEXT,
    "fixes" TEXT,
    "drafting" JSONB,
    "criteria" JSONB NOT NULL,
    "tasks" JSONB NOT NULL,
    "hints" JSONB NOT NULL,
    "layers" JSONB,
    "promises" JSONB,
    "reference" TEXT,
    "stepDrafting" JSONB,
    "reversals" JSONB,
    "workspace" JSONB,
    "baseline" JSONB,
    "lastKept" JSONB,
    "finalCheck" JSONB,
    "problem" JSONB,
    "stopReason" TEXT,
    "capsCountFrom" INTEGER NOT NULL DEFAULT 0,
    "usage" JSONB NOT NULL,
    "workedMs" INTEGER NOT NULL DEFAULT 0,
    "wait" JSONB,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "checkpointAt" INTEGER NOT NULL DEFAULT 0,
    "announced" BOOLEAN NOT NULL DEFAULT true,
    "landing" JSONB,
    "tidied" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Goal_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Goal" ("baseline", "builder", "capsCountFrom", "cautions", "createdAt", "criteria", "design", "dial", "drafting", "finalCheck", "fixes", "goalFileHash", "hints", "id", "landing", "lastKept", "layers", "problem", "projectId", "promises", "reference", "reversals", "revision", "state", "step", "stepDrafting", "stopReason", "tasks", "text", "tidied", "updatedAt", "usage", "workspace") SELECT "baseline", "builder", "capsCountFrom", "cautions", "createdAt", "criteria", "design", "dial", "drafting", "finalCheck", "fixes", "goalFileHash", "hints", "id", "landing", "lastKept", "layers", "problem", "projectId", "promises", "reference", "reversals", "revision", "state", "step", "stepDrafting", "stopReason", "tasks", "text", "tidied", "updatedAt", "usage", "workspace" FROM "Goal";
DROP TABLE "Goal";
ALTER TABLE "new_Goal" RENAME TO "Goal";
CREATE INDEX "Goal_projectId_createdAt_idx" ON "Goal"("projectId", "createdAt");
CREATE INDEX "Goal_state_tidied_idx" ON "Goal"("state", "tidied");
CREATE INDEX "Goal_updatedAt_idx" ON "Goal"("updatedAt");
CREATE TABLE "new_Lease" (
    "goalId" TEXT NOT NULL PRIMARY KEY,
    "holder" TEXT NOT NULL,
    "pid" INTEGER NOT NULL,
    "renewedAt" DATETIME NOT NULL,
    "deaths" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Lease_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Lease" ("goalId", "holder", "pid", "renewedAt") SELECT "goalId", "holder", "pid", "renewedAt" FROM "Lease";
DROP TABLE "Lease";
ALTER TABLE "new_Lease" RENAME TO "Lease";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Event_at_idx" ON "Event"("at");
