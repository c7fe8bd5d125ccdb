import { APICallError } from "ai";

/** No model writes more in one reply, so a higher bound would only be refused. */
const longestReplyTokens = 128_000;

/** Asks with a bound on the reply's length. Undefined leaves the length to the model. */
export type Bounded = <Reply>(room: number, ask: (bound: number | undefined) => Promise<Reply>) => Promise<Reply>;

/** A service refuses a bound that is above what its model can write. The model's own then holds, and is the tighter. */
export function boundReplies(): Bounded {
  let sentBelow = longestReplyTokens;
  return async (room, ask) => {
    if (room >= sentBelow) return ask(undefined);
    try {
      return await ask(room);
    } catch (error) {
      if (!mayRefuseBound(error)) throw error;
      const reply = await ask(undefined);
      sentBelow = room / 2;
      return reply;
    }
  };
}

/** No service has a code for this. Each words it in its own way, and all of them speak of tokens. */
function mayRefuseBound(error: unknown): boolean {
  if (!APICallError.isInstance(error)) return false;
  return [400, 413, 422].includes(error.statusCode ?? 0) && /token/i.test(error.responseBody ?? "");
}
