export type Import = {
  /** As written: `./basket.js`, `node:fs`, `..models`. */
  specifier: string;
  /** What it takes, by the names that the other file gives: `default` and `*` too. Empty when it only runs the file. */
  names: string[];
  line: number;
  /** `load`: as the file loads. `later`: in a function, or by `import()`. `types`: never at run time. */
  when: "load" | "later" | "types";
  /** `export … from`. */
  passesOn?: boolean;
};

/** `to` is the project's file that it leads to, and null for a package, a built-in or a path that is not there. */
export type ResolvedImport = Import & { from: string; to: string | null };
