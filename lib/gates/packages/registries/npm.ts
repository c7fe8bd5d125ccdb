import semver from "semver";
import { z } from "zod";
import { fieldsOf } from "../../../analysis/imports/read-settings";
import { jsonOf } from "../../../domain/json-of";
import { text } from "../manifests/manifest";
import { isPlainCommand, signInCommand } from "../script-signs";
import { type Advisory, type InstallScript, type Lookup, type WantedPackage, youngestDays } from "../types";
import { isDown, type RegistryConnection, reasonOf } from "./connection";
import { daysSince } from "./days-since";

type Versions = Record<string, unknown>;

const hooks = ["preinstall", "install", "postinstall"];
const advisoriesSchema = z.record(
  z.string(),
  z.array(
    z.object({
      id: z.coerce.string(),
      title: z.string().catch(""),
      severity: z.string(),
      vulnerable_versions: z.string().catch("*"),
      cwe: z.array(z.string()).catch([]),
    }),
  ),
);

/** Flaws are left for `askAdvisories`, which asks about many packages at once. */
export async function lookUpNpm(
  { name, range, earlierRange }: WantedPackage,
  connection: RegistryConnection,
): Promise<Lookup> {
  const { default: pacote } = await import("pacote");
  const { settings, authorities, patienceMs, signal } = connection;
  const registry = registryFor(name, connection);
  if (!registry) return { answer: "none", detail: "npm did not say which registry it uses." };
  const options = {
    registry,
    fullMetadata: true,
    packumentCache: new Map(),
    ca: registry.startsWith("https:") ? authorities.npm : undefined,
    proxy: settings.upstream.proxy ?? undefined,
    noProxy: ["localhost", "127.0.0.1", ...settings.upstream.except].join(","),
    timeout: patienceMs,
    retry: { retries: 0 },
    signal,
  };
  try {
    // The time limit also covers the download, and the record of a much-released package is many megabytes.
    const packument = fieldsOf(
      await pacote.packument(`${name}@*`, options).catch((error) => {
        if (fieldsOf(error).type !== "body-timeout") throw error;
        return pacote.packument(`${name}@*`, { ...options, timeout: patienceMs * 6 });
      }),
    );
    const [versions, time] = [fieldsOf(packument.versions), fieldsOf(packument.time)];
    const newest = text(fieldsOf(packument["dist-tags"]).latest);
    if (Object.keys(versions).length === 0)
      return packument.name || time.unpublished
        ? { answer: "no-package" }
        : { answer: "none", detail: "The answer is not a package's record." };
    // What is held for safety keeps one empty release, which no range would match.
    const isHeld = /^0\.0\.\d+-security/.test(newest);
    const picked = isHeld ? { version: newest } : await pacote.manifest(`${name}@${range}`, options).catch(() => null);
    if (!picked) return { answer: "no-version", newest };
    const { version } = picked;
    const isRecent = (daysSince([time[version]]) ?? Number.POSITIVE_INFINITY) < youngestDays;
    const release = {
      version,
      ageDays: daysSince(Object.values(time)),
      releases: Object.keys(versions).length,
      withdrawn: isHeld ? ("taken-down" as const) : null,
      scripts: scriptsOf(versions, version, earlierRange, isRecent ? lastSettled(versions, time, version) : null),
      flaws: null,
      archive: text(fieldsOf(fieldsOf(versions[version]).dist).tarball) || null,
    };
    return { answer: "found", release };
  } catch (error) {
    return fieldsOf(error).code === "E404" ? { answer: "no-package" } : { answer: "none", detail: reasonOf(error) };
  }
}

export function registryFor(name: string, { settings: { npm } }: RegistryConnection): string | undefined {
  return npm[`${name.split("/")[0]}:registry`] ?? npm.registry;
}

/** One request. Null when the registry answers, but keeps no such list or refuses it. Throws when it is down, or its answer cannot be read. */
export async function askAdvisories(
  registry: string,
  packages: { name: string; version: string }[],
  { request }: RegistryConnection,
): Promise<Advisory[][] | null> {
  const asked = new Map<string, string[]>();
  for (const { name, version } of packages) asked.set(name, [...(asked.get(name) ?? []), version]);
  const url = `${registry.replace(/\/$/, "")}/-/npm/v1/security/advisories/bulk`;
  const { status, body } = await request("npm", url, { json: Object.fromEntries(asked) });
  if (isDown(status)) throw new Error(`HTTP ${status} for the list of advisories`);
  if (status !== 200) return null;
  const answer = advisoriesSchema.safeParse(jsonOf(body)).data;
  if (!answer) throw new Error("The answer is not a list of advisories");
  return packages.map(({ name, version }) =>
    (Object.hasOwn(answer, name) ? (answer[name] ?? []) : [])
      .filter(({ vulnerable_versions: range }) => mayAffect(range, version))
      .map(({ id, title, severity, cwe }): Advisory => {
        const isMalware = cwe.includes("CWE-506") || /^malware|^malicious (package|code)/i.test(title);
        return {
          id,
          title,
          severity: isMalware ? "malicious" : /^(info|low|moderate)$/.test(severity) ? "lesser" : "serious",
        };
      }),
  );
}

/** The registry names it for a version that we asked about, so a range that we cannot read clears nothing. */
function mayAffect(range: string, version: string): boolean {
  const options = { includePrerelease: true, loose: true };
  return semver.validRange(range, options) === null || semver.satisfies(version, range, options);
}

function scriptsOf(
  versions: Versions,
  version: string,
  earlierRange: string | undefined,
  settled: string | null,
): InstallScript[] {
  const scriptIn = (each: string | null, hook: string): string =>
    text(fieldsOf(fieldsOf(versions[each ?? ""]).scripts)[hook]);
  const earlier = earlierRange === undefined ? null : semver.minSatisfying(Object.keys(versions), earlierRange);
  const scripts = hooks.flatMap((hook): InstallScript[] => {
    const command = scriptIn(version, hook);
    if (!command) return [];
    const isSudden = settled !== null && !scriptIn(settled, hook);
    const history = isPlainCommand(command)
      ? "plain"
      : scriptIn(earlier, hook) === command
        ? "as-before"
        : isSudden
          ? "sudden"
          : "unfamiliar";
    return [{ hook, text: command, sign: signInCommand(command), history }];
  });
  // Some mirrors say only that there is one.
  const { hasInstallScript, scripts: listed } = fieldsOf(versions[version]);
  return hasInstallScript && !listed
    ? [{ hook: "install", text: "(withheld)", sign: null, history: "unfamiliar" }]
    : scripts;
}

/** The newest release below this one that has been out long enough for trouble to have come to light. */
function lastSettled(versions: Versions, time: Record<string, unknown>, version: string): string | null {
  const settled = Object.keys(versions).filter((each) => (daysSince([time[each]]) ?? 0) >= youngestDays);
  return semver.maxSatisfying(settled, `<${version}`);
}
