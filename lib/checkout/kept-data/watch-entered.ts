import { createHash } from "node:crypto";
import { fail, ok, type Result } from "../../domain/problem";
import { mostKeptMegabytes } from "../../domain/projects/kept-data";
import { isEmpty, packKept, TooMuchData } from "./kept-data";
import type { AppStores } from "./open-stores";

/** Only for a later start to read. Null while the owner has entered nothing that the copy did not start with. */
export type Entered = { bytes: Uint8Array; digest: string } | null;

/** Gives a call that says what has been entered by now. It reads the stores only when one was written. */
export async function watchEntered(stores: AppStores, hasKeptData: boolean): Promise<() => Promise<Result<Entered>>> {
  const pack = async (): Promise<Entered> => {
    const data = await stores.read();
    const bytes = isEmpty(data) ? null : await packKept(data);
    return bytes && { bytes, digest: createHash("sha256").update(bytes).digest("hex") };
  };
  let last = { mark: await stores.mark(), found: ok<Entered>(null) };
  let atStart = hasKeptData ? (await pack().catch(() => null))?.digest : undefined;

  return async () => {
    try {
      const mark = await stores.mark();
      if (mark === last.mark) return last.found;
      const entered = await pack().catch((error: unknown) => {
        // It stays too much until something is written, and is slow to read.
        if (error instanceof TooMuchData) last = { mark, found: couldNotRead(error) };
        throw error;
      });
      // Once it has differed, going back to how it was is a change too.
      if (entered?.digest !== atStart) atStart = undefined;
      last = { mark, found: ok(atStart ? null : entered) };
      return last.found;
    } catch (error) {
      return couldNotRead(error);
    }
  };
}

export function couldNotRead(error: unknown): Result<never> {
  if (error instanceof TooMuchData)
    return fail(
      `This copy holds more than the ${mostKeptMegabytes} MB that we can keep.`,
      "What was kept before is safe. Delete large files in the copy, or use smaller ones.",
    );
  return fail("We could not read what you last entered in this copy.", "What was kept before is safe.", {
    details: String(error),
  });
}
