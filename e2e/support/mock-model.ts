import { borrowMockServer } from "./borrow-mock-server";

/** A string is sent as it is, in place of JSON. */
export type Call = [tool: string, input: object | string];
/** Tool calls, plain words, or an HTTP error. `retryAfter` is in seconds, and goes with a 429. */
export type Reply = Call[] | string | { status: number; message?: string; retryAfter?: number };

export type Turn = {
  brief: string;
  /** Counts this role's turns, from 1. */
  turn: number;
  /** What the tools have answered so far in this turn. */
  results: string[];
  /** How many pictures came with the brief. */
  pictures: number;
};
type Part = Reply | ((turn: Turn) => Reply | Promise<Reply>);

/** The first four are the architect's jobs. */
export type Script = Partial<
  Record<
    | "draft"
    | "plan"
    | "approach"
    | "answer"
    | "set-up"
    | "tester"
    | "implementer"
    | "reviewer"
    | "architecture-critic"
    | "visual-qa",
    Part
  >
>;

/** What the server says that a call used. It is asked once the reply is chosen. */
type TokenCount = (job: string, characters: [read: number, written: number]) => [input: number, output: number];

export const finish = (answer: object = {}): Call => ["finish", { summary: "Done.", ...answer }];
export const run = (command: string): Call => ["run_command", { command }];
export const write = (path: string, content: string): Call => ["write_file", { path, content }];

/** The tester's calls for checks that are files, each run by `program`. */
export function checkFiles(program: string, files: { criterion: number; file: string; content: string }[]): Call[] {
  const checks = files.map(({ criterion, file }) => ({ criterion, file, command: `${program} ${file}` }));
  return [...files.map(({ file, content }) => write(file, content)), finish({ checks })];
}

const roleLine = /(?:^|\n|>)Role: (\S+)/;

const cleanReview = [finish({ findings: [] })];
const unscripted: Record<string, Reply> = {
  "connection-test": [finish()],
  reviewer: cleanReview,
  "architecture-critic": cleanReview,
  "visual-qa": cleanReview,
};

/**
 * A model server on loopback that speaks the OpenAI, Anthropic and Google protocols, and answers from a script.
 * With `key`, any other key gets 401. `script` can be changed while it runs, and `seen` holds every request.
 */
export async function startMockModel(script: Script = {}, { key }: { key?: string } = {}) {
  let countTokens: TokenCount = () => [1000, 100];
  const { server, origin, giveBack } = await borrowMockServer(key);
  const seen: (Turn & {
    job: string;
    model: string;
    system: string;
    tools: string[];
    toolChoice: unknown;
    format: unknown;
  })[] = [];
  const turns: Record<string, number> = {};

  server.addFixture({
    match: { predicate: () => true },
    response: async ({ model, messages, tools = [], tool_choice: toolChoice, response_format: format }) => {
      const texts = (role: string) =>
        messages.filter((message) => message.role === role).map(({ content }) => textOf(content));
      const system = texts("system").join("\n");
      // Through an agent the role comes in the prompt, after whatever the agent puts first.
      const prompt = texts("user").find((text) => roleLine.test(text));
      const [brief = ""] = roleLine.test(system) ? texts("user") : [prompt];
      const role = roleLine.exec(`${system}\n${brief}`)?.[1] ?? "";
      const job = role === "architect" ? architectsJob(brief) : role;
      if (texts("assistant").length === 0) turns[job] = (turns[job] ?? 0) + 1;
      const parts = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
      const pictures = parts.filter(({ type }) => type === "image_url").length;
      const turn = { brief, turn: turns[job] ?? 1, results: texts("tool"), pictures };
      seen.push({ ...turn, job, model, system, toolChoice, format, tools: tools.map((tool) => tool.function.name) });

      const part = script[job as keyof Script] ?? unscripted[job] ?? `No script for ${job}.`;
      // An agent asks once more after `finish`.
      const isOver = !roleLine.test(system) && turn.results.some((result) => result.includes("Received."));
      const reply = isOver ? "Done." : typeof part === "function" ? await part(turn) : part;
      const [input, output] = countTokens(job, [
        JSON.stringify([messages, tools]).length,
        JSON.stringify(reply).length,
      ]);
      const usage = {
        prompt_tokens: input,
        completion_tokens: output,
        input_tokens: input,
        output_tokens: output,
        promptTokenCount: input,
        candidatesTokenCount: output,
      };
      if (typeof reply === "string") return { content: reply, usage };
      if ("status" in reply) {
        const { message = "Scripted failure", ...failure } = reply;
        return { ...failure, error: { message } };
      }
      return {
        toolCalls: reply.map(([name, input]) => ({
          name:
            tools.find((tool) => new RegExp(`wheelhouse_+(app_)?${name}$`).test(tool.function.name))?.function.name ??
            name,
          arguments: typeof input === "string" ? input : JSON.stringify(input),
        })),
        usage,
        finishReason: "stop",
      };
    },
  });
  /** The last request of a role. */
  const latest = (job: string) => seen.findLast((request) => request.job === job);
  const reportTokens = (count: TokenCount) => {
    countTokens = count;
  };
  return { origin, url: `${origin}/v1`, script, seen, latest, reportTokens, stop: giveBack };
}

function architectsJob(brief: string): string {
  const job = /^## Your job\n(\w+)/m.exec(brief)?.[1] ?? "";
  return { Draft: "draft", Choose: "approach", Answer: "answer" }[job] ?? "plan";
}

function textOf(content: string | { text?: string }[] | null): string {
  return typeof content === "string" ? content : (content ?? []).map(({ text }) => text ?? "").join("");
}
