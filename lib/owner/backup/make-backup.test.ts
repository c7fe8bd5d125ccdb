import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { extract } from "tar";
import { expect, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { replacedCopies } from "../../store/live/served-folders";
import { inHome } from "../../store/paths";
import { saveBackup } from "./make-backup";

storedProjects();

test("rules and apps that the home only links to are saved, and not just the links", async () => {
  const elsewhere = temporaryFolder({ "rules.yml": "# mine", "apps/bakery/index.html": "Rye" });
  cpSync(temporaryFolder({ "index.html": "The old site" }), replacedCopies("first"), { recursive: true });
  symlinkSync(path.join(elsewhere, "rules.yml"), inHome("overrides.yml"));
  symlinkSync(path.join(elsewhere, "apps"), inHome("projects"));
  const [file, cwd] = [path.join(elsewhere, "backup.tar.gz"), path.join(elsewhere, "unpacked")];
  expect((await saveBackup(file)).ok).toBe(true);

  mkdirSync(cwd);
  await extract({ file, cwd, filter: (_, { type }) => type !== "SymbolicLink" });
  const read = (name) => readFileSync(path.join(cwd, name), "utf8");
  expect([read("overrides.yml"), read("projects/bakery/index.html")]).toEqual(["# mine", "Rye"]);
  expect(read("replaced/first/index.html")).toBe("The old site");
});
