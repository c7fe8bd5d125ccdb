import { fieldsOf, listOf, textsOf } from "../../../analysis/imports/read-settings";
import { jsonOf } from "../../../domain/json-of";
import { text } from "../manifests/manifest";
import { signInSetupPy } from "../script-signs";
import type { Advisory, InstallScript, Lookup, WantedPackage } from "../types";
import { download, topFileIn } from "./archive";
import { isDown, type RegistryConnection, reasonOf } from "./connection";
import { daysSince } from "./days-since";
import { type IndexFile, readIndexPage } from "./python-index";
import { fitsPython, newestFitting } from "./versions";

export async function lookUpPypi(wanted: WantedPackage, connection: RegistryConnection): Promise<Lookup> {
  const { index, extraIndexes, noIndex } = connection.settings.pip;
  const indexes = (noIndex ? [] : [index ?? "", ...extraIndexes]).filter((each) => /^https?:/.test(each));
  if (indexes.length === 0)
    return { answer: "none", detail: "pip is missing, or is set to use no index on the network." };
  try {
    const pages = await Promise.all(indexes.map((each) => readIndexPage(each, wanted.name, connection)));
    const files = pages.flatMap((page) => page?.files ?? []);
    if (pages.some((page) => page?.isQuarantined)) {
      const empty = { version: "", ageDays: null, releases: 0, scripts: [], flaws: null, archive: null };
      return { answer: "found", release: { ...empty, withdrawn: "taken-down" } };
    }
    return files.length === 0 ? { answer: "no-package" } : await releaseAmong(files, wanted, connection);
  } catch (error) {
    return { answer: "none", detail: reasonOf(error) };
  }
}

async function releaseAmong(
  files: IndexFile[],
  { name, range }: WantedPackage,
  connection: RegistryConnection,
): Promise<Lookup> {
  const pick = (among: IndexFile[], asked = range): string | null =>
    newestFitting("pypi", [...new Set(among.map((file) => file.version))], asked);
  const live = files.filter(({ isYanked }) => !isYanked);
  const runsHere = live.filter(({ python }) => fitsPython(connection.settings.pip.python, python));
  const version = pick(runsHere) ?? pick(live) ?? pick(files);
  const own = files.filter((file) => file.version === version);
  const chosen = own.find(({ isWheel }) => isWheel) ?? own[0];
  if (!version || !chosen) return { answer: "no-version", newest: pick(files, "") ?? "" };

  const api = `${chosen.index.replace(/\/(simple\/?)?$/, "")}/pypi/${name}`;
  const ofVersion = await askApi(`${api}/${version}/json`, connection);
  const datedAge = daysSince(files.map(({ date }) => date));
  // Some mirrors have only the page of the whole package. Its flaws are those of the newest release.
  const ofPackage = ofVersion && datedAge !== null ? null : await askApi(`${api}/json`, connection);
  const listed = (ofVersion ?? (fieldsOf(ofPackage?.info).version === version ? ofPackage : null))?.vulnerabilities;
  const uploads = Object.values(fieldsOf(ofPackage?.releases)).flatMap(listOf);
  const release = {
    version,
    ageDays: datedAge ?? daysSince(uploads.map((each) => fieldsOf(each).upload_time_iso_8601)),
    releases: new Set(files.map((file) => file.version)).size,
    withdrawn: own.every(({ isYanked }) => isYanked) ? ("yanked" as const) : null,
    scripts: chosen.isWheel ? [] : [await setupScript(chosen.url, connection)],
    flaws: Array.isArray(listed)
      ? listed
          .map(fieldsOf)
          .filter(({ withdrawn }) => !withdrawn)
          .map(flawOf)
      : null,
    archive: chosen.url,
  };
  return { answer: "found", release };
}

/** Null when the index has no such page, or refuses it. Throws when it is down, or its answer cannot be read. */
async function askApi(url: string, { request }: RegistryConnection): Promise<Record<string, unknown> | null> {
  const { status, body } = await request("pypi", url);
  if (isDown(status)) throw new Error(`HTTP ${status} for the list of flaws`);
  if (status !== 200) return null;
  const page = fieldsOf(jsonOf(body));
  const isReadable = page.info && (page.vulnerabilities === undefined || Array.isArray(page.vulnerabilities));
  if (!isReadable) throw new Error("The answer is not a package's record");
  return page;
}

function flawOf({ id, aliases, summary, details, fixed_in }: Record<string, unknown>): Advisory {
  const isMalware = textsOf([id, ...listOf(aliases)]).some((each) => each.startsWith("MAL-"));
  const title = (text(summary) || text(details)).slice(0, 200);
  return { id: text(id), title, severity: isMalware ? "malicious" : "unrated", fixedIn: textsOf(fixed_in).at(-1) };
}

/** A wheel is only unpacked. A release that has none is built, which runs its setup.py. */
async function setupScript(url: string, connection: RegistryConnection): Promise<InstallScript> {
  const script = { hook: "setup.py", sign: null };
  const isReadable = /\.(tar\.gz|tgz)$/.test(new URL(url).pathname);
  const source = isReadable ? await topFileIn(await download(connection, "pypi", url), "setup.py") : "";
  if (!source) return { ...script, text: "a build step that could not be read", history: "unfamiliar" };
  return { ...script, text: "built from source", sign: signInSetupPy(source), history: "plain" };
}
