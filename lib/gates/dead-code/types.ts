/** Something that the change brought in. `name` is the path for a file. */
export type AddedCode = { kind: "file" | "export" | "package"; file: string; name: string; line: number | null };

/** `doubtDetail` says why it may be in use after all. Without one it is certain. */
export type Unused = AddedCode & { doubtDetail?: string };
