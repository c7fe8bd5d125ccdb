import path from "node:path";
import { unescape as percentDecoded } from "node:querystring";

const longestName = 300;
/** Where a script fills a number in, as in `photo-${index}.jpg` or `"photo-" + index + ".jpg"`. */
const hole = /\$\{[^}]*\}|\{\{[^}]*\}\}|["']\s*\+[^+]{1,40}\+\s*["']/g;

export type Naming = { read: (text: string) => void; named: Set<string> };

/**
 * Finds which of the `candidates` some texts name. A name with no folder before it counts only if none of the `others` has it,
 * so that a page's own `photo.jpg` does not let out an upload of that name.
 */
export function findNamed(candidates: string[], others: string[]): Naming {
  const nameOf = (file: string): string => path.posix.basename(file).normalize();
  const taken = new Set(others.map(nameOf));
  const byName = new Map<string, string[]>();
  for (const file of candidates)
    for (const name of new Set([nameOf(file), nameOf(file).replace(/(?<!\d)\d{1,3}(?=\D*\.\w+$)/, "\0")]))
      if (!byName.get(name)?.push(file)) byName.set(name, [file]);
  const endings = new Set(
    candidates.map((file) => path.posix.extname(file).slice(1)).filter((each) => /^\w+$/.test(each)),
  );
  const ending = new RegExp(`\\.(?:${[...endings].join("|")})(?!\\w)`, "g");

  const named = new Set<string>();
  const read = (text: string): void => {
    for (const { 0: found, index } of endings.size > 0 ? text.matchAll(ending) : []) {
      const written = text.slice(Math.max(0, index - longestName), index + found.length);
      const lead = percentDecoded(written).replaceAll("&amp;", "&").replace(hole, "\0").normalize();
      const slash = Math.max(lead.lastIndexOf("/"), lead.lastIndexOf("\\"));
      const folderText = lead.slice(0, Math.max(slash, 0)).replace(/\\$/, "");
      for (let at = slash + 1; at < lead.length; at++) {
        if (at > slash + 1 && !/[\s"'`(=,>[]/.test(lead.charAt(at - 1))) continue;
        const name = lead.slice(at);
        const hasFolder = slash >= 0 && at === slash + 1 && /[\p{L}\p{N}_]$/u.test(folderText);
        for (const file of byName.get(name) ?? []) {
          const parent = path.posix.basename(path.posix.dirname(file)).normalize();
          const fits = hasFolder
            ? parent === "." || folderText.endsWith(parent)
            : !name.includes("\0") && !taken.has(name);
          if (fits) named.add(file);
        }
      }
    }
  };
  return { read, named };
}
