import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { temporaryFolder } from "../temporary-folder";
import { largeText } from "./fault";
import { folderState, keepFolder } from "./folder-state";
import { intercept } from "./intercept";
import { tryFaults } from "./try-faults";

test("the harness catches a careless change half done, in a file and in git", async () => {
  const folder = temporaryFolder({ a: "new", b: largeText("new"), c: "new" });
  const script = "git init -qb next; save; git checkout -qb main; for f in a b c; do printf old >$f; done; save";
  const save = "save() { git add .; git -c user.name=O -c user.email=o@example.com commit -qm x; }";
  execaSync(
    "sh",
    [
      "-c",
      `${save}; ${script}; git branch -f next $(git -c user.name=O -c user.email=o@example.com commit-tree next^{tree} -p main -m x)`,
    ],
    { cwd: folder },
  );
  writeFileSync(path.join(folder, "note"), "");
  const putBack = keepFolder(folder);
  const seen: string[] = [];
  await tryFaults({
    action: { file: "e2e/support/faults/fixtures/careless.ts", name: "changeCarelessly" },
    arrange: () => {
      putBack();
      return [folder];
    },
    check: ({ fault, killed, error }) => {
      const { note, a, c } = folderState(folder);
      const ending = killed ? "killed" : error ? "failed" : "done";
      seen.push([fault?.harm, ending, note, a, c].join(" ").replaceAll(" 644", ""));
    },
    without: ["stays-broken", "kill"],
  });
  expect(seen).toEqual(
    expect.arrayContaining([
      " done whole new new",
      "error failed whole old old",
      "full-disk failed wh old old",
      "git-killed failed whole new old",
      "kill-midway killed wh old old",
      "kill-midway killed whole new old",
    ]),
  );
});

test("what else the process writes meanwhile is neither counted nor harmed", async () => {
  const scratch = temporaryFolder();
  const [stray, own] = [path.join(scratch, "stray"), path.join(scratch, "own")];
  const strayWrite = setTimeout(10).then(() => writeFileSync(stray, ""));
  const fault = { name: "writeFileSync", nth: 1, harm: "error" };

  const harmed = intercept(scratch, "git", fault, () => strayWrite.then(() => writeFileSync(own, "")));
  await expect(harmed).rejects.toThrow(own);
  expect([existsSync(stray), existsSync(own)]).toEqual([true, false]);
});
