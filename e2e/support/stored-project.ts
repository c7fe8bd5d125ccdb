import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, vi } from "vitest";
import { closeDatabase } from "../../lib/store/database/database";
import { migrate } from "../../lib/store/database/migrate";
import { insertProject } from "../../lib/store/projects/projects";
import { setConnectedBuilder } from "../../lib/store/settings";

/** One real database for a whole test file, whose commands need no folder and call no model. Gives a maker of projects. */
export function storedProjects(): () => Promise<string> {
  const home = mkdtempSync(path.join(tmpdir(), "wheelhouse-store-"));
  beforeAll(async () => {
    vi.stubEnv("WHEELHOUSE_HOME", home);
    await migrate();
    await setConnectedBuilder({ provider: "compatible", model: "unused", baseUrl: "http://model.invalid" });
  });
  afterAll(async () => {
    await closeDatabase();
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  return async () => {
    const folder = mkdtempSync(path.join(home, "app-"));
    return (await insertProject({ name: "Shop", folder, source: { kind: "folder", path: folder } })).id;
  };
}
