import type { SgNode } from "@ast-grep/napi";
import { type ParseError, parse as parseJson } from "jsonc-parser";
import type { SourceFile } from "../code/source-file";

/** Stands for what only running the file would tell. In an object, it is also the value of the key `...`. */
export const unknown = Symbol("unknown");

export function holdsUnknown(value: unknown): boolean {
  return value === unknown || (typeof value === "object" && value !== null && Object.values(value).some(holdsUnknown));
}

/** A file of settings in JSON, YAML or JavaScript. A script is never run: its export is read as far as it is spelled out. */
export async function readLiteral(file: SourceFile): Promise<unknown> {
  try {
    if (file.language === "script") return exportOf(file.tree());
    const errors: ParseError[] = [];
    const json = parseJson(file.text, errors, { allowTrailingComma: true });
    if (errors.length === 0) return json;
    return /\.jsonc?$/.test(file.path) ? unknown : (await import("yaml")).parse(file.text, { logLevel: "error" });
  } catch {
    return unknown;
  }
}

type Reading = { constants: Map<string, SgNode | null>; stepsLeft: number };

function exportOf(root: SgNode): unknown {
  const statements = root.children();
  const declarators = statements
    .map((statement) => statement.field("declaration") ?? statement)
    .flatMap((statement) => (statement.child(0)?.text() === "const" ? partsOf(statement) : []));
  const constants = new Map(declarators.map((each) => [each.field("name")?.text() ?? "", each.field("value")]));
  const exported = statements
    .map((statement) => {
      if (statement.kind() === "export_statement") return statement.field("value");
      const assignment = statement.child(0);
      return assignment?.field("left")?.text() === "module.exports" ? assignment.field("right") : null;
    })
    .findLast(Boolean);
  return evaluate(exported, { constants, stepsLeft: 50_000 });
}

function evaluate(node: SgNode | null | undefined, reading: Reading): unknown {
  if (!node || reading.stepsLeft-- <= 0) return unknown;
  switch (node.kind()) {
    case "string":
    case "template_string":
      return textOf(node);
    case "number":
    case "true":
    case "false":
    case "null":
      return node.kind() === "number" ? Number(node.text()) : JSON.parse(node.text());
    case "identifier":
    case "shorthand_property_identifier":
      return evaluate(reading.constants.get(node.text()), reading);
    case "parenthesized_expression":
    case "as_expression":
    case "satisfies_expression":
      return evaluate(partsOf(node)[0], reading);
    case "array":
      return itemsOf(node, reading);
    case "object":
      return Object.fromEntries(partsOf(node).flatMap((part) => entriesOf(part, reading)));
    case "call_expression":
      // These only join their arguments into one list.
      return /^(defineConfig|\w+\.config)$/.test(node.field("function")?.text() ?? "")
        ? itemsOf(node.field("arguments"), reading).flat()
        : unknown;
    default:
      return unknown;
  }
}

function itemsOf(list: SgNode | null, reading: Reading): unknown[] {
  return partsOf(list).flatMap((part) =>
    part.kind() === "spread_element" ? evaluate(partsOf(part)[0], reading) : [evaluate(part, reading)],
  );
}

function entriesOf(part: SgNode, reading: Reading): [string, unknown][] {
  if (part.kind() === "shorthand_property_identifier") return [[part.text(), evaluate(part, reading)]];
  const key = part.field("key");
  const name = key?.kind() === "property_identifier" ? key.text() : evaluate(key, reading);
  if (typeof name === "string") return [[name, evaluate(part.field("value"), reading)]];
  const spread = part.kind() === "spread_element" ? evaluate(partsOf(part)[0], reading) : unknown;
  return typeof spread === "object" && spread !== null ? Object.entries(spread) : [["...", unknown]];
}

function textOf(node: SgNode): string | typeof unknown {
  if (partsOf(node).some((part) => part.kind() === "template_substitution")) return unknown;
  return node.text().slice(1, -1).replace(/\\(.)/gs, "$1");
}

function partsOf(node: SgNode | null): SgNode[] {
  return node?.children().filter((child) => child.isNamed() && child.kind() !== "comment") ?? [];
}
