import { statSync } from "node:fs";

/** `files` are those that the tool takes settings from, whether or not they exist. None when it gave no answer. */
export type Answered<Answer> = { answer: Answer; files: string[] };

/** Starting npm or Python is slow, so an answer stands until a variable or one of the tool's files changes. */
export function rememberAnswer<Answer>(ask: () => Promise<Answered<Answer>>, unrelated: RegExp): () => Promise<Answer> {
  let last: { variables: string; asked: Promise<Answered<Answer> & { stamps: string | null }> } | undefined;

  const askAndStamp = async (): Promise<Answered<Answer> & { stamps: string | null }> => {
    const began = Date.now();
    const { answer, files } = await ask();
    // A file that was saved while the tool ran may have been read before or after.
    const isSettled = files.length > 0 && files.every((file) => (statOf(file)?.changed ?? 0) <= began);
    return { answer, files, stamps: isSettled ? stampsOf(files) : null };
  };

  return async () => {
    const variables = JSON.stringify(
      Object.entries(process.env)
        .filter(([name]) => !unrelated.test(name))
        .sort(),
    );
    if (last?.variables === variables) {
      const { answer, files, stamps } = await last.asked;
      if (stamps === stampsOf(files)) return answer;
    }
    last = { variables, asked: askAndStamp() };
    return (await last.asked).answer;
  };
}

function stampsOf(files: string[]): string {
  return JSON.stringify(files.map(statOf));
}

function statOf(file: string): { changed: number; size: number; inode: number } | null {
  try {
    const stats = statSync(file);
    return stats.isFile() ? { changed: stats.ctimeMs, size: stats.size, inode: stats.ino } : null;
  } catch {
    return null;
  }
}
