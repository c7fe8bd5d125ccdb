import path from "node:path";
import { createClient } from "@libsql/client";
import { type BrowserContext, expect } from "@playwright/test";
import { launchWheelhouse } from "../support/launch-wheelhouse";
import { finish, write } from "../support/mock-model";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { hold } from "./support/hold";
import {
  addFolder,
  approvePlan,
  ask,
  box,
  connectBuilder,
  decline,
  expectHeading,
  expectStatus,
  follow,
  goTo,
  press,
  region,
} from "./support/owner";
import { builderOf, building, draftGoal, pagesNamed, planning, site } from "./support/site";

const pieces = pagesNamed("menu");
const [menu] = pieces;
const goal = "Add a menu page";
const planQuestion = "May the builder start on this plan?";

test("a question waits out a night and a restart, and is answered once", async ({
  browser,
  model,
  makeFolder,
  ownerHome,
}) => {
  const home = path.join(ownerHome, "data");
  const launch = () => launchWheelhouse({ home, env: { HOME: ownerHome } });
  const sql = async (text) => {
    const database = createClient({ url: `file:${path.join(home, "wheelhouse.db")}`, timeout: 5000 });
    return (await database.execute(text).finally(() => database.close())).rows;
  };
  const answer = hold([finish({ summary: "Nothing. No page is removed." })]);
  Object.assign(model.script, builderOf(pieces), { answer: answer.reply });
  let wheelhouse = await launch();
  let context = await browser.newContext();
  try {
    await test.step("the plan is proposed, and everything is closed for 12 hours", async () => {
      const page = await context.newPage();
      await Promise.all([page.waitForRequest("**/live"), page.goto(wheelhouse.signInLink)]);
      await connectBuilder(page, model);
      await addFolder(page, await makeFolder("Café", site));
      await draftGoal(page, goal, pieces);
      await press(page, "Start the work");
      await expectStatus(page, planQuestion);
      await expect(page).toHaveTitle("(1) Goal · Wheelhouse");
      await context.close();
      await wheelhouse.stop();
      await sql("UPDATE Proposal SET createdAt = strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now', '-12 hours')");
    });

    wheelhouse = await launch();
    context = await browser.newContext();
    const shown = await recordNotifications(context);
    const [page, other] = [await context.newPage(), await context.newPage()];

    await test.step("it is still on Home, and is announced once", async () => {
      await page.goto(wheelhouse.signInLink);
      await other.goto(`${wheelhouse.url}/settings`);
      await expect(region(page, "Needs you")).toContainText(planQuestion);
      await expect(page).toHaveTitle("(1) Wheelhouse");
      await expect(other).toHaveTitle("(1) Settings · Wheelhouse");
      expect(shown).toEqual([]);

      await press(other, "Turn on notices");
      await expect(other.getByText("Notices are on")).toBeVisible();
      await expect.poll(() => shown).toEqual([planQuestion]);
      await other.evaluate("lastNotification.onclick()");
      await expectHeading(other, planQuestion);
      await Promise.all([page.waitForResponse("**/live/waiting"), page.reload()]);
      await follow(page, goal);
      await expectHeading(page, planQuestion);
      const askedAt = Date.parse(await page.locator("time").getAttribute("datetime"));
      expect(Math.round((Date.now() - askedAt) / 3_600_000)).toBe(12);
      await expectAccessible(page);
    });

    await test.step("“what would I lose?” is answered, and it stays pending", async () => {
      await ask(page, "What would I lose?");
      await expect(page.getByText("The answer is being written.")).toBeVisible();
      answer.release();
      await expect(page.getByRole("figure", { name: "The builder says" })).toContainText("No page is removed.");
      await expectAccessible(page);
      expect(await sql("SELECT state FROM Proposal")).toMatchObject([{ state: "pending" }]);
      expect(model.seen.filter(({ job }) => job === "implementer")).toEqual([]);
      expect(shown).toEqual([planQuestion]);
    });

    await test.step("two tabs say yes, and it counts once", async () => {
      const address = page.url();
      // The second tab hears no news, as if it had been asleep.
      await other.route("**/live", (route) => route.abort());
      await Promise.all([other.waitForRequest("**/live"), other.reload()]);
      await press(page, "Start building");
      await expect(region(page, "Status")).toBeVisible();
      await press(other, "Start building");
      await expect(other.getByText("This has been answered already")).toBeVisible();
      await expectStatus(page, "Ready to add");
      await expect(region(page, "What has happened").getByText(/start on the plan/)).toHaveCount(2);

      await page.goto(address);
      await expect(page.getByText("You said yes to this.")).toBeVisible();
      await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
      await expectAccessible(page);
      await goTo(page, "Main", "Activity");
      await expect(page.getByText(/You said yes to the request/)).toHaveCount(1);
    });
  } finally {
    await context.close();
    await wheelhouse.stop();
  }
});

test("a no with a reason, a business choice, and a change of mind", async ({ page, model, makeFolder }) => {
  const options = ["Show lunch only", "Show lunch and dinner"];
  const choice = ["ask_owner", { question: "Which meals go on the menu?", options, recommended: options[0] }];
  const guarded = write("vercel.json", "{}\n");
  const lastBrief = (job) => model.seen.findLast((seen) => seen.job === job).brief;
  Object.assign(model.script, builderOf(pieces), {
    plan: ({ turn }) => planning([{ ...menu, title: turn === 1 ? "Add a long menu" : "Add a short menu" }]),
    implementer: [choice],
  });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("Café", site));
  await draftGoal(page, goal, pieces);

  await test.step("a tab in the background learns of the question", async () => {
    const hidden = await page.context().newPage();
    await hidden.addInitScript('Object.defineProperty(document, "hidden", { value: true })');
    await Promise.all([hidden.waitForResponse("**/live/waiting"), hidden.goto(new URL("/", page.url()).href)]);
    await expect(hidden).toHaveTitle("Wheelhouse");
    await press(page, "Start the work");
    await expect(hidden).toHaveTitle("(1) Wheelhouse", { timeout: 60_000 });
    await hidden.close();
  });

  await test.step("the reason reaches the next brief", async () => {
    await expectStatus(page, planQuestion);
    await decline(page, "Ask for another plan", "Keep it to one screen");
    await expect(region(page, "Approve the plan")).toContainText("Add a short menu");
    expect(lastBrief("plan")).toContain("Keep it to one screen");
    await approvePlan(page);
  });

  await test.step("the owner picks what the builder did not", async () => {
    await expectStatus(page, "The builder needs you to make a choice.");
    await expect(page.getByRole("radio", { name: `${options[0]} The builder’s pick` })).toBeChecked();
    await expectAccessible(page);
    model.script.implementer = [guarded, finish()];
    await page.getByRole("radio", { name: options[1] }).check();
    await press(page, "Go on with my choice");
    await expectStatus(page, "May the builder change the file “vercel.json”?");
    expect(lastBrief("implementer")).toMatch(new RegExp(`(chose|answer)[^\\n]*${options[1]}`, "i"));
  });

  await test.step("a no that the builder cannot do without is taken back", async () => {
    await decline(page, "Leave this file alone", "We host it elsewhere");
    await expectStatus(page, "could not finish without something that you said no to");
    await expect(region(page, "Status")).toContainText("we may not let the builder change “vercel.json”");
    expect(lastBrief("implementer")).toContain("We host it elsewhere");
    await expectAccessible(page);
    await press(page, "Change my answer");
    await expectStatus(page, "May the builder change the file “vercel.json”?");
    model.script.implementer = building(menu);
    await decline(page, "Leave this file alone", "");
    await expectStatus(page, "Ready to add");
  });

  await test.step("a no to the finished work is asked again", async () => {
    model.script.answer = [finish({ summary: "Only the menu page is new." })];
    const proposalId = () => page.locator("[name=proposalId]").first().inputValue();
    await follow(page, "Read the report and decide");
    await ask(page, "What is new?");
    await expect(page.getByText("Only the menu page is new.")).toBeVisible();
    await expect(box(page, "Your question")).toHaveValue("");
    // Where its notification leads.
    await page.goto(new URL(`/decisions/${await proposalId()}`, page.url()).href);
    await expectAccessible(page);
    await decline(page, "Do not add it", "");
    await expectStatus(page, "You said that we may not add the work to your app.");
    await press(page, "Try again");
    await expectStatus(page, "Ready to add");
  });
});

/** A headless browser has no desktop to show them on, so the browser's own class is stood in for. */
async function recordNotifications(context: BrowserContext): Promise<string[]> {
  const shown: string[] = [];
  await context.exposeFunction("noteShown", (body: string) => shown.push(body));
  await context.addInitScript(`window.Notification = class {
    static get permission() { return localStorage.permission ?? "default"; }
    static async requestPermission() { return (localStorage.permission = "granted"); }
    constructor(title, { body }) { window.lastNotification = this; noteShown(body); }
    close() {}
  };`);
  return shown;
}
