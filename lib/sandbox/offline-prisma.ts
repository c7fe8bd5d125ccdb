import { existsSync } from "node:fs";
import path from "node:path";
import { inPackage } from "../store/paths";
import { isOffline } from "./is-offline";

const absentEngine = "/usr/bin/false";

/** What lets Prisma work when its engines cannot be downloaded. `tools` is a folder that an install can write. */
export function offlinePrisma(tools: string): { env: Record<string, string>; nodeOption: string | null } {
  if (!isOffline()) return { env: {}, nodeOption: null };
  const adapter = path.join(tools, "prisma-adapter");
  return {
    // It downloads them before any command, unless told where they are. `prisma generate` needs neither.
    env: {
      PRISMA_SCHEMA_ENGINE_BINARY: absentEngine,
      PRISMA_QUERY_ENGINE_LIBRARY: absentEngine,
      WHEELHOUSE_PRISMA_ADAPTER: adapter,
    },
    nodeOption: existsSync(adapter)
      ? `--require ${JSON.stringify(inPackage("lib/sandbox/scripts/prisma-engine.cjs"))}`
      : null,
  };
}
