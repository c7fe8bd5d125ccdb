import { enterRecords, noteRecord } from "./enter-records";
import type { Query } from "./fill/catalogue";
import { fillTables } from "./fill/fill-tables";
import { usersTable } from "./fill/links";
import type { SeededRecords, Seeding } from "./seeding";
import type { Send } from "./send";
import type { Asked } from "./types";
import { makePerson, signIn, signsIn, signsUp, signUp, waysIn } from "./users/own-accounts";
import { addUserByRow } from "./users/user-by-row";
import { openVisitor } from "./users/visitor";

export type Credentials = { email: string; password: string };

/** The same for an app that signs people in by itself. `query` is missing where it has no Postgres. */
export async function seedOwnApp(
  seeding: Seeding,
  send: Send,
  accounts: Credentials[],
  query?: Query,
): Promise<SeededRecords> {
  const { routes, tables, marks, report } = seeding;
  const [first, firstVisitor] = [makePerson(marks), openVisitor(send)];
  const signedUp = await signUp(firstVisitor, routes, first);
  if (signedUp && !signedUp.isSignedIn) await signIn(firstVisitor, routes, first);
  const user = signedUp ? [noteRecord("users", signedUp, marks)] : [];

  report.secondUser = await makeSecondUser(seeding, accounts, query);
  const hasSignIn = [signsIn, signsUp].some((way) => waysIn(routes, way).length > 0) || usersTable(tables);
  if (!report.secondUser && hasSignIn)
    report.unasked.push({ reason: "no-second-user", name: "", why: "No sign-up or sign-in route took our test user." });

  // Some apps come with a database that they never use.
  const isUsed = query && tables.length > 0 && (!signedUp || (await isStored(seeding, query)));
  if (!isUsed) {
    report.unasked.push({
      reason: "data-elsewhere",
      name: "",
      why: "Only Postgres and Supabase tables can be filled.",
    });
    return [...user, ...(await enterRecords(firstVisitor, routes, marks))];
  }
  const { filled, unfilled } = await fillTables(query, tables, { email: first.email, supabaseId: null }, marks);
  report.unasked.push(...unfilled);
  return filled;
}

async function makeSecondUser(seeding: Seeding, accounts: Credentials[], query?: Query): Promise<Asked["secondUser"]> {
  const { routes, tables, marks, second, secondVisitor } = seeding;
  const signedUp = await signUp(secondVisitor, routes, second);
  const signSecondIn = (): Promise<boolean> => signIn(secondVisitor, routes, second);
  if (signedUp && ((await signSecondIn()) || signedUp.isSignedIn)) return "signed-up";
  if (waysIn(routes, signsIn).length === 0) return null;
  const users = usersTable(tables);
  if (query && users && (await addUserByRow(query, users, second, marks, signSecondIn))) return "given";
  for (const account of accounts) if (await signIn(secondVisitor, routes, makePerson(marks, account))) return "given";
  return null;
}

/** Whether any made-up value that was given at sign-up has reached a table. */
async function isStored({ tables }: Seeding, query: Query): Promise<boolean> {
  const searches = tables.map(({ id }) => `select from ${id} as t where to_jsonb(t.*)::text ~ 'zq[0-9]{4}xj'`);
  const found = await query(`${searches.join(" union all ")} limit 1`);
  return !found.ok || found.value.length > 0;
}
