import { existsSync } from "node:fs";
import path from "node:path";
import type { RegistrySettings } from "./read-settings";

// These would download from hosts that an install cannot reach, or write to git's read-only folder.
const stepsToSkip = {
  HUSKY: "0",
  SKIP_INSTALL_SIMPLE_GIT_HOOKS: "1",
  CYPRESS_INSTALL_BINARY: "0",
  PUPPETEER_SKIP_DOWNLOAD: "1",
  PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD: "1",
  ELECTRON_SKIP_BINARY_DOWNLOAD: "1",
  SENTRYCLI_SKIP_DOWNLOAD: "1",
  UV_PYTHON_DOWNLOADS: "never",
};

/** The user's registries and our cache, in the words of each package manager. */
export function installEnvironment(
  { npm, pip, certificates }: RegistrySettings,
  cache: string,
): Record<string, string> {
  const nodePrefix = path.resolve(process.execPath, "../..");
  const variables = {
    ...stepsToSkip,
    XDG_CACHE_HOME: cache,

    npm_config_registry: npm.registry,
    npm_config_cache: path.join(cache, "npm"),
    npm_config_offline: "false",
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_fetch_retry_mintimeout: "1000",
    npm_config_fetch_retry_maxtimeout: "5000",
    // Spares native packages the download of Node's headers.
    npm_config_nodedir: existsSync(path.join(nodePrefix, "include/node/node.h")) ? nodePrefix : null,
    NODE_EXTRA_CA_CERTS: certificates.npm,

    // pnpm keeps its store here. It is told to copy, since a hard link would let an edit reach the cache.
    XDG_DATA_HOME: cache,
    npm_config_package_import_method: "clone-or-copy",
    pnpm_config_registry: npm.registry,
    pnpm_config_package_import_method: "clone-or-copy",
    YARN_NPM_REGISTRY_SERVER: npm.registry?.replace(/\/$/, ""),
    YARN_UNSAFE_HTTP_WHITELIST: npm.registry?.startsWith("http:") ? new URL(npm.registry).hostname : null,

    BUN_CONFIG_REGISTRY: npm.registry,
    BUN_INSTALL_CACHE_DIR: path.join(cache, "bun"),

    PIP_CACHE_DIR: path.join(cache, "pip"),
    PIP_NO_INPUT: "1",
    PIP_RETRIES: "2",
    PIP_INDEX_URL: pip.index,
    PIP_EXTRA_INDEX_URL: pip.extraIndexes.join(" "),
    PIP_FIND_LINKS: pip.findLinks.join(" "),
    PIP_TRUSTED_HOST: pip.trustedHosts.join(" "),
    PIP_NO_INDEX: pip.noIndex ? "1" : null,
    PIP_CERT: certificates.pip,
    REQUESTS_CA_BUNDLE: certificates.pip,
    SSL_CERT_FILE: certificates.pip,
    UV_DEFAULT_INDEX: pip.index,
    UV_INDEX: pip.extraIndexes.join(" "),
    // As pip does, it takes the best version from any index.
    UV_INDEX_STRATEGY: "unsafe-best-match",
    UV_FIND_LINKS: pip.findLinks.join(","),
    UV_INSECURE_HOST: pip.trustedHosts.join(" "),
    UV_OFFLINE: pip.noIndex ? "1" : null,
    UV_LINK_MODE: "copy",
    // Nothing writes bytecode later, and without it each start would compile every package that it imports.
    UV_COMPILE_BYTECODE: "1",
  };
  return Object.fromEntries(Object.entries(variables).filter((entry): entry is [string, string] => Boolean(entry[1])));
}
