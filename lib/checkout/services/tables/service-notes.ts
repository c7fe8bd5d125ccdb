import type { Service } from "../../../model/app-spec";

const mostNamed = 8;

const losses: Record<NonNullable<Service["lacks"]>[number], string> = {
  realtime: "Live updates are not sent in the test copy. A page shows a change when it next loads.",
  functions: "The app's Supabase edge functions do not run in the test copy. What needs one shows an error.",
};

/** What the owner should know of the stand-ins, whatever the migrations do. */
export function serviceNotes(services: Service[]): string[] {
  const tables = services.flatMap((service) => service.tables.flatMap((step) => ("tables" in step ? step.tables : [])));
  const more = tables.length > mostNamed ? ` and ${tables.length - mostNamed} more` : "";
  const inferred = [
    `No file of the app makes these tables, so we inferred them: ${tables.slice(0, mostNamed).join(", ")}${more}.`,
    "Inferred tables may differ from your live ones. They have only the row rules that the app's files give them.",
  ];
  const lacks = services.flatMap((service) => service.lacks ?? []);
  return [...(tables.length > 0 ? inferred : []), ...lacks.map((lack) => losses[lack])];
}
