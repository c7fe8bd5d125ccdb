import { createHash } from "node:crypto";
import { z } from "zod";
import { type Failure, fail, ok, type Result } from "../../../domain/problem";
import type { Sample, Service, TableStep } from "../../../domain/projects/app-spec";
import type { ProcessResult } from "../../../sandbox/types";
import { quoted } from "../../../wording/count";
import { type Control, Refusal } from "../control";
import { isDatabase } from "../known";
import { applySql, type Build, type Script } from "./apply-sql";
import { publishingScripts } from "./publishing-scripts";
import { readSqlFile } from "./read-sql-file";
import { serviceNotes } from "./service-notes";

export type TablesOrder = {
  appFolder: string;
  services: Service[];
  sample: Sample;
  /** Names the app's files as they are now. It matters only where a command makes the tables. */
  version: string;
  /** Runs a command in one of the app's folders, with the services in its reach. */
  run: (folder: string, command: string) => Promise<ProcessResult>;
};

type Command = Extract<TableStep, { kind: "command" }>;

const statesSchema = z.array(z.object({ name: z.string(), notes: z.array(z.string()) }));

export async function prepareTables(control: Control, order: TablesOrder): Promise<Result<{ notes: string[] }>> {
  const { services, sample, version } = order;
  if (!services.some(isDatabase)) return ok({ notes: serviceNotes(services) });
  const [rewritten] = services.flatMap((service) => service.rewritten ?? []);
  if (rewritten) {
    const cause = `The work changes ${rewritten}, which your live database has run already and will not run again.`;
    return fail(cause, "Ask the builder to put that change in a new file.");
  }
  const steps = await readSteps(order);
  if (!steps.ok) return steps;
  const hashes = services.flatMap((service) => service.serviceKeyHashes ?? []);
  await control("trustKeys", hashes);
  const key = [steps.value, sample, steps.value.some((step) => "command" in step) && version];
  const name = createHash("sha256").update(JSON.stringify(key)).digest("hex").slice(0, 32);

  const kept = statesSchema.parse(await control("states")).find((state) => state.name === name);
  await control("goTo", kept ? name : "empty");
  if (kept) return ok({ notes: [...serviceNotes(services), ...kept.notes] });

  const inferred = services.flatMap(({ tables }) => tables.flatMap((step) => ("tables" in step ? step.tables : [])));
  const build: Build = { control, notes: new Set(), inferred: new Set(inferred), missingExtensions: new Set() };
  for (const step of steps.value) {
    const failure = "command" in step ? await runCommand(control, order, step) : await applySql(build, step);
    if (failure) return failure;
  }
  const failure = await addSample(build, sample);
  if (failure) return failure;
  await control("keep", name, [...build.notes]);
  return ok({ notes: [...serviceNotes(services), ...build.notes] });
}

async function readSteps({ appFolder, services }: TablesOrder): Promise<Result<(Script | Command)[]>> {
  const given = services.flatMap(({ tables }) => tables);
  const hasGaps = given.some((step) => step.kind === "inferred" || (step.kind === "files" && step.isLoose));
  const steps: (Script | Command)[] = [];
  for (const step of given) {
    if (step.kind === "command") steps.push(step);
    else if (step.kind === "inferred") steps.push({ title: "the inferred tables", sql: step.sql, trust: "history" });
    else {
      for (const file of step.files) {
        const sql = await readSqlFile(appFolder, file);
        if (!sql.ok) return sql;
        const trust = step.isLoose ? "loose" : hasGaps ? "gaps" : "history";
        steps.push({ title: file, sql: sql.value, trust: step.isNew ? "exact" : trust });
      }
    }
  }
  // Before the work's own files, which must publish the tables that they make.
  const firstNew = steps.findIndex((step) => "trust" in step && step.trust === "exact");
  return ok(steps.toSpliced(firstNew < 0 ? steps.length : firstNew, 0, ...services.flatMap(publishingScripts)));
}

async function runCommand(control: Control, { run }: TablesOrder, step: Command): Promise<Failure | null> {
  const { exitCode, ending, output } = await run(step.folder, step.command);
  const anyTableSql =
    "select from pg_stat_user_tables where schemaname not in ('auth', 'storage', 'realtime', 'wheelhouse')";
  // drizzle-kit prints its error and then exits as if all were well.
  const onlyComplained =
    /error/i.test(output) && z.array(z.unknown()).parse(await control("query", anyTableSql)).length === 0;
  if (exitCode === 0 && !onlyComplained) return null;
  const how = ending === "timed-out" ? "took too long" : "failed";
  return fail(`The app's command to make its tables, ${quoted(step.command)}, ${how}.`, "Ask the builder to mend it.", {
    details: output.slice(-2000),
  });
}

export async function addSample(build: Build, sample: Sample): Promise<Failure | null> {
  // Only a service that keeps accounts takes up this request.
  for (const account of sample.accounts) {
    try {
      await build.control("signUp", account);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const cause = `The sample account ${account.email} could not sign up: ${quoted(error.message)}.`;
      return fail(cause, "Change the sample account, or ask the builder to mend signing up.", {
        details: error.message,
      });
    }
  }
  return applySql(build, { title: "the sample data", sql: sample.sql, trust: "exact" });
}
