import { type HeldBack, inOrderOfRisk, isAllowed } from "../../model/held-back";
import { fail, ok, type Result } from "../../model/problem";
import { redact } from "../../words/redact";
import { git, gitFrom, tryGit } from "../../workspace/git";
import { type BlobAt, blobsVersion, gitVersion, type Version } from "../../workspace/version";
import { privacyJudge } from "./find-private";
import { readFiles } from "./read-files";

type Push = { folder: string; remote: string; commit: string; env: Record<string, string | undefined> };

/** The private files, of any commit, that a push would send and that the other side does not have yet. */
export async function findFirstSent(push: Push): Promise<Result<HeldBack[]>> {
  const { folder, commit } = push;
  const theirs = await remoteTips(push);
  if (!theirs.ok) return theirs;
  const input = [commit, ...theirs.value.map((tip) => `^${tip}`)].join("\n");
  const log = ["log", "--stdin", "--raw", "--root", "-c", "-z", "--no-renames", "--no-abbrev", "--format="];
  const [changes, commits] = await Promise.all([
    git(folder, log, { input }),
    git(folder, ["rev-list", "--stdin", "--boundary"], { input }),
  ]);
  const written = [...changes.matchAll(/:+(?:\d{6} )*?(\d{6}) (?:\w{40,64} )*(\w{40,64}) [A-Z]+\0([^\0]+)\0/g)];
  const blobs = written.flatMap(([, mode = "", id = "", path = ""]) =>
    mode.startsWith("100") ? { mode, id, path } : [],
  );

  const judge = await privacyJudge("host");
  const found = new Map<string, HeldBack[]>();
  for (const round of onePerPath(blobs))
    for await (const file of readFiles(await blobsVersion(folder, round))) {
      const held = judge(file);
      if (held) found.set(file.path, [...(found.get(file.path) ?? []), held]);
    }
  // What they have already is not sent for the first time: an edit beside an old key sends no key.
  const bases: Version[] = [];
  for (const [, base = ""] of found.size > 0 ? commits.matchAll(/^-(\w+)$/gm) : [])
    bases.push(await gitVersion(folder, base));
  const known: HeldBack[] = [];
  for (const base of bases)
    for await (const file of readFiles(base, [...found.keys()])) known.push(...[judge(file) ?? []].flat());
  return ok(inOrderOfRisk([...found.values()].flat().filter((held) => !isAllowed(held, known))));
}

/** Asked of the other side itself, since what git remembers of a name may be of another address. */
async function remoteTips({ folder, remote, env }: Push): Promise<Result<string[]>> {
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
  const refs = new Map([...listed.stdout.matchAll(/^(\w+)\t([^\n^]+)$/gm)].map(([, id = "", name = ""]) => [id, name]));
  const here = async (): Promise<string[]> => {
    const answers = await git(folder, ["cat-file", "--batch-check"], { input: [...refs.keys(), ""].join("\n") });
    return [...answers.matchAll(/^(\w+) (commit|tag) /gm)].map(([, id = ""]) => id);
  };
  const known = new Set(refs.size > 0 ? await here() : []);
  const lacking = [...refs].flatMap(([id, name]) => (known.has(id) ? [] : name));
  if (lacking.length === 0) return ok([...known]);
  // Only objects come, and no branch moves. Should it fail, more is taken for unsent, which is the safe side.
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--refmap=", "--stdin", "--", address];
  await gitFrom(folder, fetch, { ...options, input: lacking.join("\n") });
  return ok(await here());
}

/** A version has one file at a path, so a file that changed ten times takes ten. */
function onePerPath(blobs: BlobAt[]): BlobAt[][] {
  const rounds: BlobAt[][] = [];
  const seen = new Map<string, Set<string>>();
  for (const blob of blobs) {
    const ids = seen.get(blob.path) ?? new Set();
    if (ids.has(blob.id)) continue;
    rounds[ids.size] ??= [];
    rounds[ids.size]?.push(blob);
    seen.set(blob.path, ids.add(blob.id));
  }
  return rounds;
}
