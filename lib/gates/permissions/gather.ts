import type { SourceFile } from "../../analysis/code/source-file";
import { isOwnSource, isTooling } from "../../analysis/imports/own-source";
import type { Asked } from "../../checkout/permissions/types";
import { fail, ok, type Result } from "../../domain/problem";
import type { GateSubject } from "../subject";
import { findNextPages, findRoutes } from "./find-routes";

/** A way to the app's data that we have no means to ask. */
export type Blind = { what: string; file: string };

export type PermissionsEvidence =
  | { skipped: string }
  | {
      /** Null for an app with no server and no service of ours. */
      answers: Asked | null;
      blind: Blind[];
      /** Whether its code shows that it keeps anything. */
      keepsData: boolean;
      /** Where each table, view and bucket is made. */
      madeIn: Record<string, { file: string; line: number }>;
    };

const mostRead = 1500;
const dataStore = /sqlite|mongo|mysql|prisma|drizzle|sqlalchemy|django\.db|supabase|lowdb|redis|["']pg["']|postgres/i;
const blindSpots: [what: string, sign: RegExp][] = [
  ["Firebase", /["']firebase(-admin)?\/(firestore|database)|firebase-firestore|import firebase_admin/],
  ["server functions", /\bcreateServerFn\(|^\s*["']use server["']/m],
  ["Supabase functions", /\.functions\s*\.invoke\(|\.rpc\(\s*["']/],
  ["GraphQL", /\bApolloServer\b|\bcreateYoga\(|\bgraphqlHTTP\(/],
  ["tRPC", /\binitTRPC\b/],
  ["generated routes", /\b(Default|Simple)Router\(/],
  ["Streamlit", /^import streamlit\b/m],
];

export async function gatherAnswers({ change, work, askAsOthers }: GateSubject): Promise<Result<PermissionsEvidence>> {
  if (work || change.before || !askAsOthers)
    return ok({ skipped: "We ask what a stranger can see only in a check-up." });
  const paths = [...change.after.files.keys()];
  const isServed = (file: string): boolean =>
    /\.([cm]?[jt]sx?|py)$/.test(file) &&
    isOwnSource(file) &&
    !isTooling(file) &&
    !/(^|\/)supabase\/functions\//.test(file);
  const { files: sources } = await change.after.open(paths.filter(isServed).slice(0, mostRead));
  const { files: scripts } = await change.after.open(
    paths
      .filter((file) => file.endsWith(".sql"))
      .sort()
      .slice(0, mostRead),
  );

  const hasStore = sources.some(({ text }) => dataStore.test(text));
  const routes = [...(await findRoutes(change.after, sources)), ...(hasStore ? findNextPages(sources) : [])];
  const answers = await askAsOthers(routes);
  if (answers?.ok === false) {
    const { cause, next, ...more } = answers.problem;
    return fail(`Permissions were not checked: we do not know what a stranger can see. ${cause}`, next, more);
  }
  const blind = blindSpots.flatMap(([what, sign]) =>
    sources.filter(({ text }) => sign.test(text)).map(({ path }) => ({ what, file: path })),
  );
  const keepsData = hasStore || routes.some(({ method }) => method === "POST");
  return ok({ answers: answers?.value ?? null, blind, keepsData, madeIn: placesIn(scripts) });
}

/** The first place, which a later migration that mends it leaves as it is. */
function placesIn(scripts: SourceFile[]): Record<string, { file: string; line: number }> {
  const making =
    /\b(?:create\s+(?:or\s+replace\s+)?(?:materialized\s+)?(?:table|view)(?:\s+if\s+not\s+exists)?|rename\s+to)\s+(?:"?public"?\.)?"?(\w+)|storage\.buckets[^;']*'([^']+)'/gi;
  const places = scripts.flatMap(({ path, text }) =>
    [...text.matchAll(making)].map((match) => [
      match[1] ?? match[2],
      { file: path, line: text.slice(0, match.index).split("\n").length },
    ]),
  );
  return Object.fromEntries(places.toReversed());
}
