import { defaultAtOnce } from "../../domain/goals/loop-design";

let limit: number = defaultAtOnce;
let taken = 0;
const line: (() => void)[] = [];

/** One limit for all of this process's goals and tasks. A place is taken for one step, so goals take turns. */
export function setPlaceLimit(amount: number): void {
  limit = amount;
  admit();
}

/** Never ahead of anyone who is in line. */
export function takeFreePlace(): boolean {
  if (taken >= limit || line.length > 0) return false;
  taken++;
  return true;
}

/** Settles with a place taken. Once `signal` fires it takes one at once, over the limit, for the caller to wind up in. */
export function waitForPlace(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const enter = (): void => {
      signal.removeEventListener("abort", enter);
      line.splice(line.indexOf(enter), 1);
      taken++;
      resolve();
    };
    line.push(enter);
    if (signal.aborted) return enter();
    signal.addEventListener("abort", enter);
    admit();
  });
}

export function givePlaceBack(): void {
  taken--;
  admit();
}

function admit(): void {
  while (taken < limit && line[0]) line[0]();
}
