import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";

function holdLock(folder, work) {
  const script = `
    import { appendFileSync } from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    import { withLock } from "${new URL("./lock.mjs", import.meta.url)}";
    const note = (word) => appendFileSync("notes", word + " ");
    await withLock("lock", async () => { ${work} });`;
  return execa(process.execPath, ["--input-type=module", "-e", script], { cwd: folder, timeout: 30_000 });
}

test("processes take turns, also when they all find the lock of one that was killed", async () => {
  const folder = temporaryFolder();
  await expect(holdLock(folder, 'process.kill(process.pid, "SIGKILL")')).rejects.toThrow("SIGKILL");
  await Promise.all([1, 2, 3, 4].map(() => holdLock(folder, 'note("in"); await sleep(300); note("out");')));
  expect(readFileSync(`${folder}/notes`, "utf8")).toBe("in out ".repeat(4));
});
