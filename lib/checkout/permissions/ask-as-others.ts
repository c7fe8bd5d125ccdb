import { ok, type Result } from "../../domain/problem";
import { keepFresh } from "../app/keep-fresh";
import { wasStopped } from "../app/problems";
import type { AppOrder, RunningApp } from "../app/running-app";
import { isDatabase } from "../services/known";
import { withThrowAwayFolder } from "../with-throw-away-folder";
import { askRoutes } from "./ask-routes";
import { readCatalogue } from "./fill/catalogue";
import { openMarks } from "./marks";
import { type Credentials, seedOwnApp } from "./seed-own-app";
import { seedSupabase } from "./seed-supabase";
import { openSenders, type Send } from "./send";
import type { Asked, Asker, DeclaredRoute } from "./types";
import { makePerson } from "./users/own-accounts";
import { openVisitor } from "./users/visitor";

/** Gives a first user some data, and asks for it as a stranger and as a second user. The app is started only if it has routes. */
export async function askAsOthers(
  given: AppOrder,
  routes: DeclaredRoute[],
  accounts: Credentials[],
): Promise<Result<Asked>> {
  // Signing up may send mail, so even the hosts that the owner allows are closed.
  const order = { ...given, sandbox: { ...given.sandbox, allowedHosts: [] } };
  return withThrowAwayFolder(async (store) => {
    const fresh = keepFresh(order, store);
    try {
      const app = routes.length > 0 ? await fresh.take() : ok(null);
      const asked = app.ok ? await ask(order, app.value, routes, accounts) : app;
      return order.sandbox.signal?.aborted ? wasStopped() : asked;
    } finally {
      await fresh.close();
      await order.services?.putBack();
    }
  });
}

async function ask(
  { spec, services: running, sandbox }: AppOrder,
  app: RunningApp | null,
  routes: DeclaredRoute[],
  accounts: Credentials[],
): Promise<Result<Asked>> {
  const senderFor = openSenders(sandbox.signal);
  const services = spec.services.some(isDatabase) ? running : undefined;
  const supabase = services?.ports.find(({ name }) => name === "supabase");
  // Only now, since many apps make their tables as they start.
  const tables = services ? await readCatalogue(services.query, supabase !== undefined) : ok([]);
  if (!tables.ok) return tables;

  const serverOf = (route?: DeclaredRoute): Send =>
    app ? senderFor(app.connect, portOf(app, route)) : async () => null;
  const toApp: Send = (request) => serverOf(routes.find(({ path }) => fits(path, request.path)))(request);
  const marks = openMarks();
  const report: Asked = { asked: [], sightings: [], unasked: [], secondUser: null };
  const seeding = {
    spec,
    routes,
    tables: tables.value,
    marks,
    report,
    second: makePerson(marks),
    secondVisitor: openVisitor(toApp),
  };
  const filled =
    services && supabase
      ? await seedSupabase(seeding, senderFor(services.connect, supabase.port), services.query)
      : await seedOwnApp(seeding, toApp, [...spec.sample.accounts, ...accounts], services?.query);

  const askers: [Asker, Send][] = [["stranger", toApp]];
  if (report.secondUser) askers.push(["second-user", seeding.secondVisitor.send]);
  await askRoutes(routes, { askers, filled, marks, secondEmail: seeding.second.email, report });
  return ok(report);
}

function fits(declared: string, path: string): boolean {
  const [wanted, given] = [declared.split("/"), decodeURI(path).split("/")];
  return wanted.length === given.length && wanted.every((part, at) => part.startsWith(":") || part === given[at]);
}

/** That of the part whose folder holds the route's file. Where a folder has two, its API is the one without the pages. */
function portOf({ parts, pages }: RunningApp, route?: DeclaredRoute): number {
  const [found] = [...parts]
    .filter(([, { folder }]) => folder === "" || route?.file.startsWith(`${folder}/`))
    .toSorted(
      ([firstPort, first], [secondPort, second]) =>
        second.folder.length - first.folder.length ||
        Number(second.start?.kind === "server") - Number(first.start?.kind === "server") ||
        Number(secondPort === pages) - Number(firstPort === pages),
    );
  return found?.[0] ?? (typeof pages === "number" ? pages : ([...parts.keys()][0] ?? 0));
}
