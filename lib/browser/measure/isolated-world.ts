import type { CDPSession } from "playwright-core";
import { installHelpers } from "./in-page/helpers";
import type { PageHelpers } from "./types";

/** It shares the page's document but none of its globals, so the page cannot bend what is measured there. */
export type World = {
  /** `work` is sent as text, so it can use nothing from outside itself. */
  run: <Value, Given = undefined>(
    work: (helpers: PageHelpers, given: Given) => Value | Promise<Value>,
    given?: Given,
  ) => Promise<Value>;
  load: (script: string) => Promise<void>;
  /** For work that is made of several functions. The expression may use `helpers`. */
  evaluate: <Value>(expression: string) => Promise<Value>;
};

/** It lasts until the page moves on to another document. */
export async function openWorld(session: CDPSession): Promise<World> {
  const { frameTree } = await session.send("Page.getFrameTree");
  const made = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id, worldName: "measure" });
  const evaluate = async <Value>(expression: string): Promise<Value> => {
    const { result, exceptionDetails: thrown } = await session.send("Runtime.evaluate", {
      expression,
      contextId: made.executionContextId,
      awaitPromise: true,
      returnByValue: true,
    });
    if (thrown) throw new Error(thrown.exception?.description ?? thrown.text);
    return result.value;
  };
  await evaluate(`var helpers = (${installHelpers})();`);
  return {
    evaluate,
    run: (work, given) => evaluate(`(${work})(helpers, ${JSON.stringify(given)})`),
    load: (script) => evaluate(`${script}\n;0`),
  };
}
