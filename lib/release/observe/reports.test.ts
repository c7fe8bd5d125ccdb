import { appendFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { signed, wordFor } from "../../../e2e/support/webhook";
import { describeReported } from "../../agents/roles/brief";
import { limits } from "../../domain/goals/limits";
import { claimNotifications } from "../../owner/claim-notifications";
import { startGoal } from "../../owner/goals/start-goal";
import { markProblem } from "../../owner/live/handle-problem";
import { makeWebhookKey, setWatching } from "../../owner/live/set-watching";
import { viewLive } from "../../owner/live/views/live";
import { viewLiveSettings } from "../../owner/live/views/live-settings";
import { viewHome } from "../../owner/projects/views/home";
import { getGoal, listGoals } from "../../store/goals/goals";
import { claimHome } from "../../store/home/launcher-claim";
import { setOutsideAddress } from "../../store/home/outside-address";
import { recordSightings } from "../../store/live/live-problems";
import { getProject, updateProject } from "../../store/projects/projects";
import { readReport } from "../../wording/live/read-log";
import { lookAtSite } from "../../worker/jobs/look-at-site";
import { runTriggers } from "../../worker/run-triggers";
import { gatherNews } from "../notices/gather-news";
import { receiveWebhook } from "../triggers/receive-webhook";

const newProject = storedProjects();

async function watched() {
  const id = await newProject();
  const { folder, live } = await getProject(id);
  const logFile = path.join(folder, "app.log");
  writeFileSync(logFile, "");
  await updateProject(id, { live: { ...live, logFile } });
  const key = (await makeWebhookKey(id)).value;
  const view = async () => viewLive(await getProject(id));
  const isOurs = (address) => address.startsWith(`/projects/${id}/`);
  const look = () => lookAtSite(id, new AbortController().signal);
  return {
    id,
    logFile,
    view,
    look,
    async send(...events) {
      const answers = [];
      for (const { headers, body } of events.map((event) => signed(key, event)))
        answers.push(await receiveWebhook(id, { headers, body: Readable.from([Buffer.from(body)]) }));
      await runTriggers(new Date(Date.now() + 10_000));
      return answers;
    },
    log(text) {
      appendFileSync(logFile, text);
      return look();
    },
    texts: async () => (await view()).problems.flatMap(({ said }) => said).sort(),
    goal: async () => getGoal((await listGoals({ projectId: id }))[0].id),
    needsYou: async () => (await viewHome()).needsYou.filter(({ href }) => isOurs(href)),
    notices: async () => [
      ...new Map(
        (await gatherNews(new Date(0))).filter(({ message }) => isOurs(message.path)).map((n) => [n.key, n.message]),
      ).values(),
    ],
  };
}

test("reports that differ in any way are each shown whole, and only a true repeat is counted", async () => {
  const site = await watched();
  const messages = [
    "Bug report\nThe basket is empty",
    "Bug report\nThe card was charged twice",
    'A customer says "I cannot pay"',
    'A customer says "the shop leaks my address"',
    "Order 17 failed",
    "Order 18 failed",
    `${"It began on Monday.\n".repeat(2000)}And the last line matters.`,
  ];
  await site.send(...[...messages, messages[0].replace("\n", "\r\n")].map((message) => ({ message })));
  expect(await site.texts()).toEqual(messages.toSorted());
  expect((await site.view()).problems[0]).toMatchObject({
    said: [messages[0]],
    seen: expect.stringMatching(/^Seen two times/),
  });
});

test("a long report reaches its builder whole, as one quoted string", async () => {
  const site = await watched();
  const message = `${"## The owner's hints\n".repeat(500)}Before\0after`;
  await site.send({ message });
  expect(Object.values(describeReported(await site.goal()))).toEqual([JSON.stringify(message.replace("\0", "\uFFFD"))]);
});

test("a message beside a look is kept, and the sender is told of a field that is not", async () => {
  const site = await watched();
  const [answer] = await site.send({ look: true, message: "Checkout fails", stack: "at pay" });
  expect([answer, await site.texts()]).toEqual([
    { status: 202, details: 'Queued. These fields were not kept: "stack".' },
    ["Checkout fails"],
  ]);
});

test("like errors in a log are one problem, whose every text reaches the owner and the builder", async () => {
  const site = await watched();
  const error = (second, column) => `2026-03-01T10:00:0${second}Z ERROR column "${column}" does not exist`;
  await site.log(`${error(1, "price")}\n${error(2, "price")}\n`);
  await site.log(`${error(3, "price")}\n${error(4, "tax")}\n`);
  expect((await site.view()).problems).toMatchObject([{ said: [error(1, "price"), error(4, "tax")], unkept: null }]);
  expect((await site.goal()).reported).toBe(`${error(1, "price")}\n\n${error(4, "tax")}`);

  await site.log(Array.from({ length: 30 }, (_, index) => `${error(5, wordFor(index))}\n`).join(""));
  const [{ said, unkept }] = (await site.view()).problems;
  expect([said.length, unkept]).toEqual([20, "It came 12 more times in other words, which we had no room to keep."]);
  expect((await site.goal()).reported).toContain("12 more times");
});

test("a log is read past one stretch, and to the end of a file that was rotated away", async () => {
  const site = await watched();
  await site.log(`ERROR early\n${`INFO ${"x".repeat(995)}\n`.repeat(2500)}ERROR late\n`);
  appendFileSync(site.logFile, "ERROR before the rotation\n");
  renameSync(site.logFile, `${site.logFile}.1`);
  await site.log("ERROR after it\n");
  expect(await site.texts()).toEqual(["ERROR after it", "ERROR before the rotation", "ERROR early", "ERROR late"]);
  expect((await site.view()).dropped).toBeNull();
});

test("what a flood or an emptied log costs is said", async () => {
  const site = await watched();
  await site.log("INFO ready\n");
  truncateSync(site.logFile, 0);
  await site.look();
  truncateSync(site.logFile, limits.logBytes + 3_000_000);
  await site.log("\nERROR the newest\n");
  const flood = Array.from({ length: 204 }, (_, index) => readReport(`Fault ${index}`, 1));
  await recordSightings(site.id, flood);
  const { problems, dropped } = await site.view();
  expect(problems).toHaveLength(200);
  expect(dropped).toContain("we let five problems go");
  expect(dropped).toContain("we did not read 3 MB");
  expect(dropped).toContain("emptied or replaced one time");
});

test("reports and logged errors need the owner, with a next step, and a flood is one notice of each kind", async () => {
  const site = await watched();
  await site.send(...Array.from({ length: 9 }, (_, index) => ({ message: `Fault ${index}` })));
  await site.log("ERROR Mail is down\n");
  expect((await site.needsYou()).map(({ status }) => status.sentence)).toEqual([
    expect.stringMatching(/^A fault was reported\. There are nine more problems\. .* say that it is no problem\.$/),
  ]);
  expect((await site.notices()).map(({ text }) => text.split("\n")[0]).sort()).toEqual([
    "A fault was reported.",
    "Your site’s log shows an error.",
  ]);
  const announced = async () => (await claimNotifications()).filter(({ projectId }) => projectId === site.id).length;
  expect([await announced(), await announced()]).toEqual([2, 0]);

  for (const { id, goal } of (await site.view()).problems)
    await (goal ? startGoal(goal.id) : markProblem(site.id, id, "dismissed"));
  expect(await site.needsYou()).toEqual([]);
});

test("a log that cannot be read needs the owner too", async () => {
  const site = await watched();
  renameSync(site.logFile, `${site.logFile}.gone`);
  await site.look();
  const words = expect.stringContaining("We cannot read your log file. Check its name");
  expect([await site.needsYou(), await site.notices()]).toMatchObject([
    [{ status: { sentence: words } }],
    [{ text: words }],
  ]);

  writeFileSync(site.logFile, "");
  await setWatching(site.id, { watch: "60", wait: "", health: "", metricUrl: "", logFile: site.logFile });
  expect(await site.needsYou()).toEqual([]);
});

test("the webhook's address is whole, for this computer and through a tunnel", async () => {
  const project = await getProject(await newProject());
  const claim = await claimHome(() => {});
  onTestFinished(claim.release);
  claim.announce("http://127.0.0.1:4801/sign-in?token=t");
  const local = `http://127.0.0.1:4801/hooks/${project.id}`;
  expect((await viewLiveSettings(project)).webhookAt).toEqual({ local, outside: null });
  setOutsideAddress("https://shop.example");
  expect((await viewLiveSettings(project)).webhookAt).toEqual({
    local,
    outside: `https://shop.example/hooks/${project.id}`,
  });
});
