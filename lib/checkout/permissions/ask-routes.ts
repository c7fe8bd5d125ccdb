import { addressesFor } from "./addresses-for";
import type { Filled } from "./fill/fill-tables";
import type { Marks } from "./marks";
import { type AppResponse, jsonOf, objectsIn, type Send } from "./send";
import type { Asked, Asker, DeclaredRoute, Endpoint, SeenValue } from "./types";

export type RouteScene = {
  askers: [Asker, Send][];
  filled: Filled[];
  marks: Marks;
  secondEmail: string;
  report: Asked;
};

const unguessable = /[\da-f]{8}-[\da-f]{4}-|[\da-z]{20}|zq\d{4}xj/i;

export async function askRoutes(
  routes: DeclaredRoute[],
  { askers, filled, marks, secondEmail, report }: RouteScene,
): Promise<void> {
  for (const { path: name, file, line } of routes.filter(({ method }) => method === "GET")) {
    const endpoint: Endpoint = { kind: "route", name, file, line };
    const statuses: (number | null)[] = [];
    for (const path of addressesFor(name, filled))
      for (const [asker, send] of askers) {
        const answer = await send({ path, headers: { accept: "application/json,text/html" } });
        statuses.push(answer?.status ?? null);
        if (!answer) continue;
        const ours = marks.foundIn(answer, path);
        const records = asker === "stranger" ? recordsIn(answer, name, secondEmail) : [];
        // Beside our own values, a record may hold what the app made of them, such as a password's hash.
        const isBeside = ({ holder }: SeenValue): boolean => ours.some((each) => each.holder.name === holder.name);
        const seen = ours.length > 0 ? [...ours, ...records.filter(isBeside)] : records;
        const needsLink = name.includes(":") && unguessable.test(path);
        if (seen.length > 0) report.sightings.push({ endpoint, asker, request: path, seen, needsLink });
      }
    // A route that takes no id and is not found was never reached, so its silence proves nothing.
    const isAnswer = (status: number): boolean => status < 400 || status === 401 || status === 403;
    const isMiss = (status: number): boolean => status === 404 && name.includes(":");
    const error = statuses.find((status) => status !== null && !isAnswer(status) && !isMiss(status));
    if (statuses.includes(null)) report.unasked.push({ reason: "no-answer", name, why: `GET ${name} in ${file}` });
    else if (error && !statuses.some((status) => status !== null && status < 300))
      report.unasked.push({ reason: "error", name, why: `GET ${name} in ${file} gave ${error}.` });
    else report.asked.push(endpoint);
  }
}

/** The last word of a route that says what it holds. */
export function subjectOf(path: string): string {
  return path.split("/").findLast((part) => part && !/^(:.*|all|list|new|add|create|search)$/.test(part)) ?? "home";
}

/** Records that the app came with. Each has an id, which a shop's own contact details have not. */
function recordsIn(answer: AppResponse, path: string, secondEmail: string): SeenValue[] {
  const records = answer.status < 300 ? objectsIn(jsonOf(answer)) : [];
  return records
    .filter(({ fields }) => ("id" in fields || "_id" in fields) && !Object.values(fields).includes(secondEmail))
    .flatMap(({ name, fields }) => {
      const isWrapper = /^(|data|items|results|rows|records)$/.test(name);
      const holder = { name: isWrapper ? subjectOf(path) : name, columns: Object.keys(fields) };
      const given = Object.entries(fields).filter(([, value]) => typeof value === "string" && /[^\s*•]{3}/.test(value));
      return given.map(([column]) => ({ holder, column, isOwned: false }));
    });
}
