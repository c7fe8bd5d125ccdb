import { hash } from "node:crypto";
import path from "node:path";
import { isForTests } from "../../analysis/secrets/place-of";
import { isLockfile, isPrivateFile } from "../../domain/file-kinds";
import type { Clues } from "../../domain/live/version-signs";
import { gitList } from "../../git/git";
import { gitVersion, type Version } from "../../git/version";
import { readFiles } from "../online/read-files";
import { mostBytes } from "../site/fetch-page";
import { phrasesIn } from "./phrases";

/** Exactly what the site should serve, where we know that. `root` is where its unbuilt files lie in the app. */
export type Expected = { version: Version; files: string[]; root: string | null };

const mostFiles = 60;
const mostSources = 400;
/** The host reads these, or runs them, and never serves them as they are. */
const notServed = /(^|\/)(\.|_(redirects|headers)$|CNAME$|vercel\.json$|web\.config$|(404|50\d)\.html$)|\.php$|^api\//;

/** What tells `commit` apart from the `earlier` versions that the site may be serving. With none, all of it is news. */
export async function findClues(
  folder: string,
  commit: string,
  earlier: string[],
  expected: Expected | null,
): Promise<Clues> {
  const [now, olds, lately] = await Promise.all([
    gitVersion(folder, commit),
    Promise.all([...new Set(earlier)].map((each) => gitVersion(folder, each))),
    gitList(folder, ["log", "-z", "--name-only", "--format=", "--max-count=20", commit]),
  ]);
  const differs = (old: Version, file: string): boolean => old.files.get(file)?.id !== now.files.get(file)?.id;
  const paths = [...new Set([...lately, ...[now, ...olds].flatMap(({ files }) => [...files.keys()])])];
  const touched = paths.filter((file) => olds.length === 0 || olds.some((old) => differs(old, file)));
  const sources = touched
    .filter((file) => !isLockfile(file) && !isPrivateFile(file) && !isForTests(file))
    .slice(0, mostSources);
  const [present, ...past] = await Promise.all([now, ...olds].map((version) => phrasesOf(version, sources)));
  const changed = new Set(olds.length > 0 ? touched.filter((file) => olds.every((old) => differs(old, file))) : []);
  return {
    commit,
    isRepeat: touched.length === 0,
    files: expected ? await pickFiles(expected, touched, changed, now) : [],
    added: [...(present ?? [])].filter((phrase) => past.length === 0 || past.some((old) => !old.has(phrase))),
    removed: past.flatMap((old) => [...old].filter((phrase) => !present?.has(phrase))),
  };
}

async function phrasesOf(version: Version, files: string[]): Promise<Set<string>> {
  const phrases = new Set<string>();
  for await (const { text } of readFiles(version, files))
    for (const phrase of phrasesIn(text?.slice(0, 500_000) ?? "")) phrases.add(phrase);
  return phrases;
}

/** The front page, then what changed last, then pages and scripts. */
async function pickFiles(
  { version, files, root }: Expected,
  touched: string[],
  changed: Set<string>,
  now: Version,
): Promise<Clues["files"]> {
  const places = new Map(touched.map((file, place) => [path.posix.basename(file), place] as const).reverse());
  const rank = (file: string): number =>
    file === "index.html"
      ? -1
      : (places.get(path.posix.basename(file)) ?? touched.length + Number(!/\.(html?|m?js|css)$/.test(file)));
  const picked = files
    .filter((file) => !notServed.test(file) && (version.files.get(file)?.size ?? 0) <= mostBytes)
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, mostFiles);
  const inApp = (file: string): string => path.posix.join(root ?? "", file);
  const gone =
    root === null
      ? []
      : [...changed].filter((file) => !now.files.has(file) && /\.html?$/.test(file) && file.startsWith(root));
  return [
    ...(await version.read(picked)).map((bytes, index) => {
      const file = picked[index] ?? "";
      return { path: file, digest: hash("sha256", bytes), isChanged: root !== null && changed.has(inApp(file)) };
    }),
    ...gone
      .slice(0, 10)
      .map((file) => ({ path: path.posix.relative(root ?? "", file), digest: null, isChanged: true })),
  ];
}
