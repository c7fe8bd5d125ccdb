import { z } from "zod";
import { type Failure, fail, ok, type Result } from "../../domain/problem";
import type { GitHub } from "./find-github";

export type PullRequest = { title: string; text: string; head: string; base: string };

/** GitHub refuses a body of more than 65,536 characters. */
const longestText = 60_000;
const pullSchema = z.object({ number: z.number(), html_url: z.url({ protocol: /^https?$/ }) });

/** Gives its address. One that is open for that branch already gets the new text, so this is safe to repeat. */
export async function openPullRequest(
  github: GitHub,
  key: string,
  { title, text, head, base }: PullRequest,
): Promise<Result<string>> {
  const ask = (method: string, path: string, body?: object): Promise<Response> =>
    fetch(`${github.api}/repos/${github.repository}/pulls${path}`, {
      method,
      headers: {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${key}`,
        "content-type": "application/json",
        "user-agent": "Wheelhouse",
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(20_000),
    });
  try {
    const owner = github.repository.split("/")[0];
    const listed = await ask("GET", `?${new URLSearchParams({ state: "open", head: `${owner}:${head}`, base })}`);
    if (!listed.ok) return await explain(listed);
    const [open] = pullSchema.array().parse(await listed.json());
    const body = fenced(text);
    const made = await (open
      ? ask("PATCH", `/${open.number}`, { body })
      : ask("POST", "", { title, body, head, base }));
    return made.ok ? ok(pullSchema.parse(await made.json()).html_url) : await explain(made);
  } catch (error) {
    const details = String(Object(error).cause ?? error).replaceAll(key, "[key]");
    return fail("We sent the work, but could not reach GitHub to ask for a review.", "Try again in a minute.", {
      details,
    });
  }
}

/** Inside a fence, nothing in the report can name a person, close an issue or load a picture. */
function fenced(report: string): string {
  const text = report.length > longestText ? `${report.slice(0, longestText)}…` : report;
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

async function explain(response: Response): Promise<Failure> {
  const details = `${response.status} ${(await response.text()).slice(0, 1000)}`;
  const { status, headers } = response;
  if (status >= 500 || status === 429 || headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0")
    return fail("We sent the work, but GitHub is too busy to ask for a review.", "Try again in a few minutes.", {
      details,
    });
  if (status === 422)
    return fail(
      "We sent the work, but GitHub would not open a review of it.",
      "It may have this work already. The details say why.",
      { details },
    );
  return fail(
    "We sent the work, but GitHub did not accept your key.",
    "Make a new key that may write to this project.",
    { details },
  );
}
