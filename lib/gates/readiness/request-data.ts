import type { SgNode } from "@ast-grep/napi";
import { asCall } from "../../analysis/app-code/calls";
import type { Handler } from "../../analysis/app-code/handlers";
import { aboveInFunction, is, ofKind, startOf } from "../../analysis/app-code/nodes";
import type { View } from "../../analysis/app-code/view";
import { field, holds, partsOf } from "../../analysis/tree-nodes";
import { oneOf } from "../../domain/one-of";

const sources = {
  script: /^((ctx\.)?_?req(uest)?\??\.body|(\w+\.)?req(uest)?\.(json|text|formData|parseBody))$/,
  python: /^(self\.|flask\.)?request\.(json|get_json|form|POST|data|get_data|body|values)$/,
};

/** What comes out of these is still whatever the visitor sent. */
export const passesThrough = oneOf(
  /^(Number|String|Boolean|Date|parse(Int|Float)|JSON\.(parse|stringify)|Object\.(fromEntries|assign)|Math\.\w+|int|float|str|bool|dict|Decimal|json\.(loads|dumps))$/,
  /\.(get|getAll|getlist|trim|strip|lower|upper|toLowerCase|toUpperCase|toString|json|text|get_json|get_data|formData|parseBody|form|body)$/,
);

/** Each place in a handler where the body of the request, or a name that holds part of it, is used. */
export function requestData(view: View, handler: Handler): SgNode[] {
  const { node } = handler;
  const source = view.isPython ? sources.python : sources.script;
  const members = node.findAll({
    rule: { kind: (view.isPython ? "attribute" : "member_expression") as never, regex: source.source },
  });
  const places = [...members];
  const known = new Set<string>();
  const follow = (name: string, from: number): void => {
    if (known.has(name)) return;
    known.add(name);
    places.push(...view.uses(name, field(node, "body") ?? node).filter((use) => startOf(use) >= from && !isLabel(use)));
  };
  for (const name of untypedParameters(view, node)) follow(name, 0);
  for (const pattern of view.isPython ? [] : ofKind(node, "variable_declarator"))
    if (
      /^_?req(uest)?$/.test(field(pattern, "value")?.text() ?? "") &&
      /\bbody\b/.test(field(pattern, "name")?.text() ?? "")
    )
      follow("body", pattern.range().end.index);

  // The list grows as it is read, which follows the data from name to name.
  for (const place of places) {
    const holder = holderOf(place);
    const target = field(holder, "name") ?? field(holder, "left");
    if (!holder || !target || !is(target, /^(identifier|\w*pattern\w*)$/)) continue;
    const kinds = view.isPython ? ["identifier"] : ["identifier", "shorthand_property_identifier_pattern"];
    for (const name of ofKind(target, ...kinds)) follow(name.text(), holder.range().end.index);
  }
  return places;
}

/** The assignment that takes the data in, if nothing on the way could have checked or replaced it. */
function holderOf(place: SgNode): SgNode | null {
  for (const node of aboveInFunction(place)) {
    if (is(node, /^(variable_declarator|assignment|assignment_expression)$/))
      return holds(field(node, "value") ?? field(node, "right"), place) ? node : null;
    const call = is(node, /^(call|call_expression|new_expression)$/) ? asCall(node) : null;
    const isLookUp = call?.name === "get" && holds(field(node, "arguments"), place);
    const isRecord = call && /^[A-Z]\w*$/.test(call.callee);
    if (is(node, /statement$|block$/) || isLookUp || (call && !isRecord && !passesThrough.test(call.callee)))
      return null;
  }
  return null;
}

/** A server action's form, or a FastAPI body that is declared as a plain `dict`. */
function untypedParameters(view: View, handler: SgNode): string[] {
  const form = view.isPython ? /^(\w+)\s*:\s*(dict|Dict|Any)\b(?!.*Depends)/s : /^(formData)\b/;
  return partsOf(field(handler, "parameters")).flatMap((parameter) => form.exec(parameter.text())?.[1] ?? []);
}

/** In Python, the name of a keyword argument or an attribute is an identifier too. */
function isLabel(use: SgNode): boolean {
  const parent = use.parent();
  return (
    is(parent, /^(keyword_argument|attribute)$/) &&
    (field(parent, "name") ?? field(parent, "attribute"))?.id() === use.id()
  );
}
