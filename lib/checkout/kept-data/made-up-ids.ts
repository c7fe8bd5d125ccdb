const uuid = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const longWord = /[a-z\d]{13,}/gi;
const time = /\d{4}-\d\d-\d\d[T ][\d:.]+/g;
const passwordHash = /\$\w+\$[^"]{20,}/g;
const previewHost = /try-[\da-f]{24}\.localhost:\d+/g;

/** Sample data gets new ids, times and hashes at each start. Without them, it can be known again. */
export function withoutChance(value: unknown): string {
  return (JSON.stringify(value) ?? "")
    .replace(uuid, "*")
    .replace(time, "*")
    .replace(passwordHash, "*")
    .replace(longWord, (word) => (/\d/.test(word) ? "*" : word));
}

export function idsIn(text: string): string[] {
  return [...(text.match(uuid) ?? []), ...(text.match(longWord) ?? []).filter((word) => /\d/.test(word))];
}

/** Puts what an earlier copy stored in this one's terms: the ids of its sample data, and its own address. */
export type Renamer = { learn: (old: string, now: string) => void; inText: (text: string) => string };

export function renamerFor(host: string): Renamer {
  const ids = new Map<string, string>();
  const swap = (id: string): string => ids.get(id) ?? id;
  return {
    learn: (old, now) => void ids.set(old, now),
    inText: (text) => ids.get(text) ?? text.replace(previewHost, host).replace(uuid, swap).replace(longWord, swap),
  };
}
