import type { Code } from "../code/code";
import { folderOf, foldersAbove, inFolder } from "./folders";
import type { Import, ResolvedImport } from "./types";

/** Names that projects often give to a file of their own, while `import` still means Python's. */
const standard =
  /^(abc|asyncio|calendar|collections|copy|csv|dataclasses|datetime|decimal|email|enum|html|http|io|json|logging|math|os|queue|random|re|secrets|socket|ssl|statistics|string|sys|time|token|types|typing|uuid|warnings)$/;

/** `from a import b, c` can lead to several files, as each name may be a module. */
export function resolvePython(code: Code, from: string, written: Import): ResolvedImport[] {
  const link = (to: string | null, names: string[]): ResolvedImport => ({
    ...written,
    names,
    from,
    to: to === from ? null : to,
  });
  for (const place of placesFor(code, from, written.specifier)) {
    const module = moduleAt(code, place);
    const inner = written.names.map((name) => ({ name, file: moduleAt(code, inFolder(place, name)) }));
    if (!module && !inner.some(({ file }) => file)) continue;
    const rest = inner.filter(({ file }) => !file).map(({ name }) => name);
    const links = inner.flatMap(({ name, file }) =>
      file ? [{ ...link(file, []), specifier: joined(written, name) }] : [],
    );
    return rest.length > 0 || links.length === 0 ? [...links, link(module, rest)] : links;
  }
  return [link(null, written.names)];
}

function joined({ specifier }: Import, name: string): string {
  return specifier.endsWith(".") ? specifier + name : `${specifier}.${name}`;
}

function placesFor(code: Code, from: string, specifier: string): string[] {
  const parts = specifier.split(".").filter(Boolean);
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  if (dots > 0) return [inFolder(folderOf(from), "../".repeat(dots - 1), ...parts)];
  if (standard.test(parts[0] ?? "")) return [];
  const roots = foldersAbove(from).filter(
    (folder) => folder === "" || !code.files.has(inFolder(folder, "__init__.py")),
  );
  return [...roots, ...roots.map((root) => inFolder(root, "src"))].map((root) => inFolder(root, ...parts));
}

function moduleAt(code: Code, place: string): string | null {
  return [inFolder(place, "__init__.py"), `${place}.py`].find((file) => code.files.has(file)) ?? null;
}
