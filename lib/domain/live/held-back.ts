import { z } from "zod";

/** A file that does not go online, or that stops a release. */
export const heldBackSchema = z.object({
  /** A folder of uploads is one entry, and ends in a slash. */
  path: z.string(),
  /**
   * `people`: it lists how to reach them. `unread`: too large to look into. `papers`: named like a passport or a payslip, and
   * no page names it. `unused`: any other document that none does. `unsaved`: media that a push cannot carry. `theirs`: it lies in the served folder, and we did not put it there.
   */
  why: z.enum([
    "key",
    "settings",
    "people",
    "data",
    "papers",
    "upload",
    "unread",
    "unused",
    "link",
    "unsaved",
    "theirs",
  ]),
  /** What the owner's leave covers. A file that gains another key has another mark, and is held back again. */
  marks: z.array(z.string()),
});
export type HeldBack = z.infer<typeof heldBackSchema>;

/** A page that names such a file shows that it is meant for visitors. */
export function goesIfNamed(why: HeldBack["why"]): boolean {
  return why === "papers" || why === "upload" || why === "unused";
}

export function isAllowed({ marks }: HeldBack, allowed: HeldBack[]): boolean {
  return marks.length > 0 && marks.every((mark) => allowed.some((each) => each.marks.includes(mark)));
}

/** The gravest first, and each once. */
export function inOrderOfRisk(files: HeldBack[]): HeldBack[] {
  const rank = ({ why }: HeldBack): number => heldBackSchema.shape.why.options.indexOf(why);
  const distinct = new Map<string, HeldBack>();
  for (const file of files) {
    const marks = [...new Set([...(distinct.get(file.path)?.marks ?? []), ...file.marks])];
    distinct.set(file.path, { ...file, marks });
  }
  return [...distinct.values()].sort((one, other) => rank(one) - rank(other));
}
