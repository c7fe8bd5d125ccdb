import type { OutgoingHttpHeaders } from "node:http";
import type { Send } from "../send";

/** Someone who keeps the cookies and the token that the app gives them, as a browser or its page would. */
export type Visitor = { send: Send; cookies: Map<string, string>; headers: OutgoingHttpHeaders };

export function openVisitor(send: Send): Visitor {
  const cookies = new Map<string, string>();
  const headers: OutgoingHttpHeaders = {};
  return {
    cookies,
    headers,
    send: async (request) => {
      const cookie = [...cookies].map(([name, value]) => `${name}=${value}`).join("; ");
      const answer = await send({ ...request, headers: { ...headers, ...(cookie && { cookie }), ...request.headers } });
      for (const line of answer?.cookies ?? []) {
        const [, name, value = ""] = /^([^=;]+)=([^;]*)/.exec(line) ?? [];
        if (name) cookies.set(name, value);
      }
      return answer;
    },
  };
}
