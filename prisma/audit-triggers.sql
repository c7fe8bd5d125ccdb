-- The audit log is append-only. Prisma's schema cannot say so, and rebuilding a table drops its triggers.
CREATE TRIGGER "AuditRow_no_update" BEFORE UPDATE ON "AuditRow"
BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;

CREATE TRIGGER "AuditRow_no_delete" BEFORE DELETE ON "AuditRow"
BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;

-- INSERT OR REPLACE deletes the row in its way without firing a delete trigger.
CREATE TRIGGER "AuditRow_no_replace" BEFORE INSERT ON "AuditRow"
WHEN EXISTS (SELECT 1 FROM "AuditRow" WHERE "id" = NEW."id")
BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;
