import path from "node:path";
import { expect, test } from "vitest";
import { paymentKey, privateFiles } from "../../../e2e/support/private-files";
import { createSite } from "../../../e2e/support/site";
import { must } from "../../../e2e/support/world";
import { findFirstSent } from "./find-first-sent";

test("only what the other side lacks counts, in any commit, merge or name", async () => {
  const site = await createSite({ files: { "index.html": "", "pay.js": `pay("${paymentKey}")` } });
  const [remote, other] = ["host.git", "other.git"].map((name) => path.join(site.root, name));
  for (const each of [remote, other]) site.git("init", "--quiet", "--bare", each);
  site.git("remote", "add", "origin", remote);
  const unsent = async () =>
    must(await findFirstSent({ folder: site.folder, remote: "origin", commit: "HEAD", env: {} })).map(
      (file) => file.path,
    );
  expect(await unsent()).toEqual(["pay.js"]);

  site.git("push", "--quiet", "origin", "HEAD:refs/heads/main");
  site.commit({ "pay.js": `pay("${paymentKey}", "eur")`, "empty.txt": "" });
  expect(await unsent()).toEqual([]);
  // Their branch has moved on, to a commit that we do not have.
  const onTop = site.git(
    "--git-dir",
    remote,
    "-c",
    "user.name=O",
    "-c",
    "user.email=o@example.test",
    "commit-tree",
    "main^{tree}",
    "-p",
    "main",
    "-m",
    "Theirs",
  );
  site.git("--git-dir", remote, "update-ref", "refs/heads/main", onTop);
  expect(await unsent()).toEqual([]);

  site.git("checkout", "--quiet", "-b", "side", "HEAD^");
  site.commit({ "orders.db": "" });
  site.git("checkout", "--quiet", "-");
  site.git("merge", "--quiet", "--no-commit", "side");
  site.commit({ "prod.env": privateFiles["prod.env"] });
  site.git("rm", "--quiet", "orders.db", "prod.env");
  site.commit({ "index.html": "Clean now" });
  expect(await unsent()).toEqual(["prod.env", "orders.db"]);

  // What git remembers of "origin" is of the old address.
  site.git("remote", "set-url", "--push", "origin", other);
  expect(await unsent()).toEqual(["pay.js", "prod.env", "orders.db"]);
});
