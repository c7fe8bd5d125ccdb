-- What was found in a project becomes a spec of one part. The rest of the spec is found when the app is next looked at.
ALTER TABLE "Project" RENAME COLUMN "stack" TO "spec";
ALTER TABLE "Project" ADD COLUMN "setUp" JSONB;
ALTER TABLE "Project" ADD COLUMN "look" JSONB;

UPDATE "Project"
SET "spec" = json_set(
    '{"parts":[{"folder":"","stack":"unknown","packageManager":null,"start":null,"hasPages":false}],"services":[],"settings":[],"sample":{"accounts":[],"sql":""},"cdnAddresses":[]}',
    '$.parts[0].language', json_extract("spec", '$.kind'),
    '$.parts[0].description', json_extract("spec", '$.description'),
    '$.parts[0].commands', json(json_extract("spec", '$.commands'))
)
WHERE json_type("spec") = 'object';

-- A goal's frozen commands likewise.
UPDATE "Goal"
SET "workspace" = json_set(
    json_remove("workspace", '$.commands'),
    '$.spec', json('{"parts":[{"folder":"","stack":"unknown","language":"unknown","description":"a folder of files","packageManager":null,"start":null,"hasPages":false}],"services":[],"settings":[],"sample":{"accounts":[],"sql":""},"cdnAddresses":[]}'),
    '$.spec.parts[0].commands', json(json_extract("workspace", '$.commands'))
)
WHERE json_type("workspace") = 'object';
