import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { execaSync } from "execa";
import { serveLive } from "../support/live-server";
import { paymentKey, picture, privateFiles } from "../support/private-files";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { liveHome, publishNow, setUpPublishing } from "./support/live";
import { addFolder, box, follow, press, region } from "./support/owner";

test("a site whose history holds private files is published, and none of them can be fetched", async ({
  page,
  makeFolder,
}) => {
  const home = liveHome('<img src="uploads/cake.svg" alt="A cake">');
  const uploads = { "uploads/cake.svg": picture, "uploads/passport.svg": picture };
  const folder = await makeFolder("Corner café", {
    "index.html": home,
    "about.html": "About",
    "old.env": `KEY=${paymentKey}`,
    ...uploads,
    ...privateFiles,
  });
  const [served, remote] = [
    await makeFolder("served", { "index.html": "<h1>Coming soon</h1>" }),
    await makeFolder("host.git", {}),
  ];
  const git = (...args: string[]) =>
    execaSync("git", ["-c", "user.name=O", "-c", "user.email=o@example.test", ...args], { cwd: folder }).stdout;
  git("init", "--quiet");
  git("init", "--quiet", "--bare", remote);
  git("add", "--force", ".", ":!uploads");
  git("commit", "--quiet", "--message", "Everything");
  git("rm", "--quiet", "old.env");
  git("commit", "--quiet", "--message", "Remove the key");
  const host = await serveLive(served);
  const release = region(page, "Latest release");

  await addFolder(page, folder);
  await setUpPublishing(page, host.url, served, "0 seconds");
  await follow(page, "Go on to publish");
  await expect(page.getByText("“Kunden 2026.csv” looks like a list of people")).toBeVisible();
  await publishNow(page, "The folder holds files that we did not put there");
  await press(page, "Replace them next time, and keep copies");
  await expect(release).toContainText("Now publish again.");
  await follow(page, "Publish");
  await publishNow(page, "Your app is published");
  await expect(page.getByText("It has your newest saved version.")).toBeVisible();
  await expectAccessible(page);

  const statusOf = async (file: string) => (await fetch(`${host.url}/${encodeURI(file)}`)).status;
  for (const file of Object.keys(privateFiles)) await expect(release).toContainText(`“${file}”`);
  for (const file of [
    ...Object.keys(privateFiles),
    "old.env",
    "uploads/passport.svg",
    ".wheelhouse-files",
    ".git/HEAD",
  ])
    expect([file, await statusOf(file)]).toEqual([file, 404]);
  expect([await statusOf("uploads/cake.svg"), readdirSync(served)]).toEqual([
    200,
    ["about.html", "index.html", "uploads"],
  ]);

  await press(page, "Put them back");
  await page.getByRole("alertdialog").getByRole("button", { name: "Put them back" }).click();
  await expect(page.getByText("We have not seen your newest version work there.")).toBeVisible();
  await expect.poll(() => readFileSync(path.join(served, "index.html"), "utf8")).toBe("<h1>Coming soon</h1>");

  // A push could not leave them out, not even the one that was removed.
  await follow(page, "Live site settings");
  await page.getByRole("radio", { name: /^A git push/ }).check();
  await box(page, "Where to send it").fill(remote);
  await press(page, "Save how to publish");
  await expect(page.getByText("Saved. You can now publish.")).toBeVisible();
  await follow(page, "Go on to publish");
  await publishNow(page, "Nothing was published. A push sends all of your app’s history.");
  await expect(release).toContainText("“old.env” holds a key or password.");
  expect(git("ls-remote", remote)).toBe("");
  host.stop();
});
