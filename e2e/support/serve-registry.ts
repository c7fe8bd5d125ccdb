import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { devNull } from "node:os";
import { text } from "node:stream/consumers";
import semver from "semver";
import { tarball, zip } from "./archives";

export type MockRelease = {
  /** 400 unless given. */
  daysOld?: number;
  /** Laid over a module that exports "NAME VERSION". A PyPI release with a setup.py has no wheel. */
  files?: Record<string, string>;
  flaws?: { title: string; severity?: "low" | "moderate" | "high" | "critical"; id?: string; fixedIn?: string }[];
  /** For npm: more fields of package.json, such as `scripts` and `dependencies`. */
  manifest?: Record<string, unknown>;
  /** For PyPI. */
  yanked?: boolean;
};

/** By name, then by version. `{}` is an ordinary, old 1.0.0. */
export type MockPackages = Record<string, Record<string, MockRelease>>;

export type MockRegistryOptions = {
  npm?: MockPackages;
  pypi?: MockPackages;
  /** What a mirror may lack. With no `json`, PyPI is a bare page of links. */
  without?: ("flaws" | "dates" | "json")[];
  state?: "up" | "down" | "hanging";
};

export type MockRegistry = {
  url: string;
  requests: string[];
  /** Read at each request, so a test can change it. */
  options: MockRegistryOptions;
  /** What makes it a process's own registry. */
  env: Record<string, string>;
  stop: () => void;
};

type Answer = Buffer | string | object | number;

/** An npm registry and a Python index on loopback. */
export async function serveRegistry(options: MockRegistryOptions = {}): Promise<MockRegistry> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    requests.push(decodeURIComponent(request.url ?? ""));
    if (options.state === "hanging") return;
    const answer = options.state === "down" ? 503 : await route(request, options);
    if (typeof answer === "number") return void response.writeHead(answer).end();
    if (Buffer.isBuffer(answer)) return void response.end(answer);
    if (typeof answer === "string") return void response.writeHead(200, { "content-type": "text/html" }).end(answer);
    const type = request.url?.startsWith("/simple/") ? "application/vnd.pypi.simple.v1+json" : "application/json";
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    npm_config_registry: `${url}/npm/`,
    PIP_CONFIG_FILE: devNull,
    PIP_INDEX_URL: `${url}/simple/`,
    PIP_EXTRA_INDEX_URL: "",
    PIP_FIND_LINKS: "",
    PIP_NO_INDEX: "",
  };
  return { url, requests, options, env, stop: () => server.close().closeAllConnections() };
}

async function route(request: IncomingMessage, options: MockRegistryOptions): Promise<Answer> {
  const [, area, ...rest] = decodeURIComponent(request.url ?? "").split("/");
  const origin = `http://${request.headers.host}`;
  if (area !== "npm") return answerPip(area ?? "", rest, origin, options);
  if (request.method !== "POST") return answerNpm(rest.join("/"), origin, options);
  if (options.without?.includes("flaws")) return 405;
  const asked = Object.keys(JSON.parse(await text(request)));
  const advisories = (name: string): object[] =>
    releasesOf(options.npm, name).flatMap(([version, { flaws = [] }]) =>
      flaws.map(({ title, severity = "high", id = "1" }) => ({ id, title, severity, vulnerable_versions: version })),
    );
  return Object.fromEntries(asked.map((name) => [name, advisories(name)]).filter(([, found]) => found?.length));
}

function answerNpm(address: string, origin: string, { npm, without }: MockRegistryOptions): Answer {
  const [name = "", file] = address.split("/-/");
  const releases = releasesOf(npm, name).map(([version, release]) => {
    const manifest = { name, version, ...release.manifest };
    const files = { "index.js": `module.exports = "${name} ${version}";\n`, ...release.files };
    const bytes = tarball("package", { "package.json": JSON.stringify(manifest), ...files });
    return { version, release, manifest, bytes, file: `${name.split("/").at(-1)}-${version}.tgz` };
  });
  if (releases.length === 0) return 404;
  if (file) return releases.find((each) => each.file === file)?.bytes ?? 404;
  const versions = releases.map(({ version, manifest, bytes, file }) => {
    const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
    return [version, { ...manifest, dist: { tarball: `${origin}/npm/${name}/-/${file}`, integrity } }];
  });
  const time = Object.fromEntries(releases.map(({ version, release }) => [version, dateOf(release)]));
  return {
    name,
    "dist-tags": { latest: semver.rsort(releases.map(({ version }) => version))[0] },
    versions: Object.fromEntries(versions),
    ...(without?.includes("dates") ? {} : { time }),
  };
}

function answerPip(area: string, [name = "", part]: string[], origin: string, options: MockRegistryOptions): Answer {
  const { pypi, without = [] } = options;
  const releases = releasesOf(pypi, name).map(([version, release]) => {
    const { filename, bytes } = pythonFile(name, version, release);
    const listing = {
      filename,
      url: `${origin}/files/${name}/${filename}`,
      hashes: { sha256: createHash("sha256").update(bytes).digest("hex") },
      yanked: release.yanked ?? false,
      ...(without.includes("dates") ? {} : { "upload-time": dateOf(release) }),
    };
    return { version, release, bytes, listing };
  });
  if (releases.length === 0) return 404;
  if (area === "files") return releases.find(({ listing }) => listing.filename === part)?.bytes ?? 404;
  const files = releases.map(({ listing }) => listing);
  if (area === "simple" && !without.includes("json")) return { meta: { "api-version": "1.0" }, name, files };
  if (area === "simple")
    return files
      .map((file) => `<a href="${file.url}"${file.yanked ? ' data-yanked=""' : ""}>${file.filename}</a>`)
      .join("");
  const asked = part === "json" ? releases.at(-1) : releases.find(({ version }) => version === part);
  if (!asked || without.includes("json") || without.includes("flaws")) return 404;
  const vulnerabilities = (asked.release.flaws ?? []).map(({ title, id = "PYSEC-1", fixedIn }) => ({
    id,
    summary: title,
    fixed_in: fixedIn ? [fixedIn] : [],
  }));
  return { info: { name, version: asked.version }, vulnerabilities };
}

function pythonFile(name: string, version: string, { files = {} }: MockRelease): { filename: string; bytes: Buffer } {
  const module = name.replaceAll("-", "_");
  const stem = `${module}-${version}`;
  const own = { [`${module}.py`]: `NAME = "${name} ${version}"\n`, ...files };
  if (files["setup.py"]) return { filename: `${stem}.tar.gz`, bytes: tarball(stem, own) };
  const bytes = zip({
    ...own,
    [`${stem}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`,
    [`${stem}.dist-info/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    [`${stem}.dist-info/RECORD`]: "",
  });
  return { filename: `${stem}-py3-none-any.whl`, bytes };
}

function releasesOf(packages: MockPackages = {}, name: string): [string, MockRelease][] {
  if (!Object.hasOwn(packages, name)) return [];
  const releases = Object.entries(packages[name] ?? {});
  return releases.length > 0 ? releases : [["1.0.0", {}]];
}

function dateOf({ daysOld = 400 }: MockRelease): string {
  return new Date(Date.now() - daysOld * 86_400_000).toISOString();
}
