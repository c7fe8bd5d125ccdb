import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { providers } from "../../components/builder/runners";
import { storedProjects } from "../../e2e/support/stored-project";
import { priceNameOf } from "../domain/builders/builder";
import { cautiousPrice, costAt } from "../domain/builders/price";
import { spendCapReached } from "../domain/builders/spending";
import { countedCost } from "../domain/builders/usage";
import { defaultLoopDesign } from "../domain/goals/loop-design";
import { givePrice } from "../owner/goals/give-price";
import { getGoal, insertGoal } from "../store/goals/goals";
import { spendSentence } from "../wording/goals/spend";
import { builtInBuilder } from "./built-in/built-in-builder";
import { goalLedger } from "./ledger";
import { createMeter } from "./meter";
import { chargeFor } from "./price-usage";

const newProject = storedProjects();

/** `answer` gives a request's body, or a status and a body. */
async function serve(answer, { provider = "compatible", model = "mystery" } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(await json(request));
    const given = [await answer(requests.at(-1), requests.length)].flat();
    response.writeHead(given.length > 1 ? given[0] : 200, { "content-type": "application/json" });
    response.end(JSON.stringify(given.at(-1)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close().closeAllConnections());
  return { requests, connection: { provider, model, baseUrl: `http://127.0.0.1:${server.address().port}/v1` } };
}

const calling = (name, written) => ({
  choices: [{ message: { tool_calls: [{ id: "1", type: "function", function: { name, arguments: "{}" } }] } }],
  usage: written && { prompt_tokens: 50, completion_tokens: written },
});

async function work({ connection }, { limits, signal, ledgerOf = goalLedger } = {}) {
  const { id } = await insertGoal(await newProject(), { text: "Rye", design: { ...defaultLoopDesign, ...limits } });
  const { capMet, ...meter } = createMeter(ledgerOf(id));
  let isFinished = false;
  const toolbox = {
    tools: ["look", "finish"].map((name) => ({ name, description: name, input: z.object({}) })),
    correct: String,
    beginReply: () => {},
    isFinished: () => isFinished,
    call: async (name) => {
      isFinished = name === "finish";
      return "Seen.";
    },
  };
  const assignment = { role: "implementer", instructions: "Role: implementer", brief: "Do it.", toolbox, signal };
  const result = await builtInBuilder(connection, "key")({ ...assignment, ...meter }).catch((error) => error);
  return { result, cap: capMet()?.cap, goal: await getGoal(id) };
}

test.each(Object.entries(providers).flatMap(([provider, { models }]) => models.map((model) => [model, provider])))(
  "%s, which Settings suggests, has a price, and the cautious one is higher",
  (model, provider) => {
    const charge = chargeFor({ provider, model, baseUrl: null }, { input: 100_000, output: 10_000 });
    expect(charge.cost).toBeGreaterThan(0);
    expect(charge.cost).toBeLessThan(costAt(cautiousPrice, charge));
  },
);

test.each([
  [{ maxDollars: 1 }, "money"],
  [{ maxTokens: 20_000 }, "tokens"],
])("a model that writes all that it may stays within %j from its first call", async (limits, expected) => {
  const server = await serve(({ max_tokens = 128_000 }) => calling("look", max_tokens));
  const { cap, goal } = await work(server, { limits });

  expect([cap, server.requests.length, goal.usage.cost]).toEqual([expected, 1, null]);
  expect(countedCost(goal.usage)).toBeGreaterThan(0.9);
  expect(countedCost(goal.usage)).toBeLessThanOrEqual(goal.design.maxDollars);
  expect(goal.usage.inputTokens + goal.usage.outputTokens).toBeLessThanOrEqual(goal.design.maxTokens);
});

test("a call that the limit cannot pay for is not made, until the owner says that it is free", async () => {
  const server = await serve(() => calling("finish", 10));
  const { cap, goal } = await work(server, { limits: { maxDollars: 0.01 } });
  expect([cap, spendCapReached(goal), server.requests]).toEqual(["money", "money", []]);

  await givePrice(priceNameOf(server.connection), { input: "0", output: "free" });
  expect(spendCapReached(await getGoal(goal.id))).toBeNull();
  expect((await work(server, { limits: { maxDollars: 0.01 } })).goal.usage).toMatchObject({ calls: 1, cost: 0 });
});

test("a bound above what the model can write is dropped, and the refusal costs nothing", async () => {
  const tooHigh = [400, { error: { message: "max_tokens is too large" } }];
  const server = await serve(({ max_tokens }, n) => (max_tokens ? tooHigh : calling(n < 3 ? "look" : "finish", 10)));
  const { goal } = await work(server, { limits: { maxDollars: 5 } });
  expect([server.requests.length, goal.usage.calls, goal.usage.inputTokens]).toEqual([3, 2, 100]);

  const refused = await work(await serve(() => [401, { error: { message: "No" } }]));
  expect(spendSentence(refused.goal.usage)).toBe("You spent nothing.");
});

test("a call is counted when it reports no tokens, is cut off, or cannot be written down afterwards", async () => {
  const silent = await work(await serve(() => calling("finish")));

  const stop = new AbortController();
  const cutOff = await work(await serve(() => new Promise(() => stop.abort())), { signal: stop.signal });

  let isFull = false;
  const fillsTheDisk = await serve(() => {
    isFull = true;
    return calling("look", 10);
  });
  const ledgerOf = (id) => ({
    ...goalLedger(id),
    record: (...usage) => (isFull ? Promise.reject(new Error("SQLITE_FULL")) : goalLedger(id).record(...usage)),
  });
  const unwritten = await work(fillsTheDisk, { ledgerOf });

  expect(fillsTheDisk.requests).toHaveLength(1);
  for (const { goal } of [silent, cutOff, unwritten]) {
    expect(goal.usage.calls).toBe(1);
    expect(countedCost(goal.usage)).toBeGreaterThan(0);
    expect(spendSentence(goal.usage)).toContain("Our estimate is");
  }
});

test("OpenAI is told to store nothing, so its reasoning and calls go back whole and not by reference", async () => {
  const answer = (_, n) => ({
    id: `resp_${n}`,
    created_at: 1,
    model: "gpt-6.1-sol",
    output: [
      { type: "reasoning", id: `rs_${n}`, encrypted_content: "sealed", summary: [] },
      { type: "function_call", id: `fc_${n}`, call_id: `call_${n}`, name: n < 2 ? "look" : "finish", arguments: "{}" },
    ],
    usage: { input_tokens: 50, output_tokens: 10 },
  });
  const server = await serve(answer, { provider: "openai", model: "gpt-6.1-sol" });
  expect((await work(server)).result.ok).toBe(true);

  const sent = { store: false, include: ["reasoning.encrypted_content"] };
  expect(server.requests).toMatchObject([sent, sent]);
  expect(server.requests[1].input.filter(({ type }) => type && type !== "message")).toMatchObject([
    { type: "reasoning", encrypted_content: "sealed" },
    { type: "function_call", call_id: "call_1", name: "look" },
    { type: "function_call_output", call_id: "call_1" },
  ]);
});
