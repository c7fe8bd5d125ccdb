import { existsSync } from "node:fs";
import path from "node:path";
import { withPreload } from "../environment/with-preload";
import { isOffline } from "../is-offline";

const absentEngine = "/usr/bin/false";

/** `env`, with what lets Prisma work when its engines cannot be downloaded. An install can write in `tools`. */
export function withOfflinePrisma(env: Record<string, string>, tools: string): Record<string, string> {
  if (!isOffline()) return env;
  const adapter = path.join(tools, "prisma-adapter");
  // It downloads them before any command, unless told where they are. `prisma generate` needs neither.
  const withoutEngines = {
    PRISMA_SCHEMA_ENGINE_BINARY: absentEngine,
    PRISMA_QUERY_ENGINE_LIBRARY: absentEngine,
    WHEELHOUSE_PRISMA_ADAPTER: adapter,
    ...env,
  };
  return existsSync(adapter) ? withPreload(withoutEngines, "prisma-engine") : withoutEngines;
}
