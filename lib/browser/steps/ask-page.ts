import type { CDPSession, Frame, Page } from "playwright-core";
import { penKit } from "../pictures/in-page-pen";
import { domKit } from "./in-page/dom";
import { factsKit } from "./in-page/facts";
import { filesKit } from "./in-page/files";
import { handsKit } from "./in-page/hands";
import { namesKit } from "./in-page/names";
import { paintKit } from "./in-page/paint";
import { pixelsKit } from "./in-page/pixels";
import { scrollingKit } from "./in-page/scrolling";
import { sightKit } from "./in-page/sight";
import { surveyKit } from "./in-page/take-survey";

type Kit = ReturnType<typeof surveyKit> &
  Omit<ReturnType<typeof sightKit>, "search"> &
  ReturnType<typeof handsKit> &
  ReturnType<typeof filesKit> &
  ReturnType<typeof factsKit> &
  ReturnType<typeof paintKit> &
  ReturnType<typeof pixelsKit> &
  ReturnType<typeof scrollingKit> &
  ReturnType<typeof penKit>;

/** Each kit travels as its own source text, so it may use its arguments and the browser's globals, and import only types. */
const kitSource = `() => {
  const dom = (${domKit})(), names = (${namesKit})(dom), eyes = (${sightKit})(dom, names);
  return { ...eyes, ...(${surveyKit})(dom, names), ...(${handsKit})(dom, names, eyes), ...(${pixelsKit})(), ...(${penKit})(dom), ...(${scrollingKit})(dom),
    ...(${filesKit})(dom), ...(${factsKit})(dom), ...(${paintKit})(dom) };
}`;

const sessions = new WeakMap<Page, Promise<{ session: CDPSession; frameId: string }>>();

/** Runs in a world of its own, where the app cannot swap the functions that measure it, as it could with `page.evaluate`. */
export async function askPage<Name extends keyof Kit>(
  page: Page,
  name: Name,
  ...values: Parameters<Kit[Name]>
): Promise<Awaited<ReturnType<Kit[Name]>>> {
  const { session, contextId } = await enterWorld(page);
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression: `(${answer})(${kitSource}, ${JSON.stringify([name, values])})`,
    contextId,
    awaitPromise: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return JSON.parse(result.value)[0];
}

/** The same, inside a frame from another origin. This runs in that frame's own world. */
export async function askFrame<Name extends keyof Kit>(
  frame: Frame,
  name: Name,
  ...values: Parameters<Kit[Name]>
): Promise<Awaited<ReturnType<Kit[Name]>>> {
  return JSON.parse(await frame.evaluate<string>(`(${answer})(${kitSource}, ${JSON.stringify([name, values])})`))[0];
}

/** Lets later surveys into closed shadow roots, which only the browser can find. Gives whether there are any. */
export async function openClosedRoots(page: Page): Promise<boolean> {
  const { session, contextId } = await enterWorld(page);
  const { documents, strings } = await session.send("DOMSnapshot.captureSnapshot", { computedStyles: [] });
  const inside = documents.flatMap(({ nodes: { shadowRootType, backendNodeId = [] } }) =>
    (shadowRootType?.index ?? []).flatMap((node, at) =>
      strings[shadowRootType?.value[at] ?? -1] === "closed" ? (backendNodeId[node] ?? []) : [],
    ),
  );
  const functionDeclaration = 'function () { globalThis[Symbol.for("kit")].enterRootOf(this) }';
  // A node may have gone since, or belong to another origin.
  await Promise.allSettled(
    inside.map(async (backendNodeId) => {
      const { object } = await session.send("DOM.resolveNode", { backendNodeId, executionContextId: contextId });
      await session.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
    }),
  );
  return inside.length > 0;
}

async function enterWorld(page: Page): Promise<{ session: CDPSession; contextId: number }> {
  const opening = sessions.get(page) ?? openSession(page);
  sessions.set(page, opening);
  const { session, frameId } = await opening;
  const world = await session.send("Page.createIsolatedWorld", { frameId, worldName: "wheelhouse" });
  return { session, contextId: world.executionContextId };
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
