import { expect, test } from "vitest";
import { readWrittenCalls } from "./written-calls";

const call = '{"name": "read_file", "arguments": {"path": "a.js"}}';
const read = { toolName: "read_file", input: { path: "a.js" } };

test.each([
  [call, false, [read]],
  [`<tool_call>[${call}, ${call}]</tool_call>`, false, [read, read]],
  [`\n\`\`\`json\n${call}\n\`\`\``, false, [read]],
  [`<tool_call>[${call}, {"name": "write_file", "arguments": {"path": "b.js", "content": "half a`, true, [read]],
  [`The file says: ${call}`, false, []],
  ['{"name": "Bakery", "version": "1"}', false, []],
  ["", false, []],
])("%j", (reply, cutOff, expected) => {
  expect(readWrittenCalls(reply, { cutOff })).toEqual(expected);
});
