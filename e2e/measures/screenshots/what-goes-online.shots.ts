import { rm, writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import { liveHome, publishNow, setUpPublishing } from "../../journeys/support/live";
import { addFolder, box, follow, press, problem, region } from "../../journeys/support/owner";
import { serveLive } from "../../support/live-server";
import { paymentKey, picture } from "../../support/private-files";
import { shoot } from "./shoot";

test("files that are held back, replaced, lost and put back", async ({ page, makeFolder }) => {
  const folder = await makeFolder("Corner café", {
    "index.html": liveHome('<img src="uploads/cake.svg" alt="A cake">'),
    "about.html": "About",
    "uploads/cake.svg": picture,
    "rota.txt": "Ann opens on Mondays",
  });
  const served = await makeFolder("served", { "index.html": "<h1>Coming soon</h1>" });
  const host = await serveLive(served);
  await addFolder(page, folder);
  await setUpPublishing(page, host.url, served, "0 seconds");
  await follow(page, "Go on to publish");
  await publishNow(page, "The folder holds files that we did not put there");
  await shoot(page, "online-in-the-way");
  await press(page, "Replace them next time, and keep copies");
  await expect(region(page, "Latest release")).toContainText("Now publish again.");
  await follow(page, "Publish");
  await expect(page.getByText("We replace “index.html” there")).toBeVisible();
  await shoot(page, "online-publish");
  await publishNow(page, "Your app is published");

  await rm(`${folder}/uploads`, { recursive: true });
  await writeFile(`${folder}/about.html`, "About us");
  await page.reload();
  await follow(page, "Publish");
  await expect(page.getByText("Gone from your folder")).toBeVisible();
  await shoot(page, "online-media-gone");
  await page.goBack();
  await press(page, "Put them back");
  await page.getByRole("alertdialog").getByRole("button", { name: "Put them back" }).click();
  await expect(region(page, "Latest release")).toContainText("Old files put back");
  await shoot(page, "online-put-back");

  await follow(page, "New goal");
  await box(page, "Your goal").fill(`Take cards. The key is ${paymentKey}`);
  await press(page, "Save and continue");
  await expect(problem(page)).toContainText("This has a secret key in it.");
  await shoot(page, "goal-key-refused");
  host.stop();
});

test("a first release with a fault, and then another address", async ({ page, makeFolder }) => {
  const home = liveHome('<img src="lost.png" alt="A cake">');
  const served = await makeFolder("served", { "robots.txt": "" });
  const host = await serveLive(served);
  await addFolder(page, await makeFolder("Corner café", { "index.html": home, "about.html": "About" }));
  await setUpPublishing(page, host.url, served, "0 seconds");
  await follow(page, "Go on to publish");
  await publishNow(page, "but it has a fault");
  await shoot(page, "online-with-a-fault");

  await follow(page, "Live site settings");
  await box(page, "Address of your live site").fill(`${host.url}/shop/`);
  await press(page, "Save how to publish");
  await expect(page.getByText("Saved. You can now publish.")).toBeVisible();
  await page.goBack();
  await expect(region(page, "Latest release")).toContainText("This was for your old address");
  await shoot(page, "online-old-address");
  host.stop();
});
