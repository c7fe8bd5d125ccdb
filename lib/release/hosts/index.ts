import type { Publishing } from "../../domain/live/live-settings";
import { type Failure, fail } from "../../domain/problem";
import type { Need } from "../online/app-needs";
import { folder } from "./folder";
import { gitPush } from "./git";
import type { Host } from "./host";
import { netlify } from "./netlify";
import { ownCommand } from "./own-command";
import { pagesFolder } from "./pages-folder";
import { vercel } from "./vercel";

/** In the order that the owner is offered them. */
export const hosts: Host[] = [vercel, netlify, gitPush, folder, ownCommand];

type Place = Pick<Publishing, "host" | "answers">;

export function hostOf({ host }: Pick<Place, "host">): Host {
  const found = hosts.find(({ id }) => id === host);
  if (!found) throw new Error(`There is no host called ${host}.`);
  return found;
}

/** Whether two ways to publish send the app to one place. Which folder the pages come from is no part of that. */
export function isSamePlace(one: Place, other: Place): boolean {
  const placeOf = (place: Place): string =>
    JSON.stringify([
      place.host,
      hostOf(place).fields.map((field) => field !== pagesFolder && place.answers[field.name]),
    ]);
  return placeOf(one) === placeOf(other);
}

/** Null when this host can run such an app. */
export function cannotRun({ label, runs, whyNoServer }: Host, need: Need): Failure | null {
  if (runs.includes(need)) return null;
  const cause = whyNoServer ?? `The way that we send it to ${label} runs no server`;
  return fail(`Your app needs a server that runs it. ${cause}.`, "Choose another host in your live site’s settings.");
}
