import { expect, test } from "vitest";
import { namedBuilder } from "./named-builder";

test.each([
  [{ agent: "copilot" }, "knows no agent"],
  [{ agent: "opencode" }, "model's name is missing"],
  [{ agent: "OpenCode", model: "gpt" }, "needs two parts"],
  [{ agent: "claude", "agent-command": "x" }, "names the whole builder"],
  [{ "agent-command": " " }, "is empty"],
])("%j is refused", (flags, cause) => {
  expect(namedBuilder(flags).problem.cause).toContain(cause);
});
