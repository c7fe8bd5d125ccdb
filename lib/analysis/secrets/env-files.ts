import { isPlaceholder, isSlot } from "../../domain/secrets/looks";
import { roleOf } from "../../domain/secrets/secret-names";
import type { SecretSighting } from "../../domain/secrets/sighting";
import { kindOfRole } from "../../domain/secrets/weigh-value";
import { placeOf } from "./place-of";

const setting = /^[ \t]*(?:export +)?([A-Za-z_][\w.]{0,80}) *= *["']?([^\s"'#]+)/gm;
const forBrowsers = /^(NEXT_PUBLIC|NUXT_PUBLIC|EXPO_PUBLIC|PUBLIC|VITE|REACT_APP|GATSBY|VUE_APP)_/;

/** A settings file that the app really loads, and no template of one. */
export function isEnvFile(path: string): boolean {
  return /(^|\/)(\.env(\.[\w.-]+)?|[\w.-]+\.env|\.dev\.vars)$/i.test(path) && placeOf(path) === "live";
}

/** The one where people put their own keys, by custom. Its fellows, such as `.env.development`, are often shared. */
export function isPersonalEnvFile(path: string): boolean {
  return isEnvFile(path) && /(^|\/)\.env(\.(\w+\.)?local)?$/i.test(path);
}

/** Every setting in it is one that the build writes into the pages, for any visitor to read. */
export function isOnlyForBrowsers(text: string): boolean {
  const lines = text.split("\n").filter((line) => !/^\s*(#|$)/.test(line));
  return lines.every((line) => forBrowsers.test(line.replace(/^\s*(export +)?/, "")));
}

/** In such a file, whatever a secret's name is set to is in force, however weak it looks. */
export function secretSettings(text: string): SecretSighting[] {
  return [...text.matchAll(setting)].flatMap(({ 0: whole, 1: name = "", 2: value = "", index }) => {
    const role = roleOf(name);
    const isEmpty = isSlot(value) || /^(true|false|null|none|\d{1,3})$|^(pk_|<|\.{0,2}\/)/i.test(value);
    if (!role || isEmpty || forBrowsers.test(name) || (role !== "signing" && isPlaceholder(value))) return [];
    const end = index + whole.length;
    return { kind: kindOfRole[role], certainty: "possible", start: end - value.length, end, value, label: name };
  });
}

/** A stock password in an address is let off elsewhere. In someone's own settings it is where the real one goes. */
export function asInForce(sighting: SecretSighting): SecretSighting {
  const isStock = sighting.label === "URL" && sighting.certainty === "harmless" && !isPlaceholder(sighting.value);
  return isStock ? { ...sighting, certainty: "possible" } : sighting;
}
