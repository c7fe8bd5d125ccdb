-- AlterTable
ALTER TABLE "Project" ADD COLUMN "live" JSONB;

-- CreateTable
CREATE TABLE "Release" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "ending" TEXT,
    "plan" JSONB NOT NULL,
    "progress" JSONB NOT NULL,
    "seen" BOOLEAN NOT NULL DEFAULT false,
    "holder" TEXT,
    "pid" INTEGER,
    "renewedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "changedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Release_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Lookout" (
    "projectId" TEXT NOT NULL PRIMARY KEY,
    "scheduledAt" DATETIME,
    "look" JSONB,
    "log" JSONB,
    "held" JSONB,
    CONSTRAINT "Lookout_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LiveProblem" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "details" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "drafted" BOOLEAN NOT NULL DEFAULT false,
    "firstAt" DATETIME NOT NULL,
    "lastAt" DATETIME NOT NULL,
    CONSTRAINT "LiveProblem_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Trigger" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "projectId" TEXT NOT NULL,
    "request" JSONB NOT NULL,
    "count" INTEGER NOT NULL,
    "at" DATETIME NOT NULL,
    "startedAt" DATETIME,
    CONSTRAINT "Trigger_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TriggerTally" (
    "projectId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "fate" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("projectId", "day", "fate"),
    CONSTRAINT "TriggerTally_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SeenHook" (
    "projectId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("projectId", "id"),
    CONSTRAINT "SeenHook_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Notice" (
    "channel" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "message" JSONB NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME,
    "problem" JSONB,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("channel", "key")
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
    "reported" TEXT,
    "armed" BOOLEAN NOT NULL DEFAULT false,
    "handOver" JSONB,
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
INSERT INTO "new_Goal" ("announced", "baseline", "builder", "capsCountFrom", "cautions", "checkpointAt", "createdAt", "criteria", "design", "dial", "drafting", "finalCheck", "fixes", "goalFileHash", "hints", "id", "landing", "lastKept", "layers", "paused", "problem", "projectId", "promises", "reference", "reversals", "revision", "state", "step", "stepDrafting", "stopReason", "tasks", "text", "tidied", "updatedAt", "usage", "wait", "workedMs", "workspace") SELECT "announced", "baseline", "builder", "capsCountFrom", "cautions", "checkpointAt", "createdAt", "criteria", "design", "dial", "drafting", "finalCheck", "fixes", "goalFileHash", "hints", "id", "landing", "lastKept", "layers", "paused", "problem", "projectId", "promises", "reference", "reversals", "revision", "state", "step", "stepDrafting", "stopReason", "tasks", "text", "tidied", "updatedAt", "usage", "wait", "workedMs", "workspace" FROM "Goal";
DROP TABLE "Goal";
ALTER TABLE "new_Goal" RENAME TO "Goal";
CREATE INDEX "Goal_projectId_createdAt_idx" ON "Goal"("projectId", "createdAt");
CREATE INDEX "Goal_state_tidied_idx" ON "Goal"("state", "tidied");
CREATE INDEX "Goal_updatedAt_idx" ON "Goal"("updatedAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Release_projectId_createdAt_idx" ON "Release"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Release_state_idx" ON "Release"("state");

-- CreateIndex
CREATE INDEX "Release_changedAt_idx" ON "Release"("changedAt");

-- CreateIndex
CREATE INDEX "LiveProblem_projectId_state_idx" ON "LiveProblem"("projectId", "state");

-- CreateIndex
CREATE INDEX "Trigger_projectId_startedAt_idx" ON "Trigger"("projectId", "startedAt");

-- CreateIndex
CREATE INDEX "SeenHook_at_idx" ON "SeenHook"("at");

-- CreateIndex
CREATE INDEX "Notice_dueAt_idx" ON "Notice"("dueAt");
