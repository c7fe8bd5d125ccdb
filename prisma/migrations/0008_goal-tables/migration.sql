-- Every JSON cell is valid by now: before any migration, one that is not becomes a JSON string of its text.

-- 1. The tables.

CREATE TABLE "Draft" (
    "goalId" TEXT NOT NULL PRIMARY KEY,
    "armed" BOOLEAN NOT NULL DEFAULT false,
    "listedFor" TEXT,
    "drafting" JSONB,
    "stepDrafting" JSONB,
    CONSTRAINT "Draft_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "EarlierRound" (
    "goalId" TEXT NOT NULL PRIMARY KEY,
    "workspace" JSONB,
    "layers" JSONB NOT NULL,
    "baseline" JSONB,
    "lastKept" JSONB,
    "finalCheck" JSONB,
    "attempts" INTEGER NOT NULL,
    CONSTRAINT "EarlierRound_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Criterion" (
    "goalId" TEXT NOT NULL,
    "round" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "check" JSONB,
    "stepsFor" TEXT,
    "beforeCommit" TEXT,
    "withdrawn" BOOLEAN NOT NULL,
    "givenUp" BOOLEAN,
    "takenBack" BOOLEAN,
    "isChange" BOOLEAN,
    "takesOut" INTEGER,

    PRIMARY KEY ("goalId", "round", "number"),
    CONSTRAINT "Criterion_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Task" (
    "goalId" TEXT NOT NULL,
    "round" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "files" JSONB NOT NULL,
    "criteria" JSONB NOT NULL,
    "dependsOn" JSONB NOT NULL,
    "kind" TEXT,
    "verifier" TEXT,
    "touches" JSONB NOT NULL,
    "replacement" JSONB,
    "tier" TEXT,
    "triage" TEXT,
    "lane" TEXT,
    "ready" BOOLEAN NOT NULL,
    "guidance" TEXT,
    "newApproach" TEXT,
    "retiredTests" JSONB NOT NULL,
    "ahead" JSONB,
    "commit" TEXT,

    PRIMARY KEY ("goalId", "round", "number"),
    CONSTRAINT "Task_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "GoalPromise" (
    "goalId" TEXT NOT NULL,
    "round" TEXT NOT NULL,
    "promiseId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "retired" BOOLEAN NOT NULL,

    PRIMARY KEY ("goalId", "round", "promiseId"),
    CONSTRAINT "GoalPromise_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "GoalPromise_promiseId_fkey" FOREIGN KEY ("promiseId") REFERENCES "AppPromise" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "CheckRun" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "goalId" TEXT,
    "round" TEXT,
    "attempt" INTEGER,
    "criterion" INTEGER,
    "promiseId" TEXT,
    "moment" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "excerpt" TEXT NOT NULL,
    "passing" REAL,
    "stoppedAt" JSONB,
    "picture" TEXT,
    "pages" JSONB,
    "cause" TEXT,
    "next" TEXT,
    "unreliable" BOOLEAN,
    "flake" TEXT,
    "commit" TEXT,
    "at" DATETIME,
    CONSTRAINT "CheckRun_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CheckRun_promiseId_fkey" FOREIGN KEY ("promiseId") REFERENCES "AppPromise" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "GoalPromise_promiseId_idx" ON "GoalPromise"("promiseId");
CREATE INDEX "CheckRun_goalId_round_attempt_criterion_idx" ON "CheckRun"("goalId", "round", "attempt", "criterion");
CREATE INDEX "CheckRun_promiseId_moment_idx" ON "CheckRun"("promiseId", "moment");

ALTER TABLE "Goal" ADD COLUMN "phase" TEXT;
ALTER TABLE "Goal" ADD COLUMN "damaged" JSONB;

-- 2. Fields that earlier versions did not store get the values that they were read with.

UPDATE "Goal" SET
    "layers" = coalesce("layers", '[]'),
    "reversals" = coalesce("reversals", '[]'),
    "design" = json_insert("design", '$.maxDollars', 10, '$.maxMinutes', 120, '$.maxTokens', 10000000),
    -- Only the sums were kept, so they become one charge of a model with no name.
    "usage" = json_insert("usage", '$.models', json('[]'), '$.charges', json(iif(
        "usage" ->> 'inputTokens' = 0 AND "usage" ->> 'outputTokens' = 0 AND "usage" ->> 'cost' = 0,
        '[]',
        json_array(json_object(
            'priceName', '', 'inputTokens', "usage" -> 'inputTokens', 'outputTokens', "usage" -> 'outputTokens',
            'cost', "usage" -> 'cost'
        ))
    )));

-- Where nobody recorded what the builder had read: every answer, and each hint that came before a try.
UPDATE "Goal" SET "wordsRead" = (
    SELECT json_group_array("key") FROM (
        SELECT 'hint-' || hint.key AS "key" FROM json_each("Goal"."hints") AS hint
        WHERE (
            SELECT coalesce(min("id"), 0) FROM "Event"
            WHERE "goalId" = "Goal"."id" AND "event" ->> 'type' = 'hint-added' AND "event" ->> 'text' = hint.value
        ) < (SELECT max("id") FROM "Event" WHERE "goalId" = "Goal"."id" AND "event" ->> 'type' = 'built')
        UNION ALL
        SELECT "id" FROM "Proposal" WHERE "goalId" = "Goal"."id" AND "reason" IS NOT NULL
    )
) WHERE "wordsRead" IS NULL;

UPDATE "Attempt" SET "endsPromises" = '[]' WHERE "endsPromises" IS NULL;

UPDATE "Attempt" SET "verdicts" = (
    SELECT json_group_array(json(iif(type = 'object', json_insert(value, '$.fix', '', '$.leftOut', json('[]')), 'null')))
    FROM json_each("verdicts")
) WHERE json_type("verdicts") = 'array';

UPDATE "CheckUp" SET "verdicts" = (
    SELECT json_group_array(json(iif(type = 'object', json_insert(value, '$.fix', '', '$.leftOut', json('[]')), 'null')))
    FROM json_each("verdicts")
) WHERE json_type("verdicts") = 'array';

UPDATE "Proposal" SET "subject" = json_insert("subject", '$.testChanges', json('[]'), '$.endsPromises', json('[]'))
WHERE "subject" ->> 'kind' = 'keep-task';

UPDATE "Event" SET "event" = json_insert("event", '$.subject.testChanges', json('[]'), '$.subject.endsPromises', json('[]'))
WHERE "event" ->> '$.subject.kind' = 'keep-task';

UPDATE "Event" SET "event" = json_insert("event", '$.which', json('[]')) WHERE "event" ->> 'type' = 'baseline-taken';

UPDATE "AppPromise" SET "check" = json_insert("check", '$.kind', 'command');

UPDATE "Project" SET
    "appSettings" = json_insert("appSettings", '$.usesLiveServices', json('false')),
    "live" = json_insert(
        "live", '$.publishing', NULL, '$.publishing.allowed', json('[]'), '$.url', NULL, '$.health', NULL, '$.metric', NULL,
        '$.logFile', NULL, '$.waitSeconds', 0, '$.watchSeconds', 300, '$.lookEveryMinutes', NULL, '$.onProblem', 'draft'
    );

UPDATE "Lookout" SET "look" = json_insert("look", '$.figures.sights', NULL) WHERE json_type("look", '$.figures') = 'object';

UPDATE "Release" SET
    "plan" = json_insert("plan", '$.sentBefore', NULL),
    "progress" = json_insert(
        "progress", '$.heldBack', json('[]'), '$.stoppedBy', json('[]'), '$.media', json('[]'), '$.newerMedia', json('[]'),
        '$.leftThere', json('[]'), '$.bars', json('[]'), '$.vouched', json('false'), '$.superseded', json('false'),
        '$.byOwner', json('false'), '$.rollBacks', 0, '$.published', NULL, '$.revert', NULL, '$.republished', NULL,
        '$.problem', NULL,
        '$.baseline', NULL, '$.baseline.sights', NULL,
        '$.before', NULL, '$.before.sights', NULL,
        '$.after', NULL, '$.after.figures.sights', NULL, '$.after.version', 'unknown',
        '$.recovery', NULL, '$.recovery.figures.sights', NULL, '$.recovery.version', 'unknown'
    );

-- 3. A goal's lists become rows. An item that lacks what a row needs is left out here, and found again in part 5.

-- JSON can hold half of a character, where a text was cut. In a plain column, that would crash whoever reads it. Only such
-- halves are written as \udXXX, and each becomes a character with no meaning.
UPDATE "Goal" SET
    "criteria" = replace(replace("criteria", '\\', '\u005c'), '\ud', '\ue'),
    "tasks" = replace(replace("tasks", '\\', '\u005c'), '\ud', '\ue'),
    "promises" = replace(replace("promises", '\\', '\u005c'), '\ud', '\ue'),
    "earlierRound" = replace(replace("earlierRound", '\\', '\u005c'), '\ud', '\ue');
UPDATE "Attempt" SET
    "results" = replace(replace("results", '\\', '\u005c'), '\ud', '\ue'),
    "verdicts" = replace(replace("verdicts", '\\', '\u005c'), '\ud', '\ue');
UPDATE "AppPromise" SET
    "lastRun" = replace(replace("lastRun", '\\', '\u005c'), '\ud', '\ue');

CREATE TEMP TABLE "Round" AS
SELECT "id" AS "goalId", 'current' AS "round", "criteria", "tasks", coalesce("promises", '[]') AS "promises",
    "workspace", "finalCheck"
FROM "Goal"
UNION ALL
SELECT "id", 'earlier', "earlierRound" -> 'criteria', "earlierRound" -> 'tasks', "earlierRound" -> 'promises',
    nullif("earlierRound" -> 'workspace', 'null'), nullif("earlierRound" -> 'finalCheck', 'null')
FROM "Goal" WHERE "earlierRound" IS NOT NULL;

CREATE INDEX temp."Round_goalId" ON "Round" ("goalId", "round");

CREATE TEMP VIEW "List" AS
SELECT "goalId", "round", 'criteria' AS "name", "criteria" AS "list" FROM "Round"
UNION ALL SELECT "goalId", "round", 'tasks', "tasks" FROM "Round"
UNION ALL SELECT "goalId", "round", 'promises', "promises" FROM "Round";

CREATE TEMP TABLE "Item" AS
SELECT "goalId", "round", "name", "key" AS "position", "value" AS item FROM "List", json_each("list") WHERE "type" = 'object';

INSERT OR IGNORE INTO "Criterion"
SELECT "goalId", "round", item ->> 'number', item ->> 'text',
    json_insert(nullif(item -> 'check', 'null'), '$.kind', 'command'),
    item ->> 'stepsFor', item ->> 'beforeCommit', item ->> 'withdrawn', item ->> 'givenUp',
    item ->> 'takenBack', item ->> 'isChange', item ->> 'takesOut'
FROM "Item" WHERE "name" = 'criteria';

INSERT OR IGNORE INTO "Task"
SELECT "goalId", "round", item ->> 'number', "position", item ->> 'title', item ->> 'state',
    item -> 'files', item -> 'criteria', item -> 'dependsOn', item ->> 'kind', item ->> 'verifier', item -> 'touches',
    nullif(item -> 'replacement', 'null'), item ->> 'tier', item ->> 'triage', item ->> 'lane', item ->> 'ready',
    item ->> 'guidance', item ->> 'newApproach', item -> 'retiredTests', nullif(item -> 'ahead', 'null'), item ->> 'commit'
FROM "Item" WHERE "name" = 'tasks';

-- A promise whose own row is lost is made again from a goal's copy, as retired, so that no work is held to it.
INSERT OR IGNORE INTO "AppPromise" ("id", "projectId", "goalId", "text", "check", "state", "createdAt")
SELECT item ->> 'id', "projectId", "goalId", item ->> 'text', json_insert(item -> 'check', '$.kind', 'command'), 'retired', "createdAt"
FROM "Item" JOIN "Goal" ON "Goal"."id" = "goalId" WHERE "name" = 'promises';

INSERT OR IGNORE INTO "GoalPromise"
SELECT "goalId", "round", item ->> 'id', "position", item ->> 'retired'
FROM "Item" WHERE "name" = 'promises' AND item ->> 'id' IN (SELECT "id" FROM "AppPromise");

INSERT INTO "Draft" SELECT "id", "armed", "listedFor", "drafting", "stepDrafting" FROM "Goal" WHERE "state" = 'draft';

-- 4. Runs.

CREATE TEMP TABLE "Run" ("goalId", "round", "attempt", "criterion", "promiseId", "moment", run, "commit", "at");

INSERT INTO "Run"
SELECT "goalId", "round", NULL, iif("name" = 'criteria', item ->> 'number', NULL), iif("name" = 'promises', item ->> 'id', NULL),
    "moment", item -> "moment", NULL, NULL
FROM "Item", (SELECT 'before' AS "moment" UNION ALL SELECT 'after') WHERE "name" != 'tasks';

INSERT INTO "Run"
SELECT "goalId", 'current', "number", "results" ->> (fullkey || '.criterion'), "results" ->> (fullkey || '.id'),
    'attempt', "results" -> (fullkey || '.run'), NULL, NULL
FROM "Attempt", (SELECT '$.checks' AS "list" UNION ALL SELECT '$.promises'), json_each("results", "list");

INSERT INTO "Run"
SELECT NULL, NULL, NULL, NULL, "id", 'outside', "lastRun" -> 'run', "lastRun" ->> 'commit',
    strftime('%Y-%m-%dT%H:%M:%f+00:00', "lastRun" ->> 'at')
FROM "AppPromise";

-- A try that was sent back did not keep its runs. The gate's findings say which promises the latest one broke.
CREATE TEMP TABLE "Broken" AS
SELECT "Attempt"."goalId", "number", "promiseId", json_patch('{"outcome":"red"}', json_object(
    'excerpt', "verdicts" ->> (found.path || '.detail'), 'picture', "verdicts" ->> (found.path || '.picture')
)) AS run
FROM "Attempt", json_tree("verdicts") AS found
JOIN "GoalPromise" ON "GoalPromise"."goalId" = "Attempt"."goalId" AND "round" = 'current'
JOIN "AppPromise" ON "AppPromise"."id" = "promiseId"
WHERE "Attempt"."state" = 'rejected' AND "results" IS NULL
    AND "number" = (
        SELECT max("number") FROM "Attempt" AS other
        WHERE other."goalId" = "Attempt"."goalId" AND other."state" != 'dropped' AND other."verdicts" != '[]'
    )
    AND found.key = 'rule' AND found.atom LIKE 'promise-%'
    AND instr("verdicts" ->> (found.path || '.headline'), '“' || rtrim(replace("text", char(10), ' '), '. ') || '”');

INSERT INTO "Run" SELECT "goalId", 'current', "number", NULL, "promiseId", 'attempt', run, NULL, NULL FROM "Broken";

UPDATE "Attempt" SET "results" = '{"commands":{},"changedApp":true,"retiredTests":[]}'
WHERE ("goalId", "number") IN (SELECT "goalId", "number" FROM "Broken");

UPDATE "Attempt" SET "results" = json_remove("results", '$.checks', '$.promises');

-- A run with no outcome is stored all the same, so that it reads as unreadable and not as never run.
INSERT OR IGNORE INTO "CheckRun"
SELECT printf('%s/%s/%s/%s/%s/%s', "goalId", "round", "attempt", "criterion", "promiseId", "moment"),
    "goalId", "round", "attempt", "criterion", "promiseId", "moment",
    coalesce(run ->> 'outcome', ''), coalesce(run ->> 'excerpt', ''), run ->> 'passing', run -> 'stoppedAt', run ->> 'picture',
    run -> 'pages', run ->> 'cause', run ->> 'next', run ->> 'unreliable', run ->> 'flake', "commit", "at"
FROM "Run" WHERE run != 'null' AND ("promiseId" IS NULL OR "promiseId" IN (SELECT "id" FROM "AppPromise"));

-- 5. What is left of each round.

UPDATE "Round" SET "finalCheck" = json_set("finalCheck", '$.verdicts', json((
    SELECT json_group_array(json(iif(type = 'object', json_insert(value, '$.fix', '', '$.leftOut', json('[]')), 'null')))
    FROM json_each("finalCheck", '$.verdicts')
)))
WHERE json_type("finalCheck", '$.verdicts') = 'array';

-- As `scopeOf` writes it, for the one part that such a goal has. A criterion with no latest run voids the check.
UPDATE "Round" SET "finalCheck" = json_set("finalCheck", '$.scope', '' || json_array(
    "workspace" ->> 'base',
    json((
        SELECT json_group_object(name.value, iif(
            trim("workspace" ->> ('$.spec.parts[0].commands.' || name.value)) != '',
            "workspace" ->> ('$.spec.parts[0].commands.' || name.value),
            NULL
        ))
        FROM json_each('["install","test","typecheck","lint","build"]') AS name
    )),
    json((
        SELECT json_group_array(json_array("number", "text", CASE
            WHEN "check" ->> 'kind' = 'finding' THEN
                printf('%s finds no %s in %s', "check" ->> 'gate', "check" ->> 'rule', coalesce("check" ->> 'file', 'the project'))
            WHEN "check" ->> 'kind' = 'steps' THEN (SELECT group_concat(value, '; ') FROM json_each("check", '$.steps'))
            WHEN "check" ->> 'author' = 'tester' THEN "check" ->> '$.command[#-1]'
            ELSE (SELECT group_concat(value, ' ') FROM json_each("check", '$.command'))
        END))
        FROM (
            SELECT * FROM "Criterion"
            WHERE "goalId" = "Round"."goalId" AND "round" = "Round"."round" AND NOT "withdrawn" AND "number" IN (
                SELECT "criterion" FROM "CheckRun"
                WHERE "goalId" = "Round"."goalId" AND "round" = "Round"."round" AND "moment" = 'after'
            ) ORDER BY "number"
        )
    ))
))
WHERE json_type("finalCheck") = 'object' AND "finalCheck" ->> 'scope' IS NULL;

UPDATE "Round" SET "workspace" = json_insert(
    json_remove("workspace", '$.setUpTurn'),
    '$.hadSetUpTurn', json(iif("workspace" ->> 'setUpTurn' = 'taken', 'true', 'false')),
    '$.firstPage', NULL
);

INSERT OR IGNORE INTO "EarlierRound"
SELECT "id", "Round"."workspace", "earlierRound" -> 'layers', nullif("earlierRound" -> 'baseline', 'null'),
    nullif("earlierRound" -> 'lastKept', 'null'), "Round"."finalCheck", "earlierRound" ->> 'attempts'
FROM "Goal" JOIN "Round" ON "goalId" = "id" AND "round" = 'earlier';

CREATE TEMP TABLE "Damage" AS
SELECT "goalId", iif("round" = 'earlier', 'earlierRound', "name") AS "field" FROM "List"
WHERE json_type("list") IS NOT 'array' OR json_array_length("list") != CASE "name"
    WHEN 'criteria' THEN (SELECT count(*) FROM "Criterion" WHERE "goalId" = "List"."goalId" AND "round" = "List"."round")
    WHEN 'tasks' THEN (SELECT count(*) FROM "Task" WHERE "goalId" = "List"."goalId" AND "round" = "List"."round")
    ELSE (SELECT count(*) FROM "GoalPromise" WHERE "goalId" = "List"."goalId" AND "round" = "List"."round")
END
UNION
SELECT "goalId", 'earlierRound' FROM "Round" WHERE "round" = 'earlier' AND "goalId" NOT IN (SELECT "goalId" FROM "EarlierRound");

UPDATE "Goal" SET "damaged" = (
    SELECT json_group_object("field", json(CASE "field"
        WHEN 'criteria' THEN "criteria" WHEN 'tasks' THEN "tasks" WHEN 'promises' THEN "promises" ELSE "earlierRound"
    END))
    FROM "Damage" WHERE "goalId" = "Goal"."id"
) WHERE "id" IN (SELECT "goalId" FROM "Damage");

-- 6. The phase. Where it is in doubt an earlier one is safe, since a goal passes through a phase that has nothing to do.

UPDATE "Goal" SET "phase" = CASE
    WHEN "state" IN ('accepted', 'discarded') THEN iif("tidied", 'finished', 'tidying')
    WHEN "workspace" IS NULL THEN 'preparing'
    WHEN "earlierRound" ->> 'isWanted' THEN 'taking-back'
    WHEN "baseline" IS NULL THEN iif("workspace" ->> 'setUpTurn' = 'wanted', 'setting-up', 'taking-baseline')
    WHEN "state" = 'done' THEN 'delivering'
    WHEN "step" IN ('plan', 'triage', 'approve-plan', 'checkpoint', 'verify') THEN 'planning'
    WHEN "step" IN ('refer', 'build', 'combine', 'judge', 'review', 'keep', 'scan', 'pivot') THEN 'building'
    ELSE 'writing-checks'
END;

UPDATE "Goal" SET ("workspace", "finalCheck") = (
    SELECT "workspace", "finalCheck" FROM "Round" WHERE "goalId" = "Goal"."id" AND "round" = 'current'
);

DROP VIEW temp."List";
DROP TABLE temp."Round";
DROP TABLE temp."Item";
DROP TABLE temp."Run";
DROP TABLE temp."Broken";
DROP TABLE temp."Damage";

-- 7. The columns that the rows replace go, and releases share the goals' leases.

ALTER TABLE "AppPromise" DROP COLUMN "lastRun";

CREATE TABLE "new_Attempt" (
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
    "endsPromises" JSONB NOT NULL,
    "tree" TEXT,
    "verdicts" JSONB NOT NULL,
    "signature" TEXT,
    "spent" TEXT,
    "scan" JSONB,
    "pivot" TEXT,
    "results" JSONB,

    PRIMARY KEY ("goalId", "number"),
    CONSTRAINT "Attempt_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Attempt" ("disputes", "endsPromises", "goalId", "lane", "number", "objection", "pivot", "results", "retiresTests", "scan", "signature", "spent", "state", "stuck", "summary", "task", "tree", "verdicts") SELECT "disputes", "endsPromises", "goalId", "lane", "number", "objection", "pivot", "results", "retiresTests", "scan", "signature", "spent", "state", "stuck", "summary", "task", "tree", "verdicts" FROM "Attempt";
DROP TABLE "Attempt";
ALTER TABLE "new_Attempt" RENAME TO "Attempt";

CREATE TABLE "new_Goal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "phase" TEXT NOT NULL DEFAULT 'preparing',
    "revision" INTEGER NOT NULL DEFAULT 0,
    "step" TEXT,
    "design" JSONB NOT NULL,
    "builder" JSONB NOT NULL,
    "dial" TEXT,
    "cautions" JSONB NOT NULL,
    "goalFileHash" TEXT,
    "fixes" TEXT,
    "reported" TEXT,
    "handOver" JSONB,
    "hints" JSONB NOT NULL,
    "wordsRead" JSONB NOT NULL,
    "layers" JSONB NOT NULL,
    "reference" TEXT,
    "reversals" JSONB NOT NULL,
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
    "damaged" JSONB,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Goal_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Goal" ("phase", "damaged", "announced", "baseline", "builder", "capsCountFrom", "cautions", "checkpointAt", "createdAt", "design", "dial", "finalCheck", "fixes", "goalFileHash", "handOver", "hints", "id", "landing", "lastKept", "layers", "paused", "problem", "projectId", "reference", "reported", "reversals", "revision", "state", "step", "stopReason", "text", "updatedAt", "usage", "wait", "wordsRead", "workedMs", "workspace") SELECT "phase", "damaged", "announced", "baseline", "builder", "capsCountFrom", "cautions", "checkpointAt", "createdAt", "design", "dial", "finalCheck", "fixes", "goalFileHash", "handOver", "hints", "id", "landing", "lastKept", "layers", "paused", "problem", "projectId", "reference", "reported", "reversals", "revision", "state", "step", "stopReason", "text", "updatedAt", "usage", "wait", "wordsRead", "workedMs", "workspace" FROM "Goal";
DROP TABLE "Goal";
ALTER TABLE "new_Goal" RENAME TO "Goal";
CREATE INDEX "Goal_projectId_createdAt_idx" ON "Goal"("projectId", "createdAt");
CREATE INDEX "Goal_state_phase_idx" ON "Goal"("state", "phase");
CREATE INDEX "Goal_updatedAt_idx" ON "Goal"("updatedAt");

CREATE TABLE "new_Lease" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "goalId" TEXT,
    "releaseId" TEXT,
    "holder" TEXT NOT NULL,
    "pid" INTEGER NOT NULL,
    "renewedAt" DATETIME NOT NULL,
    "deaths" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Lease_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Lease_releaseId_fkey" FOREIGN KEY ("releaseId") REFERENCES "Release" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Lease" ("deaths", "goalId", "holder", "pid", "renewedAt") SELECT "deaths", "goalId", "holder", "pid", "renewedAt" FROM "Lease";
DROP TABLE "Lease";
ALTER TABLE "new_Lease" RENAME TO "Lease";
CREATE UNIQUE INDEX "Lease_goalId_key" ON "Lease"("goalId");
CREATE UNIQUE INDEX "Lease_releaseId_key" ON "Lease"("releaseId");

INSERT INTO "Lease" ("releaseId", "holder", "pid", "renewedAt")
SELECT "id", "holder", "pid", "renewedAt" FROM "Release" WHERE "holder" IS NOT NULL AND "pid" IS NOT NULL AND "renewedAt" IS NOT NULL;
ALTER TABLE "Release" DROP COLUMN "holder";
ALTER TABLE "Release" DROP COLUMN "pid";
ALTER TABLE "Release" DROP COLUMN "renewedAt";
