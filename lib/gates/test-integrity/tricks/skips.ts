import type { SgNode } from "@ast-grep/napi";
import { oneLine } from "../read/nodes";
import { reachOf } from "../read/reach";
import type { FileScope } from "../read/scope";
import { fixedValue, truthOf } from "../read/tokens";
import type { Skip } from "../read/types";

const system =
  /platform|version|win(32|dows)|darwin|linux|macos|\bos\.name|\barch\b|\bPY\d|\bis_\w+_\d+\b|pypy|node_?major/i;
const order: Skip["when"][] = ["here-and-there", "sometimes", "always"];

export const rankOf = (skip: Skip | null): number => (skip ? order.indexOf(skip.when) + 1 : 0);

export function firmest(skips: (Skip | null)[]): Skip | null {
  return skips.reduce((best, skip) => (rankOf(skip) > rankOf(best) ? skip : best), null);
}

export function always(text: string): Skip {
  return { when: "always", text: oneLine(text) };
}

export function dependingOn(condition: string, text: string): Skip {
  return { when: system.test(condition) ? "here-and-there" : "sometimes", text: oneLine(text) };
}

/** A skip that holds when `condition` comes out as `wanted`. */
export function skipIf(condition: SgNode, wanted: boolean, text: string, scope: FileScope): Skip | null {
  const truth = truthOf(condition, scope);
  if (truth !== null) return truth === wanted ? always(text) : null;
  const named = /^\w+$/.test(condition.text()) ? fixedValue(condition, scope) : null;
  return dependingOn(`${condition.text()} ${named?.text() ?? ""}`, text);
}

/** A statement that skips the test when it is reached. */
export function skipAt(statement: SgNode, body: SgNode, scope: FileScope): Skip | null {
  const { idle, conditions } = reachOf(statement, body, scope);
  if (idle === "unreachable") return null;
  return conditions.length > 0 ? dependingOn(conditions.join(" "), statement.text()) : always(statement.text());
}
