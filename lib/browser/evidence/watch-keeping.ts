import type { Page } from "playwright-core";
import type { CheckRun } from "../../domain/goals/criterion";
import { quoted } from "../../wording/count";
import type { TypedEntry } from "../grammar/entered-texts";
import type { StepsRun } from "../steps/run-steps";
import type { StepObserver } from "../steps/step-observer";
import type { PageWatch } from "../steps/watch";
import { isCheck } from "../verbs";
import type { Visit } from "../visit";
import { showsAfresh } from "./shows-afresh";
import type { RequestWatch } from "./watch-requests";

type Place = NonNullable<CheckRun["keptIn"]>;
type Traces = Record<"database" | "files" | "browser", { wasWritten: boolean; holdsText: boolean }>;

const lastingFirst = ["database", "files", "browser"] as const;

/** Follows the entries into the app's stores, where any one will do. `verdict` is for steps that have passed. */
export function watchKeeping(
  visit: Visit,
  { entries, from, lastStep }: { entries: TypedEntry[]; from: number; lastStep: number },
  { writes }: RequestWatch,
  { reachesOutside }: { reachesOutside: boolean },
): { observer: StepObserver; verdict: () => Promise<Partial<StepsRun>> } {
  const texts = entries.flatMap(({ spellings }) => spellings);
  const holdsText = (content: string): boolean =>
    texts.some((text) => [text, JSON.stringify(text).slice(1, -1)].some((it) => content.includes(it.toLowerCase())));
  let started: { read: () => Promise<Traces>; watch: PageWatch } | undefined;
  let keptIn: Place | undefined;

  const start = async (watch: PageWatch): Promise<void> => {
    const stored = (): Promise<string> => browserStorage(watch.page, texts.length > 0);
    const [onServer, inBrowser] = await Promise.all([visit.watchStores?.(texts), stored()]);
    const untouched = { wasWritten: false, holdsText: false };
    writes.length = 0;
    const read = async (): Promise<Traces> => {
      const [server, now] = await Promise.all([onServer?.(), stored()]);
      const browser = { wasWritten: now !== inBrowser, holdsText: now !== inBrowser && holdsText(now) };
      return { database: untouched, files: untouched, ...server, browser };
    };
    started = { read, watch };
  };
  const placeNow = (traces: Traces): Place | undefined => {
    // A development server writes files of its own as it shows pages.
    const wasAsked = (place: Place): boolean => place !== "files" || writes.length > 0;
    const found = lastingFirst.find((place) =>
      texts.length > 0 ? traces[place].holdsText : traces[place].wasWritten && wasAsked(place),
    );
    const wasSent = writes.some(({ isOutside, body }) => isOutside && (texts.length === 0 || holdsText(body)));
    return wasSent && (found ?? "browser") === "browser" ? "service" : found;
  };

  return {
    observer: {
      // A check that begins with an action has no page yet, and opening the home page may itself store something.
      before: async ({ index, watch }) => (index === from ? start(watch) : undefined),
      async after({ step }, outcome) {
        // A later step may remove it again. What is only in the browser may yet be sent on.
        if (started && outcome.ok && isCheck(step) && (keptIn ?? "browser") === "browser")
          keptIn = placeNow(await started.read()) ?? keptIn;
      },
    },
    async verdict() {
      if (keptIn || !started) return keptIn ? { keptIn } : {};
      const traces = await started.read();
      keptIn = placeNow(traces);
      if (keptIn) return { keptIn };
      // A store may hold it in a form that we cannot read, such as a signed cookie.
      if (texts.length > 0 && (await showsAfresh(started.watch, texts)))
        return { keptIn: lastingFirst.find((place) => traces[place].wasWritten) ?? "memory" };
      const wasTaken = writes.some(({ body }) => texts.length === 0 || (reachesOutside && holdsText(body)));
      return wasTaken ? { keptIn: "unseen" } : notKept(lastStep, entries[0]?.text);
    },
  };
}

/** What outlasts the tab, in small letters. A session's cookie changes with each message that a server shows, so that alone tells nothing. */
async function browserStorage(page: Page, withSession: boolean): Promise<string> {
  const { cookies, origins } = await page.context().storageState({ indexedDB: true });
  const values = cookies
    .filter(({ expires }) => withSession || expires > 0)
    .map(({ name, value }) => `${name} ${new URLSearchParams(`value=${value}`).get("value")}`);
  const stored = origins.flatMap(({ localStorage, ...rest }) => [
    ...localStorage.map(({ name, value }) => `${name} ${value}`),
    JSON.stringify(Reflect.get(rest, "indexedDB") ?? []),
  ]);
  return [...values, ...stored.filter((each) => each !== "[]")].join("\n").toLowerCase();
}

function notKept(step: number, text: string | undefined): Partial<StepsRun> {
  const sentence = `The page looks right, but ${text ? `${quoted(text)} was not` : "nothing was"} stored or sent anywhere.`;
  const excerpt = `Every step passed, but the criterion says that something is kept, booked or sent, and ${text ? `what was typed (${JSON.stringify(text)}) reached` : "nothing reached"} no database, file, lasting browser storage or service. Store it for real.`;
  return { outcome: "red", keptIn: "nowhere", stoppedAt: { step, sentence, suggestion: null }, excerpt };
}

export function notSent(step: number): Partial<StepsRun> {
  const sentence = "The page looks right, but what was entered never left the visitor’s browser.";
  const excerpt =
    "Every step passed, but the criterion says that something is sent to someone, and it reached only browser storage. Send it to a server or a service.";
  return { outcome: "red", keptIn: "nowhere", stoppedAt: { step, sentence, suggestion: null }, excerpt };
}
