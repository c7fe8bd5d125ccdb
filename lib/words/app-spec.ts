import type { AppSpec, Part, Service } from "../model/app-spec";
import { quoted } from "./count";

export const serviceNames: Record<Service["kind"], string> = { postgres: "Postgres", supabase: "Supabase" };

const serviceWords: Record<Service["kind"], string> = {
  postgres: "a Postgres database",
  supabase: "Supabase for its data and sign-in",
};

/** "a React site and a Python server, with a Postgres database". */
export function describeSpec({ parts, services }: Pick<AppSpec, "parts" | "services">): string {
  const running = parts.filter(({ start, hasPages }) => start || hasPages);
  const named = (running.length > 0 ? running : parts).toSorted(
    (one, other) => Number(other.hasPages) - Number(one.hasPages),
  );
  const what = listed([...new Set(named.map(({ description }) => description))]) || "a folder of files";
  return services.length > 0
    ? `${what}, ${what.includes(" with ") ? "and" : "with"} ${listed(services.map(({ kind }) => serviceWords[kind]))}`
    : what;
}

/** "the Python server in “backend”". */
export function partName({ description, folder }: Part): string {
  return `${description.replace(/^an? /, "the ")}${folder && ` in ${quoted(folder)}`}`;
}

export function installingSentence(service: Service["kind"]): string {
  return `We are getting a stand-in for ${serviceNames[service]}. This takes a minute, and happens once on this computer.`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
