// `npm run test:long -- install`. Set INSTALL_NODE to the `bin` folder of another Node.js, and the git install uses that one.
import { chmod, chown, mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { execa } from "execa";
import { inPackage } from "../../../lib/store/paths";
import { expectPictures, expectStatus, follow, press, region } from "../../journeys/support/owner";
import { launchWheelhouse } from "../../support/launch-wheelhouse";

const nobody = 65_534;

const test = base.extend<{ root: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  root: async ({}, use) => {
    const root = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse install ")));
    await chmod(root, 0o755);
    await use(root);
    await rm(root, { recursive: true, force: true });
  },
});

/** Each gives what `npm install` is handed. Neither leaves behind the folder that the dashboard was built in. */
const sources = {
  "npm pack": async (root) => {
    const cwd = path.join(root, "clone");
    await execa("git", ["clone", inPackage(), cwd]);
    const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", root], { cwd });
    await rm(cwd, { recursive: true });
    return path.join(root, stdout);
  },
  "a git address": async () => `git+${pathToFileURL(inPackage())}`,
};

for (const [name, sourceIn] of Object.entries(sources)) {
  test(`installed from ${name}, it proves the practice goal for a user who is not root`, async ({ page, root }) => {
    const otherNode = name === "a git address" && process.env.INSTALL_NODE;
    const env = { PATH: [otherNode || [], process.env.PATH].flat().join(path.delimiter) };
    const [prefix, home] = [path.join(root, "installed"), path.join(root, "home")];
    const flags = ["--global", "--install-links", "--allow-git=all", "--prefix", prefix, "--no-audit"];
    await execa("npm", ["install", ...flags, await sourceIn(root)], { cwd: root, env });
    const said = async (...command) => (await execa(command[0], command.slice(1), { env })).stdout.split("\t")[0];
    console.log(`${name}: Node ${await said("node", "--version")}, ${await said("du", "-sm", prefix)} MB`);

    const uid = process.getuid() === 0 ? nobody : undefined;
    await mkdir(home);
    if (uid) await chown(home, uid, uid);
    const command = path.join(prefix, "bin/wheelhouse");
    const wheelhouse = await launchWheelhouse({ command, uid, home, env: { ...env, HOME: home } });
    try {
      await Promise.all([page.waitForRequest("**/live"), page.goto(wheelhouse.signInLink)]);
      await press(page, "Try the practice project");
      await expectStatus(page, "Ready to add", 240_000);
      await follow(page, "Read the report and decide");
      await expect(region(page, "What you asked for").getByText("Proven", { exact: true })).toHaveCount(2);
      await expectPictures(region(page, "What you asked for"), 4);
      await press(page, "Add to my app");
      await expectStatus(page, "The work is now in your app.");
    } finally {
      await wheelhouse.stop();
    }
    expect((await wheelhouse.ended).stderr).toBe("");
  });
}
