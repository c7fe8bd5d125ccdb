import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, type Call } from "../../analysis/app-code/calls";
import { above, is, isFunction, nameOf } from "../../analysis/app-code/nodes";
import type { View } from "../../analysis/app-code/view";
import { webCallsOf } from "../../analysis/app-code/web-calls";
import { field, partsOf } from "../../analysis/tree-nodes";
import { oneOf } from "../../domain/one-of";
import type { CodeGap } from "../new-gaps";

type Rule = "no-list-states" | "no-loading-state" | "no-empty-state";

const queryHook = /(^|\.)(useQuery|useSWR)$/;
const fetches = /\b(fetch|axios|supabase|getDocs|onSnapshot)\b|\.then\(|\bawait\b/;
const showsLoading = oneOf(
  /load(ing|ed|er)\b|isLoad|pending|fetching|skeleton|spinner|\bbusy\b|\bready\b/i,
  /\bstatus\s*[!=]==|isSuccess|initialData|fallbackData|suspense/i,
);

/** A component that fetches a list and shows it. With neither state, waiting, failure and "none" all look alike. */
export function findMissingListStates(view: View): CodeGap<Rule>[] {
  if (view.file.language === "page") return inTemplate(view);
  if (view.isPython || !/\buse(Effect|Query|SWR)\b/.test(view.file.text)) return [];
  return view
    .calls()
    .filter((call) => call.name === "map")
    .flatMap((call) => inComponent(view, call));
}

function inComponent(view: View, listing: Call): CodeGap<Rule>[] {
  const ancestors = above(listing.node);
  const component = ancestors.find((node) => isFunction(node) && /^[A-Z]/.test(nameOf(node) ?? ""));
  const [list = ""] = /^\w+/.exec(listing.callee) ?? [];
  if (!component || !ancestors.some((node) => is(node, /^jsx_expression$/)) || !isFetched(view, component, list))
    return [];
  const row = argumentsOf(listing)[0]?.text() ?? "";
  if (/<(option|\w*(Option|SelectItem|MenuItem))\b/.test(row)) return [];

  const code = view.code(component);
  const isTested = new RegExp(`!${list}\\b(?!\\??\\.length)|\\b${list}\\s*([!=]==?\\s*(null|undefined)|\\?\\s)`).test(
    code,
  );
  const hasLoading = showsLoading.test(code) || isTested;
  const hasEmpty = /empty/i.test(code) || /\.length\b|\b(count|total)\w*\s*(===?|>)\s*0/i.test(code);
  if (hasLoading && hasEmpty) return [];
  const loadingDetail = `keep a \`loading\` flag and show a message while \`${list}\` is being fetched`;
  const emptyDetail = `show a message when \`${list}\` has \`.length === 0\``;
  const wanted = [...(hasLoading ? [] : [loadingDetail]), ...(hasEmpty ? [] : [emptyDetail])];
  const rule = hasLoading ? "no-empty-state" : hasEmpty ? "no-loading-state" : "no-list-states";
  const detail = `\`${list}\` is fetched and listed. In this component, ${wanted.join(", and ")}.`;
  return [{ rule, at: listing.node, detail, isGuess: rule !== "no-list-states" }];
}

function isFetched(view: View, component: SgNode, list: string): boolean {
  const calls = view.calls(component);
  const holderOf = (call: Call): SgNode | null => field(call.node.parent(), "name");
  const isQueried = calls.some(
    (call) => queryHook.test(call.callee) && new RegExp(`\\b${list}\\b`).test(holderOf(call)?.text() ?? ""),
  );
  if (isQueried) return true;
  const state = calls.find((call) => call.name === "useState" && partsOf(holderOf(call))[0]?.text() === list);
  // A list that starts with something in it has nothing to wait for.
  if (!state || !/^(\[\s*\]|null|undefined|)$/.test(argumentsOf(state)[0]?.text() ?? "")) return false;
  const setter = partsOf(holderOf(state))[1]?.text() ?? "";
  const effects = calls.filter(({ name }) => name === "useEffect").map(({ node }) => node);
  const loaders = effects.flatMap((effect) =>
    view.calls(effect).flatMap(({ callee, node }) => view.valueOf(callee, node) ?? []),
  );
  return [...effects, ...loaders].some((node) => view.uses(setter, node).length > 0 && fetches.test(view.code(node)));
}

/** Vue and Svelte, whose markup is read only as text. */
function inTemplate(view: View): CodeGap<Rule>[] {
  const { text } = view.file;
  const [call] = /\bv-for=|\{#each\s/.test(text) ? webCallsOf(view) : [];
  if (!call || /\bv-(if|else|show)\b|\{(#if|:else|#await)\b/.test(text) || showsLoading.test(text)) return [];
  const detail = "A list is fetched and shown. Show a message while it loads, and another when it is empty.";
  return [{ rule: "no-list-states", at: call.node, detail, isGuess: true }];
}
