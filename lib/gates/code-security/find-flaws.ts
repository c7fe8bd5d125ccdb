import { once } from "../../domain/once";
import { follow } from "./flow/follow";
import { isRulesFile, isSettingsFile, isStartFile, isTemplate } from "./reach/file-roles";
import type { ChangeReach } from "./reach/reach";
import { corsFlaws, tlsFlaws } from "./rules/connections";
import { debuggersInStart, openDebuggers } from "./rules/debuggers";
import { exposedInSettings, exposedKeys } from "./rules/exposed-keys";
import { openRules } from "./rules/firebase-rules";
import type { SecurityFlaw } from "./rules/flaw";
import { injections } from "./rules/injection";
import { openRoutes } from "./rules/open-routes";
import { passwordFlaws, usesSlowHash } from "./rules/passwords";
import { openTables } from "./rules/supabase-tables";
import { escapingOff, type Handed, noteRendering, rawOutputFlaws } from "./rules/templates";
import { tokenFlaws } from "./rules/tokens";

/** Every flaw within reach in one version, and the files that could not be followed to the end. */
export function findFlaws(reach: ChangeReach): { flaws: SecurityFlaw[]; cutShort: string[] } {
  const found = new Map<string, SecurityFlaw>();
  const handed: Handed = new Map();
  const usesMongo = reach.files.some(({ text }) => /mongo/i.test(text));
  const hashesElsewhere = once(() => reach.files.some(({ text, language }) => language && usesSlowHash(text)));
  const { harmlessArguments, cutShort } = follow(reach, (event) => {
    noteRendering(event, handed);
    const flaws = [
      injections(event, usesMongo),
      passwordFlaws(event, hashesElsewhere),
      ...[tokenFlaws, tlsFlaws, corsFlaws, exposedKeys, escapingOff, openDebuggers].map((rule) => rule(event)),
    ];
    for (const flaw of flaws.flat()) {
      const place = `${flaw.kind} ${flaw.file} ${flaw.line} ${flaw.key}`;
      if (!found.has(place)) found.set(place, flaw);
    }
  });

  // A parameter is suspect only while its callers are out of sight. Those in sight were followed in.
  const isSuspect = ({ kind, taint }: SecurityFlaw): boolean =>
    taint?.origin !== "parameter" || kind === "weak-password" || !harmlessArguments.get(taint.id.split(".")[0] ?? "");
  // A file that is only imported answers for nothing but what the entry files send into it.
  const entries = new Set(reach.entries.map(({ path }) => path));
  const isInReach = ({ file, taint }: SecurityFlaw): boolean =>
    entries.has(file) || (taint?.trail ?? []).some(({ path }) => entries.has(path));
  const inText = reach.entries.flatMap((file) => [
    ...(isTemplate(file.path) ? rawOutputFlaws(file, handed) : []),
    ...(isRulesFile(file.path) ? openRules(file) : []),
    ...(isSettingsFile(file.path) ? exposedInSettings(file) : []),
    ...(isStartFile(file.path) ? debuggersInStart(file) : []),
  ]);
  return {
    flaws: [
      ...[...found.values()].filter(isSuspect).filter(isInReach),
      ...inText,
      ...openTables(reach.migrations),
      ...openRoutes(reach.server),
    ],
    cutShort: [...cutShort],
  };
}
