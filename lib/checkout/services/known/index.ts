import type { Service } from "../../../domain/projects/app-spec";
import type { ServiceStandIn } from "../stand-in";
import { postgres } from "./postgres";
import { supabase } from "./supabase";

/** Each comes after those that it builds on. */
export const standIns: ServiceStandIn[] = [postgres, supabase];

export function standInOf({ kind }: Pick<Service, "kind">): ServiceStandIn {
  const found = standIns.find((each) => each.kind === kind);
  if (!found) throw new Error(`There is no stand-in for ${kind}.`);
  return found;
}

/** All that runs for these services, each before those that it builds on. `service` is the one that it runs for. */
export function standInsFor(services: Service[]): { standIn: ServiceStandIn; service: Service }[] {
  return standIns.toReversed().flatMap((standIn) => {
    const service = services.find((each) => each.kind === standIn.kind || standInOf(each).buildsOn.includes(standIn));
    return service ? [{ standIn, service }] : [];
  });
}

export function isDatabase(service: Pick<Service, "kind">): boolean {
  return standInOf(service).database !== null;
}
