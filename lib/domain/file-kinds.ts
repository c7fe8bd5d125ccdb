/** Made by tools, in any project, whether or not its own ignore file says so. */
export const generatedPatterns = [
  "node_modules",
  ".venv",
  "venv/",
  "__pycache__/",
  "*.egg-info/",
  ".pytest_cache/",
  ".mypy_cache/",
  ".ruff_cache/",
  ".next/",
  ".DS_Store",
];

const installedFolder = /^(.*?\/)??(node_modules|\.?venv|__pycache__|\.next|\.(pytest|mypy|ruff)_cache)(?=\/)/;

/** The folder of installed packages or tools' output that a path lies in, if any. */
export function installedFolderOf(file: string): string | undefined {
  return installedFolder.exec(file)?.[0];
}

const template = /[._-](example|sample|template|dist|defaults?)($|\.)/i;
const settings =
  /^\.env($|\.)|\.env$|^\.envrc$|^\.dev\.vars$|(^|[._-])local[._-].*(json|ya?ml|toml|ini)$|\.local(\.\w+)?$|^local_settings\.py$/i;
const secrets =
  /^\.?(secrets?|credentials?)(\.(json|ya?ml|toml|ini|txt|py))?$|service[-_]?account.*\.json$|adminsdk.*\.json$|^id_(rsa|ed25519|ecdsa)|^\.(npmrc|pypirc|netrc)$|\.(pem|key|p12|pfx|keystore|jks)$/i;
const data = /\.(db|db3|sqlite3?)(-wal|-shm|-journal)?$|\.(dump|rdb|mdb|log|bak)$/i;
const sourceCode = /\.([cm]?[jt]sx?|py|rb|php|go|sh|vue|svelte|html|css)$/i;
const dataFolder = /^(.*?\/)??(uploads|backups?)\//i;
const media =
  /\.(a?png|jpe?g|jfif|gif|webp|avif|heic|bmp|tiff?|ico|svg|mp4|m4v|mov|webm|ogv|avi|mkv|vtt|mp3|m4a|aac|wav|ogg|oga|opus|flac|woff2?|[ot]tf|eot|glb|gltf|usdz|pdf|epub)$/i;

/** Secrets, data and local settings: these stay in the owner's folder, and out of every commit of ours. */
export function isPrivateFile(file: string): boolean {
  const name = file.slice(file.lastIndexOf("/") + 1);
  return isDataFile(file) || (!template.test(name) && (settings.test(name) || secrets.test(name)));
}

/** `.env.example` and its kin, which a pattern such as `.env*` catches by accident. They are committed even where ignored. */
export function isSettingsExample(file: string): boolean {
  return /(^|\/)\.env(\.[\w-]+)?[._-](example|sample|template)$/i.test(file);
}

export function isDataFile(file: string): boolean {
  return data.test(file) || (dataFolder.test(file) && !sourceCode.test(file));
}

/** The folder of uploads or backups that a path lies in, with its last slash. */
export function dataFolderOf(file: string): string | undefined {
  return dataFolder.exec(file)?.[0];
}

/** A picture, film, sound, font or document that a page can show. */
export function isMediaFile(file: string): boolean {
  return media.test(file);
}

/** Private by its name, and not something that a task could have had reason to write. */
export function staysOutOfWork(file: string): boolean {
  return isPrivateFile(file) && !isTestFile(file) && !sourceCode.test(file);
}

/** Whether a path is where tests and checks are kept, by the customs of JavaScript and Python projects. */
export function isTestFile(file: string): boolean {
  return (
    /(^|\/)(tests?|__tests__|specs?|e2e)\/|^checks?\//i.test(file) ||
    /(^|\/)(test[_-][^/]*|[^/]*[._-](test|spec)|tests?|conftest)\.([cm]?[jt]sx?|py|rb|php|go|sh)$/i.test(file)
  );
}

export function isLockfile(file: string): boolean {
  return /(^|\/)(package-lock\.json|pnpm-lock\.yaml|[^/]+\.lock)$/.test(file);
}

/** Whether a file says which outside packages the project installs. */
export function isPackageList(file: string): boolean {
  return /(^|\/)(package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|requirements[^/]*\.txt|pyproject\.toml|setup\.(py|cfg)|(uv|poetry)\.lock)$/.test(
    file,
  );
}
