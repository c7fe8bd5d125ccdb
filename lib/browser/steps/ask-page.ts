import type { CDPSession, Page } from "playwright-core";
import { penKit } from "../pictures/in-page-pen";
import { domKit } from "./in-page/dom";
import { handsKit } from "./in-page/hands";
import { namesKit } from "./in-page/names";
import { pixelsKit } from "./in-page/pixels";
import { sightKit } from "./in-page/sight";
import { surveyKit } from "./in-page/take-survey";

type Kit = ReturnType<typeof surveyKit> &
  Omit<ReturnType<typeof sightKit>, "search"> &
  ReturnType<typeof handsKit> &
  ReturnType<typeof pixelsKit> &
  ReturnType<typeof penKit>;

/** Each kit travels as its own source text, so it may use its arguments and the browser's globals, and import only types. */
const kitSource = `() => {
  const dom = (${domKit})(), names = (${namesKit})(dom), eyes = (${sightKit})(dom, names);
  return { ...eyes, ...(${surveyKit})(dom, names), ...(${handsKit})(dom, names, eyes), ...(${pixelsKit})(), ...(${penKit})(dom) };
}`;

const sessions = new WeakMap<Page, Promise<{ session: CDPSession; frameId: string }>>();

/** Runs in a world of its own, where the app cannot swap the functions that measure it, as it could with `page.evaluate`. */
export async function askPage<Name extends keyof Kit>(
  page: Page,
  name: Name,
  ...values: Parameters<Kit[Name]>
): Promise<Awaited<ReturnType<Kit[Name]>>> {
  const opening = sessions.get(page) ?? openSession(page);
  sessions.set(page, opening);
  const { session, frameId } = await opening;
  const world = await session.send("Page.createIsolatedWorld", { frameId, worldName: "wheelhouse" });
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression: `(${answer})(${kitSource}, ${JSON.stringify([name, values])})`,
    contextId: world.executionContextId,
    awaitPromise: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return JSON.parse(result.value)[0];
}

/** Runs in the page. No element's id can shadow a symbol, and one string crosses far faster than thousands of objects. */
async function answer(makeKit: () => Kit, [name, values]: [keyof Kit, unknown[]]): Promise<string> {
  const world = globalThis as unknown as Record<symbol, Kit | undefined>;
  const kit = world[Symbol.for("kit")] ?? makeKit();
  world[Symbol.for("kit")] = kit;
  return JSON.stringify([await Reflect.apply(kit[name], null, values)]);
}

async function openSession(page: Page): Promise<{ session: CDPSession; frameId: string }> {
  const session = await page.context().newCDPSession(page);
  return { session, frameId: (await session.send("Page.getFrameTree")).frameTree.frame.id };
}
