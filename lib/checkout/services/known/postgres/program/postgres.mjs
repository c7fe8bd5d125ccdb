import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { listen } from "../../../program/listen.mjs";
import { installOf, packagesIn, settings } from "../../../program/packages.mjs";

const { pg, postgres } = await packagesIn(installOf("postgres"));

// Another version of Postgres, or of Supabase's own tables, starts afresh.
const data = Object.values(settings.installs)
  .map((folder) => path.basename(folder))
  .join("+");

const options = {
  listen_addresses: "127.0.0.1",
  unix_socket_directories: "",
  fsync: "off",
  full_page_writes: "off",
  // Its writes would be taken for the app's.
  autovacuum: "off",
  shared_buffers: "32MB",
  max_wal_size: "64MB",
  min_wal_size: "4MB",
  dynamic_shared_memory_type: "mmap",
  timezone: "UTC",
  lc_messages: "C",
  log_min_error_statement: "panic",
  log_checkpoints: "off",
};

const trial = createServer();
/** Only this program dials it. The app comes in through the front. */
export const postgresPort = await listen(trial, 0);
await once(trial.close(), "close");

/** @param {string} database @param {object} [more] */
export async function openClient(database, more) {
  const client = new pg.Client({ host: "127.0.0.1", port: postgresPort, user: "postgres", database, ...more });
  // Putting the database back ends its sessions. Whoever then uses one is told so.
  client.on("error", () => {});
  await client.connect();
  return client;
}

/** The data is a throw-away, so a cluster that a power cut spoiled is replaced. */
export async function startPostgres() {
  return launch().catch(() => {
    rmSync(data, { recursive: true, force: true });
    return launch();
  });
}

async function launch() {
  if (!existsSync(data)) {
    rmSync("copying", { recursive: true, force: true });
    cpSync(path.join(installOf("postgres"), "cluster"), "copying", { recursive: true });
    chmodSync("copying", 0o700);
    renameSync("copying", data);
  }
  // Left by a kill. In a new sandbox its number may well belong to another process.
  rmSync(path.join(data, "postmaster.pid"), { force: true });
  const flags = Object.entries({ ...options, port: postgresPort }).map(([name, value]) => `--${name}=${value}`);
  const child = spawn(postgres, ["-D", data, ...flags], { stdio: ["ignore", "inherit", "pipe"] });
  const ended = once(child, "exit");
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => {
      process.stderr.write(chunk);
      if (String(chunk).includes("ready to accept connections")) resolve(undefined);
    });
    ended.then(() => reject(new Error("Postgres ended as it started.")), reject);
  });
  return { ended, stop: () => child.kill("SIGINT") };
}
