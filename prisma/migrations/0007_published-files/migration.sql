-- CreateTable
CREATE TABLE "ServedFolder" (
    "path" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "files" JSONB NOT NULL,
    "replaced" JSONB NOT NULL,
    "swap" JSONB,
    CONSTRAINT "ServedFolder_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- A release now keeps the answers that its command was made from.
UPDATE "Release" SET "plan" = json_set("plan", '$.answers', json(coalesce((
  SELECT json_extract("live", '$.publishing.answers') FROM "Project"
  WHERE "Project"."id" = "Release"."projectId" AND json_extract("live", '$.publishing.host') = json_extract("Release"."plan", '$.host')
), '{}')));
