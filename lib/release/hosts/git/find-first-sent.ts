import { goesIfNamed, type HeldBack, inOrderOfRisk, isAllowed } from "../../../domain/live/held-back";
import { git } from "../../../git/git";
import { type BlobAt, blobsVersion, gitVersion, type Version } from "../../../git/version";
import { chooseFiles } from "../../online/choose-files";
import { type Audience, privacyJudge } from "../../online/find-private";
import { readFiles } from "../../online/read-files";

/** The private files, of any commit, that a push would send to a side that has `theirs`, and not those files yet. */
export async function findFirstSent(
  folder: string,
  commit: string,
  theirs: Map<string, string>,
  audience: Audience,
): Promise<HeldBack[]> {
  const input = [commit, ...[...theirs.values()].map((tip) => `^${tip}`)].join("\n");
  const log = ["log", "--stdin", "--raw", "--root", "-c", "-z", "--no-renames", "--no-abbrev", "--format="];
  const [changes, commits] = await Promise.all([
    git(folder, log, { input }),
    git(folder, ["rev-list", "--stdin", "--boundary"], { input }),
  ]);
  const written = [...changes.matchAll(/:+(?:\d{6} )*?(\d{6}) (?:\w{40,64} )*(\w{40,64}) [A-Z]+\0([^\0]+)\0/g)];
  const blobs = written.flatMap(([, mode = "", id = "", path = ""]) =>
    mode.startsWith("100") ? { mode, id, path } : [],
  );

  const judge = await privacyJudge(audience);
  const found = new Map<string, HeldBack[]>();
  for (const round of onePerPath(blobs))
    for await (const file of readFiles(await blobsVersion(folder, round))) {
      const held = judge(file);
      if (held) found.set(file.path, [...(found.get(file.path) ?? []), held]);
    }
  if ([...found.values()].flat().some(({ why }) => goesIfNamed(why))) {
    const newest = await gitVersion(folder, commit);
    const going = new Set((await chooseFiles(newest, audience, [])).files);
    // A document that has left the site was most likely on it once, as last year's menu was.
    const isFine = (file: string, { why }: HeldBack): boolean =>
      goesIfNamed(why) && (going.has(file) || (why === "unused" && !newest.files.has(file)));
    for (const [file, held] of found) if (held.every((each) => isFine(file, each))) found.delete(file);
  }
  // What they have already is not sent for the first time: an edit beside an old key sends no key.
  const bases: Version[] = [];
  for (const [, base = ""] of found.size > 0 ? commits.matchAll(/^-(\w+)$/gm) : [])
    bases.push(await gitVersion(folder, base));
  const known: HeldBack[] = [];
  for (const base of bases)
    for await (const file of readFiles(base, [...found.keys()])) known.push(...[judge(file) ?? []].flat());
  return inOrderOfRisk([...found.values()].flat().filter((held) => !isAllowed(held, known)));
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
