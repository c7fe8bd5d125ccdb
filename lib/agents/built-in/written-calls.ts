import { parse } from "jsonc-parser";
import { z } from "zod";

export type WrittenCall = { toolName: string; input: unknown };

const callSchema = z.object({ name: z.string(), arguments: z.looseObject({}) });

/**
 * Small models write their calls as text, in a form that their server does not pick up. Only a reply that opens with one
 * counts, so that a call which is merely quoted is never run. Of a reply that was cut off, the last call is left out.
 */
export function readWrittenCalls(reply: string, { cutOff }: { cutOff: boolean }): WrittenCall[] {
  const json = reply.replace(/^\s*(<tool_call>|```(json)?)?\s*/, "");
  if (!/^[[{]/.test(json)) return [];
  const written: unknown[] = [parse(json)].flat();
  return (cutOff ? written.slice(0, -1) : written).flatMap((each) => {
    const call = callSchema.safeParse(each).data;
    return call ? { toolName: call.name, input: call.arguments } : [];
  });
}
