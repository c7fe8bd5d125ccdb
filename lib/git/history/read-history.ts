import { ourEmail, tryGit } from "../git";

export type PastCommit = { id: string; parents: string[]; at: Date; author: string; ours: boolean; subject: string };

type Wanted = { tip: string; after?: string; files?: string[]; most: number };

const format = "--format=%H%x1f%P%x1f%ct%x1f%ae%x1f%an%x1f%s";
const mostFiles = 100;

/** Newest first, and never a parent before its child. Null when git cannot read the folder or a revision. */
export async function readHistory(
  folder: string,
  { tip, after, files = [], most }: Wanted,
): Promise<PastCommit[] | null> {
  // The owner's settings may ask for signatures, another encoding, or to follow a renamed file.
  const plain = ["--no-show-signature", "--no-follow", "--encoding=UTF-8", "--date-order", "-z", format];
  const range = after ? [tip, `^${after}`] : [tip];
  const log = await tryGit(folder, ["log", ...plain, `-${most}`, ...range, "--", ...files.slice(0, mostFiles)]);
  return log.exitCode === 0 ? log.stdout.split("\0").filter(Boolean).map(readCommit) : null;
}

function readCommit(entry: string): PastCommit {
  const [id = "", parents = "", seconds, email, author = "", ...subject] = entry.split("\x1f");
  return {
    id,
    parents: parents.split(" ").filter(Boolean),
    at: new Date(Number(seconds) * 1000),
    author,
    ours: email === ourEmail,
    subject: subject.join(" "),
  };
}
