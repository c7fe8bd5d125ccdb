-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "folder" TEXT NOT NULL,
    "source" JSONB NOT NULL,
    "state" TEXT NOT NULL,
    "problem" JSONB,
    "stack" JSONB,
    "commands" JSONB,
    "sharedFiles" JSONB NOT NULL,
    "unconfinedConsent" BOOLEAN NOT NULL DEFAULT false,
    "dial" TEXT NOT NULL DEFAULT 'checkpoint',
    "forbiddenZones" JSONB,
    "allowedHosts" JSONB NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Goal" (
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
    "drafting" JSONB,
    "criteria" JSONB NOT NULL,
    "tasks" JSONB NOT NULL,
    "hints" JSONB NOT NULL,
    "workspace" JSONB,
    "baseline" JSONB,
    "lastKept" JSONB,
    "finalCheck" JSONB,
    "problem" JSONB,
    "stopReason" TEXT,
    "capsCountFrom" INTEGER NOT NULL DEFAULT 0,
    "usage" JSONB NOT NULL,
    "landing" JSONB,
    "tidied" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Goal_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "goalId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "task" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "lane" TEXT NOT NULL,
    "stuck" JSONB,
    "objection" TEXT,
    "summary" TEXT NOT NULL,
    "disputes" JSONB NOT NULL,
    "retiresTests" BOOLEAN NOT NULL,
    "tree" TEXT,
    "verdicts" JSONB NOT NULL,
    "signature" TEXT,
    "results" JSONB,

    PRIMARY KEY ("goalId", "number"),
    CONSTRAINT "Attempt_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Event" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "goalId" TEXT NOT NULL,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "event" JSONB NOT NULL,
    CONSTRAINT "Event_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Proposal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "goalId" TEXT NOT NULL,
    "actionId" INTEGER NOT NULL,
    "subject" JSONB NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "trace" JSONB NOT NULL,
    "reason" TEXT,
    "questions" JSONB NOT NULL,
    "call" JSONB,
    "notified" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Proposal_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Lease" (
    "goalId" TEXT NOT NULL PRIMARY KEY,
    "holder" TEXT NOT NULL,
    "pid" INTEGER NOT NULL,
    "renewedAt" DATETIME NOT NULL,
    CONSTRAINT "Lease_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Job" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "request" JSONB NOT NULL,
    "state" TEXT NOT NULL,
    "problem" JSONB,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "AuditRow" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL,
    "projectId" TEXT,
    "goalId" TEXT,
    "actor" TEXT NOT NULL,
    "actionId" INTEGER NOT NULL,
    "payload" TEXT NOT NULL,
    "stage" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "hash" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Setting" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "Pulse" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "beat" INTEGER NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Project_folder_key" ON "Project"("folder");

-- CreateIndex
CREATE INDEX "Goal_projectId_createdAt_idx" ON "Goal"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Goal_state_tidied_idx" ON "Goal"("state", "tidied");

-- CreateIndex
CREATE INDEX "Goal_updatedAt_idx" ON "Goal"("updatedAt");

-- CreateIndex
CREATE INDEX "Event_goalId_id_idx" ON "Event"("goalId", "id");

-- CreateIndex
CREATE INDEX "Proposal_goalId_idx" ON "Proposal"("goalId");

-- CreateIndex
CREATE INDEX "Proposal_state_idx" ON "Proposal"("state");

-- CreateIndex
CREATE INDEX "Job_state_idx" ON "Job"("state");

-- CreateIndex
CREATE INDEX "AuditRow_goalId_id_idx" ON "AuditRow"("goalId", "id");

-- CreateIndex
CREATE INDEX "AuditRow_projectId_id_idx" ON "AuditRow"("projectId", "id");

-- The audit log is append-only. Prisma's schema cannot say so, and rebuilding a table drops its triggers.
CREATE TRIGGER "AuditRow_no_update" BEFORE UPDATE ON "AuditRow"
BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;

CREATE TRIGGER "AuditRow_no_delete" BEFORE DELETE ON "AuditRow"
BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;

-- INSERT OR REPLACE deletes the row in its way without firing a delete trigger.
CREATE TRIGGER "AuditRow_no_replace" BEFORE INSERT ON "AuditRow"
WHEN EXISTS (SELECT 1 FROM "AuditRow" WHERE "id" = NEW."id")
BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;
