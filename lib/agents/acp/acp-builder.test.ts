import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { scriptedAgentCommand } from "../../../e2e/support/agents";
import { finish, startMockModel } from "../../../e2e/support/mock-model";
import { descendantsOf } from "../../../e2e/support/processes";
import { defineTool } from "../tools/tool";
import { createToolbox } from "../tools/toolbox";
import { acpBuilder } from "./acp-builder";
import { commandAgent } from "./agent";

const look = ["look", {}];
const patient = { startMs: 30_000, stepMs: 30_000, partingMs: 15_000 };

async function work(implementer, { fault, command, patience = patient, whileLooking, ...meter } = {}) {
  const model = await startMockModel({ implementer });
  onTestFinished(model.stop);
  const [usage, looks] = [[], []];
  const run = async () => {
    await whileLooking?.();
    return `Look ${looks.push(1)}. ${"x".repeat(4000)}`;
  };
  const tool = defineTool({ name: "look", description: "Looks.", input: z.object({}), run });
  const toolbox = createToolbox({ checkout: {}, turn: {} }, [tool], { input: z.object({ summary: z.string() }) });
  const agent = commandAgent(command ?? scriptedAgentCommand(model.url, fault), "/");
  const before = (await descendantsOf(process.pid)).map(({ pid }) => pid);
  const result = await acpBuilder(
    agent,
    patience,
  )({
    role: "implementer",
    instructions: "Role: implementer",
    brief: "Do it.",
    toolbox,
    mayCall: async () => true,
    waitOut: async () => false,
    onUsage: async (more) => void usage.push(more),
    ...meter,
  });
  const isStray = ({ pid, command }) => !before.includes(pid) && !command.startsWith("ps ");
  expect((await descendantsOf(process.pid)).filter(isStray)).toEqual([]);
  return { result, answer: toolbox.answer(), usage, looks: looks.length, seen: model.seen };
}

const lookThenFinish = ({ results }) => (results.length === 0 ? [look] : [finish()]);

test("the prompt opens with the role, tools answer over MCP, and the agent's own count is kept", async () => {
  const { result, answer, usage, seen } = await work(lookThenFinish, { fault: "greets" });
  expect([result.ok, answer]).toEqual([true, { summary: "Done." }]);
  expect(seen[0]).toMatchObject({ brief: "Role: implementer\n\nDo it.", tools: ["look", "finish"] });
  expect(seen[1].results[0]).toMatch(/^Look 1\./);
  expect(usage).toEqual([expect.objectContaining({ calls: 3, inputTokens: 3000, outputTokens: 300, cost: null })]);
  expect(usage[0].estimated).toBeUndefined();
});

test("an agent that reports no tokens has them counted for it, and they are marked as ours", async () => {
  const [usage] = (await work(lookThenFinish, { fault: "no-usage" })).usage;
  // The look's 4,000 characters are read by two calls.
  expect(usage).toMatchObject({ calls: 3, estimated: true });
  expect(usage.inputTokens).toBeGreaterThan(2000);
  expect(usage.inputTokens).toBeLessThan(2600);
});

test("a cap is met within a turn, long before the agent would report", async () => {
  const { result, looks } = await work([look], {
    mayCall: async (unreported) => (unreported?.inputTokens ?? 0) < 5000,
  });
  expect([result.ok, looks]).toEqual([true, 4]);
});

test("a request to use a tool of its own is turned down", async () => {
  const own = ["echo wheelhouse__look", {}];
  const { seen } = await work(({ results }) => (results.length === 0 ? [own] : [finish()]));
  expect(seen[1].results).toEqual(["Permission: reject_once"]);
});

test("an agent that ends without finish is told so, and may still hand in its answer", async () => {
  const replies = [[look], "All done!", [finish()]];
  expect((await work(() => replies.shift())).answer).toEqual({ summary: "Done." });
});

test("one that never stops calling tools is cut off", async () => {
  expect(await work([look])).toMatchObject({ result: { ok: true }, answer: null, looks: 120 });
});

test("a slow tool of ours is not taken for the agent's silence", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const whileLooking = () => vi.advanceTimersByTimeAsync(patient.stepMs * 2);
  expect((await work(lookThenFinish, { whileLooking })).answer).toEqual({ summary: "Done." });
});

test("a limit is waited out, and the turn starts again", async () => {
  const replies = [{ status: 429 }, [finish()]];
  const waitOut = vi.fn(async () => true);
  expect((await work(() => replies.shift(), { waitOut })).answer).toEqual({ summary: "Done." });
  expect(waitOut.mock.calls).toEqual([[{ kind: "limit", retryAfterMs: null }]]);
});

test("a stop ends the agent at once, and is no fault of its", async () => {
  const { result } = await work([], { fault: "hang", signal: AbortSignal.timeout(1000) });
  expect(result.ok).toBe(true);
});

const brief = { ...patient, startMs: 500 };

test.each([
  ["is missing", { command: "no-such-agent --acp" }, "is not installed", "no-such-agent"],
  ["is signed out", { fault: "signed-out" }, "is not signed in", "Authentication required"],
  ["crashes", { fault: "crash" }, "closed in the middle", "code 3"],
  ["dies at the start", { command: "echo 'No licence' >&2; exit 1" }, "closed in the middle", "No licence"],
  ["never says a word", { command: "sleep 600", patience: brief }, "stopped answering", "0.5 seconds"],
  ["hangs at work", { fault: "hang", patience: { ...patient, stepMs: 500 } }, "stopped answering", "0.5 seconds"],
  ["prints without end", { command: "yes rubbish" }, "could not read", "rubbish"],
  ["prints one endless line", { command: "printf '{'; cat /dev/zero" }, "could not read", ""],
  ["prints its help", { command: "echo 'Usage: agent [--acp]'" }, "could not read", "Usage: agent"],
  ["waits at a prompt", { command: "echo 'Ready>'; sleep 600", patience: brief }, "could not read", "Ready>"],
  ["cannot use MCP", { fault: "no-mcp" }, "did not take up the tools", "I cannot."],
  ["only talks", {}, "answered in words", "I cannot."],
])("an agent that %s is told of by its cause, with one fix", async (_, options, cause, details) => {
  const { problem } = (await work("I cannot.", options)).result;
  expect(problem).toEqual({
    cause: expect.stringContaining(cause),
    next: expect.stringMatching(/\.$/),
    details: expect.stringContaining(details),
  });
});
