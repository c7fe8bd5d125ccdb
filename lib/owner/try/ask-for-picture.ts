import { limits } from "../../domain/goals/limits";
import type { Screen } from "../../domain/picture";
import { fail, ok, type Result } from "../../domain/problem";
import type { PreviewPlace } from "../../domain/projects/preview";
import { findPreview } from "../../store/projects/previews";
import { tooLong } from "../../wording/typed/too-long";
import { askWorker } from "../ask-worker";
import { actOnCopy } from "./act-on-copy";

export const copyNotRunning = fail("The copy of your app is not running.", "Start it, then ask for the picture again.");

export async function askForPicture(place: PreviewPlace, typed: string, screen: Screen): Promise<Result> {
  const preview = await findPreview(place);
  if (preview?.state.kind !== "live") return copyNotRunning;
  const page = readPage(typed, preview.state.url);
  if (!page.ok) return page;
  return actOnCopy(place, "photo", () =>
    askWorker({ kind: "preview-picture", run: preview.run, page: page.value, screen }),
  );
}

/** A path, with or without its first slash, or a whole address from the tab that shows the copy. */
export function readPage(typed: string, copyUrl: string): Result<string> {
  const text = typed.trim().replace(/^["'“‘]|["'”’]$/g, "");
  if (text.length > limits.pageCharacters) return tooLong("The address", limits.pageCharacters);
  if (/^((the )?home( ?page)?)?$/i.test(text)) return ok("/");
  const copy = new URL(copyUrl);
  // Some browsers show the copy at `localhost`.
  const named = text.replace(new RegExp(`^(http://)?localhost:${copy.port}\\b`), copy.host);
  const address = named.startsWith(copy.host) ? `${copy.protocol}//${named}` : named;
  const url = URL.parse(address, copy.origin);
  if (url?.origin !== copy.origin || url.pathname.startsWith("//") || /^www\./i.test(text))
    return fail("That is not a page of this copy.", "Type only the end of the address, such as /basket.");
  return ok(url.pathname + url.search + url.hash);
}
