import type { SgNode } from "@ast-grep/napi";
import { field, partsOf } from "../tree-nodes";
import { argumentsOf, type Call } from "./calls";
import { is, ofKind } from "./nodes";
import { perFile } from "./per-file";
import type { View } from "./view";

/** What each imported name stands for: `axios`, `https.get`, `urllib.request.urlopen`. */
export const importsOf = perFile((view) => new Map(view.isPython ? pythonImports(view) : scriptImports(view)));

/** The callee with its first name spelled as the library has it. Null when that name is not imported. */
export function importedCallee(view: View, { callee }: Call): string | null {
  const [first = ""] = /^[\w$]+/.exec(callee) ?? [];
  const source = importsOf(view).get(first);
  return source === undefined ? null : source + callee.slice(first.length);
}

function scriptImports(view: View): [string, string][] {
  const moduleOf = (text: SgNode | null | undefined): string =>
    (text?.text() ?? "").replace(/^["'`](node:|npm:)?|["'`]$/g, "");
  const imported = ofKind(view.root, "import_statement").flatMap((statement) => {
    const source = moduleOf(field(statement, "source"));
    return ofKind(statement, "identifier").map((name): [string, string] => {
      const original = is(name.parent(), /^import_specifier$/) ? field(name.parent(), "name")?.text() : null;
      return [name.text(), original && original !== "default" ? `${source}.${original}` : source];
    });
  });
  const requires = view.file.text.includes("require") ? view.calls().filter(({ callee }) => callee === "require") : [];
  const required = requires.flatMap((call): [string, string][] => {
    const [source, parent] = [moduleOf(argumentsOf(call)[0]), call.node.parent()];
    const target = field(/\.default$/.test(parent?.text() ?? "") ? parent?.parent() : parent, "name");
    if (is(target, /^identifier$/)) return [[target?.text() ?? "", source]];
    return partsOf(target).map((part) => [
      (field(part, "value") ?? part).text(),
      `${source}.${(field(part, "key") ?? part).text()}`,
    ]);
  });
  return [...imported, ...required];
}

function pythonImports({ root }: View): [string, string][] {
  return ofKind(root, "import_statement", "import_from_statement").flatMap((statement) => {
    const from = field(statement, "module_name")?.text();
    return partsOf(statement)
      .slice(from ? 1 : 0)
      .map((part): [string, string] => {
        const [name, alias] = [(field(part, "name") ?? part).text(), field(part, "alias")?.text()];
        if (from) return [alias ?? name, `${from}.${name}`];
        const [top = name] = name.split(".");
        return alias ? [alias, name] : [top, top];
      });
  });
}
