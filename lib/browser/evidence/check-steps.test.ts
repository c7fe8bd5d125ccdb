import { expect, test } from "vitest";
import { saysSentOn } from "../../domain/goals/words/says-kept";
import { usePageServer } from "../fixtures/page-server";
import { enteredAndNamed } from "../grammar/entered-texts";
import { readSteps } from "../grammar/read-steps";
import { checkSteps } from "./check-steps";

const siteOf = usePageServer();

async function check(script, order, route) {
  const page = `<!doctype html><h1>Notes</h1><label>Note <input></label><label>Phone <input id="phone"></label><button>Save</button><p></p>
    <script>const [box, said] = [document.querySelector("input"), document.querySelector("p")];
    document.querySelector("button").onclick = async () => { ${script}; said.textContent = "Saved" }</script>`;
  const steps = ["Open /", 'Type "Buy milk" into "Note"', 'Click "Save"', 'See "Saved"'];
  const visited = await siteOf({ "/": page }).visit((visit) => {
    const newPage = async (screen) => {
      const tab = await visit.newPage(screen);
      if (route) await tab.route("https://*.example.test/**", route);
      return tab;
    };
    return checkSteps({ ...visit, newPage }, { steps, ...order }, { account: null });
  });
  return visited.value;
}

const post = 'await fetch("https://forms.example.test/", { method: "POST", body: box.value }).catch(() => {})';
const mustKeep = true;

test("saved means that what was typed reached a store, and the run says which", async () => {
  expect(await check("localStorage.note = box.value", { mustKeep })).toMatchObject({
    outcome: "green",
    keptIn: "browser",
  });
  const accept = (route) => route.fulfill({ headers: { "access-control-allow-origin": "*" } });
  expect(await check(post, { mustKeep }, accept)).toMatchObject({ outcome: "green", keptIn: "service" });
});

test("a page that says saved fails if it stored something else, or only until the tab closes", async () => {
  expect(await check("localStorage.hasNote = true; sessionStorage.note = box.value", { mustKeep })).toMatchObject({
    outcome: "red",
    stoppedAt: { step: 4, sentence: "The page looks right, but “Buy milk” was not stored or sent anywhere." },
  });
});

test("what is to be sent to the owner must leave the browser", async () => {
  const mustSend = saysSentOn("Feedback is sent to me");
  expect(await check("localStorage.note = box.value", { mustKeep, mustSend })).toMatchObject({
    outcome: "red",
    stoppedAt: { sentence: expect.stringContaining("never left") },
  });
  expect(saysSentOn("A message that is sent shows in the chat")).toBe(false);
});

test("a field that the criterion names must itself be stored, and a phone number may be laid out anew", async () => {
  const steps = ['Type "Buy milk" into "Note"', 'Type "555 010 0199" into "Phone"', 'Click "Save"', 'See "Saved"'];
  const mustHold = enteredAndNamed("An order is saved with its phone number.", readSteps(steps).steps);
  const order = { steps: ["Open /", ...steps], mustKeep, mustHold };
  expect((await check("localStorage.note = box.value", order)).stoppedAt.sentence).toContain("“555 010 0199” was not");
  expect(await check("localStorage.phone = phone.value.replaceAll(' ', '-')", order)).toMatchObject({
    outcome: "green",
    keptIn: "browser",
  });
});

test("a field that stays in the browser is told, though a later one is sent on", async () => {
  const steps = [
    "Open /",
    'Type "Buy milk" into "Note"',
    'Type "5550100199" into "Phone"',
    'Click "Save"',
    'See "Saved"',
  ];
  const script = `localStorage.note = box.value; ${post.replace("box.value", "phone.value")}`;
  const accept = (route) => route.fulfill({ headers: { "access-control-allow-origin": "*" } });
  const run = await check(script, { steps, mustKeep, mustHold: ["Buy milk", "5550100199"] }, accept);
  expect(run).toMatchObject({ outcome: "green", keptIn: "browser" });
});

test("with nothing typed, a session's cookie is no store, and a request that leaves no trace is told as that", async () => {
  const order = { steps: ["Open /", 'Click "Save"', 'See "Saved"'], mustKeep };
  expect((await check('document.cookie = "session=2"', order)).outcome).toBe("red");
  expect(await check('await fetch("/", { method: "POST" })', order)).toMatchObject({ keptIn: "unseen" });
});

test("a host that was asked for data and not reached is noted, and a replay has a picture for each step", async () => {
  const run = await check(post, { withReplay: true }, (route) => route.abort("connectionrefused"));
  expect(run).toMatchObject({ outcome: "green", unreached: ["forms.example.test"] });
  expect(new Set(run.replay.map(({ base64 }) => base64)).size).toBe(4);
  expect(run.replay.at(-1)).toBe(run.picture);
});
