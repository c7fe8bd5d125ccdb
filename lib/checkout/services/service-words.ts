import type { AppSpec, Service } from "../../domain/projects/app-spec";
import { describeParts, listed, serviceName } from "../../wording/projects/app-spec";
import { standInOf } from "./known";

/** "a React site and a Python server, with a Postgres database". */
export function describeSpec({ parts, services }: Pick<AppSpec, "parts" | "services">): string {
  const what = describeParts(parts);
  const having = listed(services.map((service) => standInOf(service).words.inApp));
  return services.length > 0 ? `${what}, ${what.includes(" with ") ? "and" : "with"} ${having}` : what;
}

export function standInSentence({ kind }: Service): string {
  return `Each copy gets a stand-in for ${serviceName(kind)}: ${standInOf({ kind }).words.forOwner}`;
}

export function standInNote({ kind }: Service): string {
  return `Your app ran on a stand-in for ${serviceName(kind)}. ${standInOf({ kind }).words.afterRun}`;
}
