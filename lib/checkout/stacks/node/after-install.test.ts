import { afterEach, expect, test, vi } from "vitest";
import { makeSandbox } from "../../../sandbox/fixtures/make-sandbox";
import { runInstall } from "../../../sandbox/install/run-install";
import { runConfined } from "../../../sandbox/run-confined";
import { openProject } from "../../files/open-project";
import { detectParts } from "../detect-parts";

afterEach(() => vi.unstubAllEnvs());

const schema = `generator client {\n provider = "prisma-client-js"\n}
datasource db {\n provider = "postgresql"\n url = env("DATABASE_URL")\n}
model Note {\n id Int @id\n}`;

const app = `import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { PrismaClient } from "@prisma/client";
const db = await PGlite.create();
await db.exec('create table "Note" (id int primary key)');
await new PGLiteSocketServer({ db, port: 5432, host: "127.0.0.1", maxConnections: 10 }).start();
const { note } = new PrismaClient();
await note.create({ data: { id: 1 } });
console.log(JSON.stringify([await note.create({ data: { id: 1 } }).catch(({ code }) => code), await note.findMany()]));
process.exit();`;

test("offline, Prisma 6 generates its client and queries Postgres", { tags: ["long"] }, async () => {
  vi.stubEnv("WHEELHOUSE_OFFLINE", "1");
  const dependencies = { prisma: "6", "@prisma/client": "6", "@electric-sql/pglite-socket": "0" };
  const sandbox = makeSandbox({
    "package.json": JSON.stringify({ dependencies }),
    "prisma/schema.prisma": schema,
    "app.mjs": app,
  });
  const [{ commands }] = await detectParts(await openProject(sandbox.folder));
  expect(await runInstall(sandbox, commands.install)).toMatchObject({ exitCode: 0, refusedHosts: [] });
  const env = { DATABASE_URL: "postgresql://postgres@127.0.0.1:5432/postgres" };
  expect((await runConfined(sandbox, "node app.mjs", { env })).output).toBe('["P2002",[{"id":1}]]\n');
});
