import type { Service } from "../../../domain/projects/app-spec";
import { quoted } from "../../../wording/count";

const mostNamed = 8;

const losses: Record<NonNullable<Service["lacks"]>[number], string> = {
  realtime:
    "In the test copy, open pages hear of changes to the data. They do not hear from each other, or see who is online.",
  functions:
    "Code that your app runs at Supabase (edge functions) does not run in the test copy. What needs it shows an error.",
};

/** What the owner should know of the stand-ins, whatever the migrations do. */
export function serviceNotes(services: Service[]): string[] {
  const tables = services.flatMap((service) => service.tables.flatMap((step) => ("tables" in step ? step.tables : [])));
  const more = tables.length > mostNamed ? ` and ${tables.length - mostNamed} more` : "";
  const inferred = `Your app’s files do not make these tables in full, so we worked them out from its code: ${tables.slice(0, mostNamed).join(", ")}${more}. Your live tables may differ, also in who may read them.`;
  const lacks = services.flatMap((service) => service.lacks ?? []);
  const inMemory = services.flatMap(({ memoryStore }) =>
    memoryStore
      ? `Your app is set up for a database, but seems to keep its data in memory, in ${quoted(memoryStore)}. If so, it loses that data each time it restarts.`
      : [],
  );
  return [...inMemory, ...(tables.length > 0 ? [inferred] : []), ...lacks.map((lack) => losses[lack])];
}
