import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";

/**
 * The SQL that takes a database built by `migrations` to `schema`, or null when they agree. For development only.
 * `prisma migrate diff` cannot tell: without its native engine it always passes.
 * @param {string} schema The text of a Prisma schema.
 * @param {string[]} migrations The SQL of each migration, in order.
 * @returns {Promise<string | null>}
 */
export async function findDrift(schema, migrations) {
  const scratch = await mkdtemp(path.join(tmpdir(), "wheelhouse-drift-"));
  try {
    const factory = new PrismaLibSql({ url: pathToFileURL(path.join(scratch, "scratch.db")).href });
    const database = await factory.connect();
    for (const sql of migrations) await database.executeScript(sql);
    await database.dispose();

    const { SchemaEngine } = await loadSchemaEngine();
    const adapter = bindMigrationAwareSqlAdapterFactory(factory);
    const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: scratch },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** @type {Promise<typeof import("@prisma/schema-engine-wasm")> | undefined} */
let loading;

/** The package's entry imports a `.wasm` file, which Node 20 cannot do, so the two halves are joined here. */
function loadSchemaEngine() {
  loading ??= (async () => {
    const glueFile = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg");
    const glue = await import(pathToFileURL(glueFile).href);
    const binary = await readFile(glueFile.replace(/\.js$/, ".wasm"));
    const { instance } = await WebAssembly.instantiate(binary, { "./schema_engine_bg.js": glue });
    glue.__wbg_set_wasm(instance.exports);
    /** @type {() => void} */ (instance.exports.__wbindgen_start)();
    return glue;
  })();
  return loading;
}
