import { fail, ok, type Result } from "../../../domain/problem";
import { redact } from "../../../domain/secrets/redact";
import { git, gitFrom, tryGit } from "../../../git/git";

export type Push = { folder: string; remote: string; env: Record<string, string | undefined> };

/**
 * The other side's branches and tags by their full names, as far as we have their commits or can fetch them. It is asked itself,
 * since what git remembers of a name may be of another address.
 */
export async function readRemote({ folder, remote, env }: Push): Promise<Result<Map<string, string>>> {
  const address = (await tryGit(folder, ["remote", "get-url", "--push", "--", remote])).stdout.trim() || remote;
  const options = { env: { ...env, GIT_SSH_COMMAND: env.GIT_SSH_COMMAND ?? "ssh -o BatchMode=yes" } };
  const listed = await gitFrom(folder, ["ls-remote", "--heads", "--tags", "--", address], options);
  if (listed.exitCode !== 0)
    return fail(
      "We could not reach the place that your app is sent to.",
      "Check its address, and that this computer may sign in there.",
      {
        details: redact(listed.stderr.trim()),
      },
    );
  const refs = [...listed.stdout.matchAll(/^(\w+)\t([^\n^]+)$/gm)].map(([, id = "", name = ""]) => [name, id] as const);
  const here = async (): Promise<Map<string, string>> => {
    const input = refs.map(([, id]) => `${id}\n`).join("");
    const answers = input && (await git(folder, ["cat-file", "--batch-check"], { input }));
    const known = new Set([...answers.matchAll(/^(\w+) (commit|tag) /gm)].map(([, id]) => id));
    return new Map(refs.filter(([, id]) => known.has(id)));
  };
  const known = await here();
  const lacking = refs.flatMap(([name]) => (known.has(name) ? [] : name));
  if (lacking.length === 0) return ok(known);
  // Only objects come, and no branch moves. Should it fail, more is taken for unsent, which is the safe side.
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--refmap=", "--stdin", "--", address];
  await gitFrom(folder, fetch, { ...options, input: lacking.join("\n") });
  return ok(await here());
}
