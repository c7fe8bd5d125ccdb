import { symlink } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { filesOnDisk } from "../../checkout/files/files-on-disk";
import { git } from "../../git/git";
import { showNamedFiles } from "./named-files";

test("a named file is shown, unless it is private, large or a link", async () => {
  const files = { "src/a.js": "A\n", "my page.html": "B", "a.js": "C", ".env": "D", "big.js": "E".repeat(6001) };
  const folder = temporaryFolder(files);
  await symlink(".env", path.join(folder, "link.txt"));
  await git(folder, ["init"]);
  expect(
    await showNamedFiles(filesOnDisk(folder), ["Mend big.js, .env and link.txt (in `src/a.js`).", "my page.html"]),
  ).toEqual({
    "What my page.html holds now": "B",
    "What src/a.js holds now": "A",
  });
});
