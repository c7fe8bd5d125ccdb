// Prisma 5 and 6 query through a native engine that is in no package, and so cannot be had offline. Their client also
// ships the same engine as WebAssembly, for edge servers. This hands that over in its place, with Prisma's own adapter
// for Postgres, which the install has put in WHEELHOUSE_PRISMA_ADAPTER.
const { readFileSync, existsSync } = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");

const { dlopen, env } = process;
process.dlopen = (module, file, ...flags) => {
  const client = Object.keys(require.cache).find((each) => /@prisma\/client\/runtime\/library\.js$/.test(each));
  if (file !== env.PRISMA_QUERY_ENGINE_LIBRARY || !client) return dlopen(module, file, ...flags);
  const exports = { QueryEngine: engineBeside(client), version: () => ({ commit: "wasm", version: "wasm" }) };
  Object.assign(module, { exports });
};

/** @param {string} client */
function engineBeside(client) {
  const stem = path.join(path.dirname(client), "query_engine_bg.postgresql");
  const bindings = require(`${stem}.js`);
  const bytes = existsSync(`${stem}.wasm`)
    ? readFileSync(`${stem}.wasm`)
    : Buffer.from(require(`${stem}.wasm-base64.js`).wasm, "base64");
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { "./query_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(exports);
  if (typeof exports.__wbindgen_start === "function") exports.__wbindgen_start();

  /**
   * @param {{ datamodel: string, datasourceOverrides?: Record<string, string> }} options
   * @param {(line: string) => void} log
   */
  return function QueryEngine(options, log) {
    const [, variable = "", written] = /\burl\s*=\s*(?:env\("(\w+)"\)|"([^"]+)")/.exec(options.datamodel) ?? [];
    const url = Object.values(options.datasourceOverrides ?? {})[0] ?? written ?? env[variable] ?? "";
    const engine = adapterFor(url).then((adapter) => new bindings.QueryEngine(options, log, adapter));
    // The client constructs it at once, but awaits every call.
    return new Proxy(
      {},
      {
        get: (_, name) =>
          name === "then" ? undefined : async (/** @type {unknown[]} */ ...given) => (await engine)[name]?.(...given),
      },
    );
  };
}

/** @param {string} connectionString */
async function adapterFor(connectionString) {
  const load = createRequire(path.join(env.WHEELHOUSE_PRISMA_ADAPTER ?? "", "index.js"));
  const [{ PrismaPg }, { bindAdapter }] = [load("@prisma/adapter-pg"), load("@prisma/driver-adapter-utils")];
  const pool = { connectionString, allowExitOnIdle: true };
  const options = { schema: new URL(connectionString).searchParams.get("schema") ?? undefined };
  // From Prisma 6.6, the adapter makes its own pool.
  if (PrismaPg.prototype.connect) return bindAdapter(await new PrismaPg(pool, options).connect());
  return bindAdapter(
    new PrismaPg(
      new (load("pg").Pool)(pool).on("error", () => {}),
      options,
    ),
  );
}
