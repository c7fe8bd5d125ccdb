import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { listen, serveLive } from "../support/live-server";
import { finish, write } from "../support/mock-model";
import { signed, wordFor } from "../support/webhook";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { liveHome, publishNow, setUpPublishing, turnWebhookOn } from "./support/live";
import {
  addFolder,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  goTo,
  press,
  region,
  setDial,
} from "./support/owner";
import { builderOf, draftGoal, pagesNamed, site } from "./support/site";

test("a change that passes its tests but fails on the live site is rolled back, with the numbers charted", async ({
  page,
  model,
  makeFolder,
}) => {
  const pieces = pagesNamed("menu");
  const flawed = write("index.html", liveHome('<a href="/menu.html">Menu</a><!-- fails 1 in 2 -->'));
  const implementer = [write("menu.html", "<h1>Our menu</h1>\n"), flawed, finish()];
  Object.assign(model.script, builderOf(pieces), { implementer });
  const served = await makeFolder("served", { "robots.txt": "" });
  const host = await serveLive(served);
  const notices: string[] = [];
  const slack = await listen(async (request, response) =>
    response.end(String(notices.push(JSON.parse(await text(request)).text))),
  );
  const liveText = async () => (await fetch(host.url)).text();

  await connectBuilder(page, model);
  await page.getByText("Send notices to Slack").click();
  await page.getByLabel("Webhook address").fill(slack.url);
  await press(page, "Send a test to Slack, and save");
  await expect(page.getByText(/^Notices go to/)).toBeVisible();
  const folder = await makeFolder("Corner café", { ...site, "index.html": liveHome(), "about.html": "About" });
  await addFolder(page, folder);
  await setDial(page, "Autopilot");
  await setUpPublishing(page, host.url, served, "1 second");
  await follow(page, "Go on to publish");
  await expect(page.getByText("we cannot roll back")).toBeVisible();
  await publishNow(page, "Your app is published, and your site works.");
  expect(await liveText()).toBe(liveHome());

  await draftGoal(page, "Put up the new menu", pieces);
  await press(page, "Start the work");
  await expectStatus(page, "Everything you asked for is proven.");
  await follow(page, "Read the report and decide");
  await press(page, "Add to my app");
  await follow(page, "Put it on your live site");
  await writeFile(path.join(folder, "about.html"), "About us, in my own words");
  await follow(page, "Publish");
  await press(page, "Save my changes first");
  await expect(page.getByRole("listitem").filter({ hasText: "Put up the new menu" }).first()).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "You saved your own changes" })).toContainText(
    "about.html",
  );
  await publishNow(page, "checked that your site is well again");

  await expect(region(page, "Latest release")).toContainText(/Failed visits rose from 0% to \d+%\./);
  const chart = page.getByRole("figure", { name: "Visits that failed" }).first();
  await expect(chart).toContainText(/0% Before\s*[1-9][\d.]*% After\s*0% After the rollback/);
  const [, charted] = /([\d.]+%) After/.exec(await chart.textContent());
  await expect(region(page, "Latest release")).toContainText(`rose from 0% to ${charted}.`);
  expect(await chart.locator(".bg-bad").count()).toBeGreaterThan(5);
  expect(await liveText()).toBe(liveHome());
  await expectAccessible(page);
  await expect.poll(() => notices.at(-1)).toContain("Corner café: Rolled back");

  const about = () => readFile(path.join(folder, "about.html"), "utf8");
  await expect(region(page, "Latest release")).toContainText("You saved your own changes");
  expect(await about()).toBe("About");
  await goTo(page, "Project", "History");
  const [zip] = await Promise.all([page.waitForEvent("download"), page.getByText("Download these files").click()]);
  expect(await readFile(await zip.path(), "latin1")).toContain("about.html");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Bring this back You saved your own changes" }).click();
  await expect(page.getByText("Brought back", { exact: true })).toBeVisible();
  expect(await about()).toBe("About us, in my own words");
  for (const server of [host, slack]) server.stop();
});

test("10,000 webhook calls stay within the limits, while the dashboard answers", async ({ page, makeFolder }) => {
  await addFolder(page, await makeFolder("Corner café", site));
  await goTo(page, "Project", "Live site");
  await follow(page, "Set up publishing");
  const { url, key } = await turnWebhookOn(page);
  const post = async (call) => {
    const response = await fetch(url, { method: "POST", ...call });
    await response.arrayBuffer();
    return response.status;
  };
  const markup = '<img src=x onerror="document.title=1"> Checkout fails';
  const first = signed(key, { message: markup });
  expect([
    await post(first),
    await post(first),
    await post({ body: first.body }),
    await post(signed(key, "x".repeat(70_000))),
  ]).toEqual([202, 409, 401, 413]);
  await follow(page, "Live site");

  const began = Date.now();
  const statuses: number[] = [];
  let sent = 0;
  const sender = async () => {
    while (sent < 10_000) statuses.push(await post(signed(key, { message: `Fault ${wordFor(sent++)}` })));
  };
  const flood = Promise.all(Array.from({ length: 100 }, sender));
  const waits: number[] = [];
  while (sent < 10_000) {
    const asked = Date.now();
    await goTo(page, "Project", waits.length % 2 ? "Live site" : "Overview");
    await expect(region(page, waits.length % 2 ? "Calls to your webhook" : "What we found")).toBeVisible();
    waits.push(Date.now() - asked);
  }
  await flood;
  const [taken, dropped] = [202, 429].map((status) => statuses.filter((each) => each === status).length);
  console.log(
    `${taken} taken and ${dropped} dropped in ${Date.now() - began} ms; ${waits.length} pages, the slowest in ${Math.max(...waits)} ms`,
  );
  const mostStarts = () => 10 * Math.ceil((Date.now() - began + 5000) / 60_000);
  expect(taken + dropped).toBe(10_000);
  expect(taken + 1).toBeLessThanOrEqual(100 + mostStarts());
  expect(waits.length).toBeGreaterThan(1);

  await goTo(page, "Project", "Live site");
  await expect(region(page, "Calls to your webhook")).toContainText(`We dropped ${dropped.toLocaleString("en")} calls`);
  const reported = region(page, "Problems").locator("li").filter({ hasText: markup });
  await expect(reported).toHaveCount(1);
  expect(await region(page, "Problems").locator("li").count()).toBeLessThanOrEqual(mostStarts());
  await page.goto(await reported.locator("a").evaluate((link: HTMLAnchorElement) => link.href));
  await expectHeading(page, "What must be true");
  // By role: just after a load, the page may still hold a hidden copy of what was streamed.
  await expect(page.getByRole("blockquote")).toHaveText(markup);
});
