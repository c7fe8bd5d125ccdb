import { createServer } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { finish, startMockModel } from "../../../e2e/support/mock-model";
import { tryModel } from "../try-builder";
import { builtInBuilder } from "./built-in-builder";

async function mockModel(script, options) {
  const model = await startMockModel(script, options);
  onTestFinished(model.stop);
  return model;
}

async function work(connection, key = "right-key") {
  const calls = [];
  const usage = [];
  const result = await builtInBuilder(
    connection,
    key,
  )({
    mayCall: async () => true,
    waitOut: async () => false,
    role: "implementer",
    instructions: "Role: implementer",
    brief: "Do it.",
    onUsage: async (more) => void usage.push(more),
    toolbox: {
      tools: ["read_file", "finish"].map((name) => ({
        name,
        description: name,
        input: z.object({ path: z.string().nullish() }),
      })),
      correct: (slip) => slip,
      beginReply: () => {},
      isFinished: () => calls.includes("finish"),
      call: async (name) => {
        calls.push(name);
        return "the file's text";
      },
    },
  });
  return { result, calls, usage };
}

const compatible = (baseUrl) => ({ provider: "compatible", model: "local", baseUrl });

describe.each([
  ["anthropic", "claude-sonnet-4-5", "/v1", 0.0045],
  ["openai", "gpt-4.1", "/v1", 0.0028],
  ["google", "gemini-2.5-flash", "/v1beta", 0.00055],
  ["compatible", "gpt-4.1", "/v1", null],
])("%s", (provider, name, path, cost) => {
  test("carries a tool's answer back, and prices the call", async () => {
    const implementer = ({ results }) => (results.length === 0 ? [["read_file", { path: "a" }]] : [finish()]);
    const model = await mockModel({ implementer }, { key: "right-key" });
    const { result, calls, usage } = await work({ provider, model: name, baseUrl: model.origin + path });

    expect(result.ok).toBe(true);
    expect(calls).toEqual(["read_file", "finish"]);
    expect(model.seen[1].results[0]).toContain("the file's text");
    expect(usage[0]).toEqual({
      calls: 1,
      inputTokens: 1000,
      outputTokens: 100,
      cost: cost && expect.closeTo(cost, 6),
      charges: [expect.objectContaining({ priceName: expect.stringContaining(`${name} at 127.0.0.1:`) })],
      models: [{ asked: name, answered: name, quick: false }],
    });
  });

  test("the connection test passes with the right key, and a key in the environment does not stand in for it", async () => {
    const model = await mockModel({}, { key: "right-key" });
    const connection = { provider, model: name, baseUrl: model.origin + path };
    for (const variable of ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"])
      vi.stubEnv(variable, "right-key");
    onTestFinished(() => void vi.unstubAllEnvs());

    expect((await tryModel(connection, "right-key")).ok).toBe(true);
    expect((await tryModel(connection, "wrong-key")).problem.cause).toBe(
      "The builder's service did not accept the key.",
    );
    expect((await tryModel(connection, undefined)).ok).toBe(false);
  });
});

test.each([
  [404, "has no such model"],
  [429, "hit a limit"],
  [529, "down or too busy"],
  [400, "turned our request down"],
])("status %i is told as %j, without the key", async (status, cause) => {
  const model = await mockModel({ implementer: { status, message: "Bad key right-key" } });
  const { problem } = (await work(compatible(model.url))).result;
  expect(problem).toMatchObject({ cause: expect.stringContaining(cause), details: `HTTP ${status}: Bad key [key]` });
});

test("a server that answers with a web page, and one that is down, each get their cause", async () => {
  const server = createServer((_, response) => response.end("<html>Welcome</html>"));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const connection = compatible(`http://127.0.0.1:${server.address().port}/v1`);
  expect((await work(connection)).result.problem.cause).toBe("The builder sent an answer that we could not read.");

  server.closeAllConnections();
  await new Promise((closed) => server.close(closed));
  expect((await work(connection)).result.problem.cause).toBe("We could not reach the builder.");
});

test("an unknown tool is left to the toolbox, and a model that never finishes is cut off", async () => {
  const model = await mockModel({
    implementer: [
      ["no_such_tool", {}],
      ["read_file", {}],
    ],
  });
  const { result, calls } = await work(compatible(model.url));
  expect(result.ok).toBe(true);
  expect(calls).toEqual(Array(40).fill(["no_such_tool", "read_file"]).flat());
  expect(model.seen[1].results).toHaveLength(2);
});
