// Usage: scripted-agent.mjs MODEL_URL FAULT
// A small coding agent that speaks ACP and MCP by hand, so that it shares no code with our side. It asks the mock model what to do.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [modelUrl, fault] = process.argv.slice(-2);
const signIn = `${process.env.CLAUDE_CONFIG_DIR}/.credentials.json`;
if (process.argv.includes("login")) {
  console.log("Visit:\nhttps://sign-in.invalid/oauth/authorize?state=1");
  const [code] = await once(createInterface({ input: process.stdin }), "line");
  if (code === "right#code") writeFileSync(signIn, "{}");
  process.exit(code === "right#code" ? 0 : 1);
}

function connect(input, output, handle) {
  const waiting = new Map();
  const send = (message) => output.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  createInterface({ input }).on("line", async (line) => {
    const { id, method, params, result, error } = JSON.parse(line);
    if (!method) return waiting.get(id)?.(result ?? error);
    const answer = await handle(method, params).then(
      (value) => ({ result: value }),
      (thrown) => ({ error: { code: thrown.code ?? -32603, message: thrown.message, data: thrown.data } }),
    );
    if (id !== undefined) send({ id, ...answer });
  });
  return {
    tell: (method, params) => send({ method, params }),
    ask: (method, params) =>
      new Promise((resolve) => {
        waiting.set(waiting.size + 1, resolve);
        send({ id: waiting.size, method, params });
      }),
  };
}

const never = () => new Promise(() => setInterval(() => {}, 1000));
const messages = [{ role: "system", content: `My environment: ${JSON.stringify(process.env)}` }];
let server;
let tools = [];
let cancelled = false;

async function openSession({ mcpServers: [{ command, args }] }) {
  if (fault === "signed-out" && !existsSync(signIn)) throw { code: -32000, message: "Authentication required" };
  if (fault === "no-mcp") return { sessionId: "one" };
  const { stdin, stdout } = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  server = connect(stdout, stdin, async () => ({}));
  await server.ask("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "scripted", version: "1" },
  });
  server.tell("notifications/initialized");
  ({ tools } = await server.ask("tools/list", {}));
  return { sessionId: "one" };
}

async function prompt({ sessionId, prompt: blocks }) {
  if (fault === "crash") process.exit(3);
  if (fault === "hang") return never();
  messages.push({ role: "user", content: blocks.map(({ text }) => text ?? "").join("") });
  const usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
  while (!cancelled) {
    const offered = tools.map(({ name, inputSchema }) => ({
      type: "function",
      function: { name, parameters: inputSchema },
    }));
    const response = await fetch(`${modelUrl}/chat/completions`, {
      method: "POST",
      body: JSON.stringify({ model: "scripted", messages, tools: offered }),
    });
    if (!response.ok) throw { code: response.status, message: await response.text() };
    const reply = await response.json();
    usage.inputTokens += reply.usage.prompt_tokens;
    usage.outputTokens += reply.usage.completion_tokens;
    usage.totalTokens = usage.inputTokens + usage.outputTokens;
    const { message } = reply.choices[0];
    messages.push(message);
    const content = { type: "text", text: message.content ?? "" };
    client.tell("session/update", { sessionId, update: { sessionUpdate: "agent_message_chunk", content } });
    if (!message.tool_calls) break;
    for (const { id, function: call } of message.tool_calls)
      messages.push({ role: "tool", tool_call_id: id, content: await useTool(sessionId, call) });
  }
  return { stopReason: cancelled ? "cancelled" : "end_turn", ...(fault !== "no-usage" && { usage }) };
}

/** It asks before each, as some agents do. A tool that is not ours stands for one of its own. */
async function useTool(sessionId, { name, arguments: input }) {
  const isOurs = tools.some((tool) => tool.name === name);
  const options = ["allow_always", "allow_once", "reject_once"].map((kind) => ({ kind, name: kind, optionId: kind }));
  const toolCall = { toolCallId: name, title: isOurs ? `mcp__wheelhouse__${name}` : name };
  const { outcome } = await client.ask("session/request_permission", { sessionId, toolCall, options });
  if (!isOurs || outcome.optionId !== "allow_once") return `Permission: ${outcome.optionId}`;
  return (await server.ask("tools/call", { name, arguments: JSON.parse(input) })).content[0].text;
}

if (fault === "greets") console.log("Welcome to the scripted agent!");

const client = connect(process.stdin, process.stdout, async (method, params) => {
  if (method === "initialize") return { protocolVersion: 1, agentCapabilities: {} };
  if (method === "session/new") return openSession(params);
  if (method === "session/prompt") return prompt(params);
  cancelled ||= method === "session/cancel";
});
