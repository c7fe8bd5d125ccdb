import path from "node:path";
import { expect, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { hostOf } from "../../release/hosts";
import { publishSecrets } from "../../store/home/secrets";
import { getProject, updateProject } from "../../store/projects/projects";
import { readWebAddress } from "../../wording/typed/web-address";
import { allowOutsideAddress } from "../settings/set-channels";
import { admit } from "../sign-in/access";
import { phoneLink } from "../sign-in/links";
import { setPublishing } from "./set-publishing";
import { readSeconds } from "./set-watching";
import { viewLiveSettings } from "./views/live-settings";

const newProject = storedProjects();
const save = (id, host, boxes, secrets = "") => setPublishing(id, { host, url: "shop.example.com", boxes, secrets });
const commandOf = async (id) => {
  const { host, answers } = (await getProject(id)).live.publishing;
  return hostOf({ host }).commandDetails(answers);
};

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
    'npx --yes netlify-cli deploy --prod --no-build --dir="$WHEELHOUSE_SITE"',
    ["NETLIFY_AUTH_TOKEN", "NETLIFY_SITE_ID"],
  ]);
  await save(id, "git", { remote: "it's $(touch ran)" });
  expect(await commandOf(id)).toBe("git push --no-follow-tags -- 'it'\\''s $(touch ran)' HEAD:refs/heads/main");
  expect((await save(id, "git", { remote: "https://me:Zr8kQ2vLm9@example.com/a.git" })).problem.cause).toContain(
    "has a key or password",
  );
  expect((await save(id, "folder", { to: (await getProject(id)).folder })).problem.cause).toContain(
    "could replace your own files",
  );
});

test("a host that cannot run the app is neither offered nor taken", async () => {
  const next = {
    "app/page.js": "",
    "package.json": '{"scripts": {"dev": "next dev"}, "dependencies": {"next": "16"}}',
  };
  const server = {
    "server.js": 'require("http").createServer(() => {}).listen(process.env.PORT)',
    "package.json": "{}",
  };
  const offered = async (files) => {
    const id = await newProject();
    await updateProject(id, { folder: temporaryFolder(files) });
    const taken = (await save(id, "folder", { to: temporaryFolder() })).ok;
    return [(await viewLiveSettings(await getProject(id))).hosts.map((host) => host.id).join(), taken];
  };
  const all = ["vercel,netlify,git,folder,own", true];
  expect(await offered({ "index.html": "" })).toEqual(all);
  expect(await offered({ ...next, "next.config.mjs": 'export default { output: "export" }' })).toEqual(all);
  expect(await offered(next)).toEqual(["vercel,git,own", false]);
  expect(await offered(server)).toEqual(["git,own", false]);
  expect(await offered({ ...server, "vercel.json": "{}" })).toEqual(["vercel,git,own", false]);
  expect(await offered({ "app.py": "import streamlit as st", "requirements.txt": "streamlit" })).toEqual([
    "git,own",
    false,
  ]);
});

test("another project's app or live site is no folder to publish to", async () => {
  const [first, second, to] = [await newProject(), await newProject(), temporaryFolder()];
  const app = temporaryFolder({ "public/index.html": "" });
  await updateProject(first, { name: "Bakery", folder: app });
  await save(first, "folder", { to });
  const causes = [to, path.join(app, "public")].map(
    async (each) => (await save(second, "folder", { to: each })).problem?.cause,
  );
  expect(await Promise.all(causes)).toEqual([
    "That folder is the live site of “Bakery”.",
    "Publishing there could replace the files of “Bakery”.",
  ]);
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
