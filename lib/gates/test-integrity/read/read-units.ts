import type { SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../../../analysis/code/source-file";
import { groupBy } from "../../../analysis/group-by";
import { spanOf } from "../../../analysis/imports/spans";
import { field, holds, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { isTestFile } from "../../../domain/file-kinds";
import { once } from "../../../domain/once";
import { standInsOf } from "../tricks/stand-ins";
import { checksIn, type Helper, type Sheet, type TestHelpers } from "./checks-in";
import { findCalls, findKinds, isFunction, sighting, wordsIn } from "./nodes";
import { pythonTests } from "./python-tests";
import { scopeOf } from "./scope";
import { scriptTests } from "./script-tests";
import { rowsOf, tableOfLoop } from "./tables";
import { tokensOf } from "./tokens";
import type { CodeSighting, Content, FoundUnit, Unit } from "./types";

export type TestCode = { units: Unit[]; focused: CodeSighting<"focused">[] };

/** The tests in one version of some files. They are read together, since a test may call a helper in another. */
export function readUnits(files: SourceFile[]): TestCode {
  const sheets = files.map(sheetOf);
  const helpers: TestHelpers = groupBy(sheets.flatMap(helpersIn), ({ helper }) => helper.name);
  return {
    units: sheets.flatMap((sheet) => unitsOf(sheet, helpers)),
    focused: sheets.flatMap(({ focused }) => focused),
  };
}

function helpersIn(sheet: Sheet): Helper[] {
  return sheet.found.filter(({ kind }) => kind === "helper").map((helper) => ({ helper, sheet }));
}

function sheetOf(file: SourceFile): Sheet {
  const [root, scope] = [file.tree(), scopeOf(file)];
  const { found, focused } = scope.isPython
    ? { found: pythonTests(root, scope), focused: [] }
    : scriptTests(root, scope);
  // A plain script of assertions is one test, named by its file.
  const isPlainScript =
    !found.some(({ kind }) => kind === "test") && /^(await )?assert\b/m.test(file.text) && isTestFile(file.path);
  if (isPlainScript)
    found.push({
      kind: "test",
      name: file.path,
      suites: [],
      skip: null,
      retries: false,
      node: root,
      body: root,
      tables: [],
    });
  const marked = focused.map(({ node, name }) => ({ ...sighting("focused", file, node), text: name }));
  return { file, scope, found, standIns: standInsOf(root, scope), focused: marked };
}

function unitsOf(sheet: Sheet, helpers: TestHelpers): Unit[] {
  const spans = sheet.found.map((found) => ({ found, ...spanOf(found.node) }));
  const tests = spans.filter(({ found }) => found.kind === "test");
  const isShared = (node: SgNode): boolean => {
    const { start } = spanOf(node);
    return !tests.some((test) => test.start <= start && start < test.end);
  };
  const shared = sheet.standIns.filter(({ node }) => isShared(node));
  const drawnOn = sharedValues(sheet, isShared);
  return spans.map(({ found, start, end }) => {
    const { kind, name, suites, skip, retries, node, tables } = found;
    const subtests = tests.filter((test) => start < test.start && test.end <= end).map((test) => test.found.node);
    const text = [node, ...tables].map(textOf).join("\n");

    const read = (): Content => {
      const mocked = new Set(
        [...shared, ...sheet.standIns.filter((each) => holds(node, each.node))].map((each) => each.name),
      );
      return contentOf(found, sheet, helpers, mocked, subtests);
    };
    return {
      kind,
      name,
      suites,
      skip,
      retries,
      file: sheet.file.path,
      line: lineOf(node),
      lastLine: node.range().end.line + 1,
      hasSubtests: subtests.length > 0,
      signature: [text, drawnOn(text), shared.map((each) => each.name)].join("\n"),
      content: once(read),
    };
  });
}

/** Gives the text of what is declared outside the tests and named in a piece of code, and of what that names. */
function sharedValues({ file, scope }: Sheet, isShared: (node: SgNode) => boolean): (text: string) => string {
  const values = new Map<string, string>();
  for (const node of findKinds(
    file.tree(),
    scope.isPython ? ["assignment", "function_definition"] : ["variable_declarator", "function_declaration"],
  )) {
    if (!isShared(node)) continue;
    const name = textOf(field(node, "name") ?? field(node, "left"));
    if (!/^(require|await import)\(/.test(textOf(field(node, "value"))))
      values.set(name, `${values.get(name) ?? ""}${isFunction(node) ? name : node.text()}`);
  }
  const named = (text: string): string => [...new Set(wordsIn(text))].map((word) => values.get(word) ?? "").join("");
  return (text) => named(`${text} ${named(text)}`);
}

function contentOf(
  found: FoundUnit,
  sheet: Sheet,
  helpers: TestHelpers,
  mocked: Set<string>,
  subtests: SgNode[],
): Content {
  const { body, tables } = found;
  const { scope } = sheet;
  if (!body) return { body: [], checks: [], rows: [], isEmpty: true };
  const isOwn = (node: SgNode): boolean => !subtests.some((subtest) => holds(subtest, node));
  const loops = [
    ...findKinds(body, [scope.isPython ? "for_statement" : "for_in_statement"]),
    ...findCalls(body, scope.isPython, "\\.forEach$"),
  ];
  const asserting = loops.filter((loop) => isOwn(loop) && /assert|expect|should|\bt\./.test(loop.text()));
  const statements = /block$/.test(kindOf(body)) ? partsOf(body) : [body];
  return {
    body: tokensOf(body, scope),
    checks: checksIn({ body, scope, mocked, given: new Map() }, sheet, helpers, isOwn, 0),
    rows: [...tables, ...asserting.flatMap((loop) => tableOfLoop(loop) ?? [])].flatMap((table) => rowsOf(table, scope)),
    isEmpty:
      /^return\b;?$/.test(textOf(statements[0])) ||
      statements.every((each) => /^(pass$|\.\.\.|return;?$|done\(\)|["']|;|console\.|print\()/.test(each.text())),
  };
}
