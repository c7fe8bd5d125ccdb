import { snakeCase } from "../../policy/personal-details";
import type { Filled } from "./fill/fill-tables";
import { singular } from "./fill/links";

const mostForEach = 3;

/** The addresses to try for a route: each parameter filled with the first user's ids, the likeliest first. */
export function addressesFor(path: string, filled: Filled[]): string[] {
  const parts = path.split("/");
  const choices = parts.map((part, at) =>
    part.startsWith(":") ? idsFor(part.slice(1), parts.slice(0, at), filled) : [part],
  );
  const tries = Array.from({ length: mostForEach }, (_, turn) => choices.map((ids) => ids[turn] ?? ids[0] ?? ""));
  return [...new Set(tries.map((each) => each.map(encodeURIComponent).join("/")))];
}

function idsFor(parameter: string, before: string[], filled: Filled[]): string[] {
  const name = snakeCase(parameter);
  const words = [name.replace(/_?(id|pk)$/, ""), ...before.toReversed()].filter(Boolean).map(singular);
  const named = words.flatMap((word) => filled.filter((each) => `_${singular(each.name)}`.endsWith(`_${word}`)));
  const users = filled.filter((each) => /^(user|profile)$/.test(singular(each.name)));
  const inColumn = ({ row }: Filled): unknown =>
    Object.entries(row).find(([column]) => snakeCase(column) === name)?.[1];
  const ids = [
    ...named.map((each) => inColumn(each) ?? each.row[each.key]),
    ...(name === "id" ? [] : filled.map(inColumn)),
    ...users.map(({ row, key }) => row[key]),
    1,
  ];
  return [...new Set(ids.filter((id) => typeof id === "string" || typeof id === "number").map(String))];
}
