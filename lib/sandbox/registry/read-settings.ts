import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { jsonOf } from "../../domain/json-of";
import { inPackage } from "../../store/paths";
import { readUpstream, type Upstream } from "../network/upstream";
import { findPython } from "../programs/find-python";
import { runTrusted } from "../run-trusted";
import { askNpm } from "./ask-npm";
import { type Answered, rememberAnswer } from "./remember-answer";

/** Where the user's own npm and pip get packages. Addresses carry no passwords, except the proxy's. */
export type RegistrySettings = {
  /** `registry`, and any `@scope:registry`. */
  npm: Record<string, string>;
  pip: {
    index: string | null;
    extraIndexes: string[];
    findLinks: string[];
    trustedHosts: string[];
    noIndex: boolean;
    python: string;
  };
  /** The registries that an install may reach. */
  addresses: string[];
  /** Where npm and pip go when nothing is set. */
  publicAddresses: string[];
  certificates: { npm: string | null; pip: string | null };
  upstream: Upstream;
};

const pipAnswerSchema = z.object({
  settings: z.record(z.string(), z.string()),
  defaultIndex: z.string(),
  defaultFileHost: z.string(),
  files: z.array(z.string()),
  python: z.string(),
});

const npmSettings = rememberAnswer(askNpm, /^(PIP|WHEELHOUSE)_/);
const pipSettings = rememberAnswer(askPip, /^(npm_config|WHEELHOUSE)_/i);

export async function readRegistrySettings(): Promise<RegistrySettings> {
  const [npmAnswer, pipAnswer] = await Promise.all([npmSettings(), pipSettings()]);
  const { env } = process;
  const pipSetting = (name: string): string[] => pipAnswer?.settings[name]?.split(/\s+/).filter(Boolean) ?? [];
  const npmSetting = (name: string): string | undefined => (npmAnswer[name] ? String(npmAnswer[name]) : undefined);

  const registries = Object.keys(npmAnswer).filter((name) => /^(@.+:)?registry$/.test(name));
  const npm = Object.fromEntries(registries.map((name) => [name, withoutPassword(String(npmAnswer[name]))]));
  const pip = {
    index: pipAnswer ? withoutPassword(pipSetting("index-url")[0] ?? pipAnswer.defaultIndex) : null,
    extraIndexes: pipSetting("extra-index-url").map(withoutPassword),
    findLinks: pipSetting("find-links").map(withoutPassword),
    trustedHosts: pipSetting("trusted-host"),
    python: pipAnswer?.python ?? "",
    noIndex: /^(1|true|yes|on)$/i.test(pipSetting("no-index")[0] ?? ""),
  };
  const indexes = [...(pip.index && !pip.noIndex ? [pip.index] : []), ...pip.extraIndexes, ...pip.findLinks];
  // Mirrors often list packages themselves and leave the downloads to the default index's file host.
  const fileHost = pipAnswer && !pip.noIndex ? [`https://${pipAnswer.defaultFileHost}`] : [];
  const proxies = [npmSetting("https-proxy"), npmSetting("proxy"), pipSetting("proxy")[0]];
  return {
    npm,
    pip,
    addresses: [...Object.values(npm), ...indexes, ...fileHost].filter(
      (each) => /^https?:/.test(each) && URL.canParse(each),
    ),
    publicAddresses: [
      npmDefault(),
      ...(pipAnswer ? [pipAnswer.defaultIndex, `https://${pipAnswer.defaultFileHost}`] : []),
    ],
    certificates: {
      npm: firstFile([npmSetting("cafile"), env.NODE_EXTRA_CA_CERTS]),
      pip: firstFile([pipAnswer?.settings.cert, env.REQUESTS_CA_BUNDLE, env.SSL_CERT_FILE]),
    },
    upstream: readUpstream(proxies.find(Boolean), npmSetting("noproxy")),
  };
}

/** The folders and files on this computer that the settings name. */
export function localPaths({ pip, certificates }: RegistrySettings): string[] {
  return [pip.index, ...pip.extraIndexes, ...pip.findLinks, certificates.npm, certificates.pip]
    .map((each) => (each?.startsWith("file:") ? fileURLToPath(each) : (each ?? "")))
    .filter((each) => each.startsWith("/"));
}

async function askPip(): Promise<Answered<z.infer<typeof pipAnswerSchema> | null>> {
  const python = await findPython();
  if (!python) return { answer: null, files: [] };
  const script = inPackage("lib/sandbox/scripts/pip_settings.py");
  const { stdout } = await runTrusted(python.program, ["-B", script], { cwd: "/", timeoutMs: 30_000 });
  const answer = pipAnswerSchema.safeParse(jsonOf(stdout)).data ?? null;
  return { answer, files: answer?.files ?? [] };
}

/** npm does not print its default once a registry is set. Its client has it, in a file that is quick to load. */
function npmDefault(): string {
  const pacote = createRequire(inPackage("package.json")).resolve("pacote");
  return createRequire(pacote)("npm-registry-fetch/lib/default-opts.js").registry;
}

/** Install scripts are strangers' code, so they get no credential. */
function withoutPassword(address: string): string {
  return address.replace(/^(\w+:\/\/)[^/]*@/, "$1");
}

function firstFile(candidates: (string | undefined)[]): string | null {
  return candidates.find((file) => file && existsSync(file)) ?? null;
}
