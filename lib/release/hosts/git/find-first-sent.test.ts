import path from "node:path";
import { expect, test } from "vitest";
import { paymentKey, privateFiles } from "../../../../e2e/support/private-files";
import { createSite } from "../../../../e2e/support/site";
import { must } from "../../../../e2e/support/world";
import { findFirstSent } from "./find-first-sent";
import { readRemote } from "./read-remote";

test("only what the other side lacks counts, in any commit, merge or name", async () => {
  const site = await createSite({ files: { "index.html": "", "pay.js": `pay("${paymentKey}")` } });
  const [remote, other] = ["host.git", "other.git"].map((name) => path.join(site.root, name));
  for (const each of [remote, other]) site.git("init", "--quiet", "--bare", each);
  site.git("remote", "add", "origin", remote);
  const unsent = async () => {
    const theirs = must(await readRemote({ folder: site.folder, remote: "origin", env: {} }));
    return (await findFirstSent(site.folder, "HEAD", theirs, "host")).map((file) => file.path);
  };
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

test("documents stop a push unless a page names them, and private papers do even once they are deleted", async () => {
  const pdf = "%PDF\0";
  const site = await createSite({ files: { "old menu.pdf": pdf, "Payroll 2026.xlsx": "PK\0" } });
  site.git("rm", "--quiet", "old menu.pdf", "Payroll 2026.xlsx");
  site.commit({
    "index.html": '<a href="menu.pdf">Menu</a><a href="sample%20invoice.pdf">Sample</a>',
    "menu.pdf": pdf,
    "sample invoice.pdf": pdf,
    "plans.docx": "PK\0",
    "Logins.rtf": "{}",
  });
  const found = await findFirstSent(site.folder, "HEAD", new Map(), "visitors");
  expect(found.map((file) => [file.path, file.why])).toEqual([
    ["Logins.rtf", "key"],
    ["Payroll 2026.xlsx", "papers"],
    ["plans.docx", "unused"],
  ]);
});
