import { existsSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { inPackage } from "../../store/paths";
import { getProject } from "../../store/projects";
import { publishSecrets } from "../../store/secrets";
import { readWebAddress } from "../../words/web-address";
import { admit } from "../access";
import { allowOutsideAddress } from "../set-channels";
import { phoneLink } from "../sign-in/links";
import { setPublishing } from "./set-publishing";
import { readSeconds } from "./set-watching";

const newProject = storedProjects();
const save = (id, host, boxes, secrets = "") => setPublishing(id, { host, url: "shop.example.com", boxes, secrets });
const commandOf = async (id) => (await getProject(id)).live.publishing.command;

test("a preset fills in the command, an empty box keeps its secret, and another host gets none of them", async () => {
  const id = await newProject();
  expect((await save(id, "vercel", { VERCEL_TOKEN: "t" })).problem.cause).toBe("“Team ID” is empty.");
  await save(id, "vercel", { VERCEL_TOKEN: " token\n", VERCEL_ORG_ID: "team", VERCEL_PROJECT_ID: "old" });
  await save(id, "vercel", { VERCEL_PROJECT_ID: "new" });
  expect([await commandOf(id), publishSecrets.read(id)]).toEqual([
    "npx --yes vercel deploy --prod --yes",
    { VERCEL_TOKEN: "token", VERCEL_ORG_ID: "team", VERCEL_PROJECT_ID: "new" },
  ]);
  await save(id, "netlify", { NETLIFY_AUTH_TOKEN: "a", NETLIFY_SITE_ID: "b", from: "my pages" });
  expect([await commandOf(id), Object.keys(publishSecrets.read(id))]).toEqual([
    "npx --yes netlify-cli deploy --prod --no-build --dir='my pages'",
    ["NETLIFY_AUTH_TOKEN", "NETLIFY_SITE_ID"],
  ]);
  expect((await save(id, "git", { remote: "https://me:Zr8kQ2vLm9@example.com/a.git" })).problem.cause).toContain(
    "has a key or password",
  );
  expect((await save(id, "folder", { to: (await getProject(id)).folder })).problem.cause).toContain(
    "could replace your own files",
  );
});

test("publishing to a folder copies pages alone, removes only its own, and takes any name as text", async () => {
  const id = await newProject();
  const name = "it's $(touch ran) here";
  const to = path.join(temporaryFolder({ [`${name}/theirs.txt`]: "" }), name);
  await save(id, "folder", { to: `"${to}"` });
  const publish = async (files) => {
    const cwd = temporaryFolder(files);
    symlinkSync(path.join(to, "theirs.txt"), path.join(cwd, "link.txt"));
    await execa("sh", ["-c", await commandOf(id)], {
      cwd,
      env: { WHEELHOUSE_COPY: inPackage("lib/sandbox/scripts/copy-site.mjs") },
    });
    expect(existsSync(path.join(cwd, "ran"))).toBe(false);
    return readdirSync(to).sort();
  };
  const working = { ".env": "", "PROGRESS.md": "", "tests/a.js": "", "node_modules/a.js": "" };
  expect(await publish({ ...working, "a.html": "" })).toEqual([".wheelhouse-files", "a.html", "theirs.txt"]);
  expect(await publish({ "b.html": "" })).toEqual([".wheelhouse-files", "b.html", "theirs.txt"]);
  await expect(publish(working)).rejects.toThrow("nothing to publish");
});

test.each([
  [" Shop.Example.com ", "https://shop.example.com/"],
  ["<HTTP://example.com/a#b>", "http://example.com/a"],
  ["localhost:3000", "http://localhost:3000/"],
  ["my shop", undefined],
  ["shop", undefined],
  ["javascript://example.com/%0aalert(1)", undefined],
  ["https://me:pass@example.com", undefined],
])("the address %j is %s", (typed, href) => {
  expect(readWebAddress(typed).value?.href).toBe(href);
});

test.each([
  ["90", 90],
  [" 5 Minutes ", 300],
  ["1,5m", 90],
  ["1 hour", 3600],
  ["0 seconds", 0],
  ["2h", undefined],
  ["-1", undefined],
  ["", undefined],
])("a watch of %j is %s seconds", (typed, seconds) => {
  expect(readSeconds(typed, "watch").value).toBe(seconds);
});

test("a tunnel's name is let in only while it is allowed, and a phone's link lasts ten minutes", async () => {
  const headers = { host: "desk.example.com" };
  const visit = (link) =>
    admit({ method: "GET", url: link.replace("https://desk.example.com", ""), headers }, { port: 1, token: "t" });
  expect((await allowOutsideAddress("http://desk.example.com")).ok).toBe(false);
  await allowOutsideAddress("Desk.Example.com/");
  const link = phoneLink();
  expect(visit(link).cookie).toContain("; Secure");
  const others = [phoneLink(Date.now() - 601_000), link.replace("token=1", "token=2"), "/"];
  expect(others.map((each) => visit(each).why)).toEqual(["old-link", "old-link", "signed-out"]);
  await allowOutsideAddress("");
  expect(visit(link).why).toBe("foreign-host");
});
