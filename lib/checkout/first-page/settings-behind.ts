import type { AppSpec } from "../../domain/projects/app-spec";
import { openSettings } from "../spec/with-owners-settings";

const complaint =
  /not (been )?(set|defined|found|provided|configured)|missing|required|must be|KeyError|invalid|undefined/i;
const aboutSettings = /\benv\b|environment|config|api.?key|\b(url|uri|key|token)\b|(Url|Key) is required/i;
const errorCode = /^(ERR_|NODE_|MODULE_|UND_|E[A-Z]+$)/;
const mostNamed = 6;

/** The settings that an app's errors blame. Where they blame settings and name none, those that nobody has given. */
export function settingsBehind(spec: AppSpec, said: string): { names: string[]; isNamed: boolean } | null {
  const open = openSettings(spec);
  const isGiven = (name: string): boolean =>
    spec.settings.some((each) => each.name === name && each.source !== "placeholder");
  const complaints = said.split("\n").filter((line) => complaint.test(line) && !/ReferenceError|NameError/.test(line));
  const namesIn = (text: string): string[] => text.match(/\b[A-Z][A-Z\d_]{2,}\b/g) ?? [];
  const named = new Set([
    ...namesIn(said).filter((name) => open.includes(name)),
    ...namesIn(complaints.join("\n")).filter((name) => name.includes("_") && !errorCode.test(name) && !isGiven(name)),
  ]);
  if (named.size > 0) return { names: [...named].slice(0, mostNamed), isNamed: true };
  const isAboutSettings = complaints.some((line) => aboutSettings.test(line));
  return isAboutSettings && open.length > 0 ? { names: open.slice(0, mostNamed), isNamed: false } : null;
}
