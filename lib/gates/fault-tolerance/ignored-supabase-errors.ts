import type { SgNode } from "@ast-grep/napi";
import { type Call, chainAfter } from "../../analysis/app-code/calls";
import { dressed, functionAround, is } from "../../analysis/app-code/nodes";
import { isSupabaseCall } from "../../analysis/app-code/supabase";
import type { View } from "../../analysis/app-code/view";
import { field, partsOf } from "../../analysis/tree-nodes";
import type { CodeGap } from "../new-gaps";

export function findIgnoredSupabaseErrors(view: View): CodeGap<"ignored-error">[] {
  if (!/supabase/i.test(view.file.text)) return [];
  return view
    .calls()
    .filter((call) => isSupabaseCall(view, call) && ignoresError(view, call))
    .map(({ node, callee }) => ({
      rule: "ignored-error",
      at: node,
      detail: `\`${callee}\` does not throw: it answers with \`error\`, which nothing reads. Check it, or chain \`.throwOnError()\`.`,
    }));
}

function ignoresError(view: View, call: Call): boolean {
  const { links, whole } = chainAfter(call);
  const outer = dressed(whole);
  // A query that is not awaited here is still being put together.
  if (links.some(({ name }) => /^(throwOnError|then)$/.test(name)) || outer.id() === whole.id()) return false;
  const holder = outer.parent();
  if (is(holder, /^expression_statement$/)) return true;
  const target = is(holder, /^variable_declarator$/) ? field(holder, "name") : null;
  if (!target) return false;
  const scope = functionAround(whole) ?? view.root;
  if (is(target, /^identifier$/))
    return view.uses(target.text(), scope).every((use) => use.id() === target.id() || isReadForData(use));
  if (partsOf(target).some((part) => is(part, /^rest_pattern$/))) return false;
  const error = partsOf(target).find((part) => (field(part, "key") ?? part).text() === "error");
  const local = field(error, "value") ?? error;
  return !local || view.uses(local.text(), scope).every((use) => use.id() === local.id());
}

function isReadForData(use: SgNode): boolean {
  return /^(data|count)$/.test(field(use.parent(), "property")?.text() ?? "");
}
