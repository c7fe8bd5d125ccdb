import { constants } from "node:fs";
import { lstat, readFile, realpath, writeFile } from "node:fs/promises";

type Registries = Record<string, string>;

/** How Yarn 1, npm, pnpm and Bun each introduce a download address. Bun's follows a name and a plain version. */
const introduction = / {2}resolved "|"resolved": ?"|\btarball: ['"]?|\["@?[^"@]+@\d[^"]*", "/.source;
const download = new RegExp(
  `(${introduction})(https?://[^/"\\s]+)(?:/[^/"\\s]+)*?/((?:(@[^/"\\s]+?)(?:/|%2[fF]))?[^/"\\s]+/-/)`,
  "g",
);
/** Later versions of Yarn note an address only when it is not the usual one. */
const archive = /::__archiveUrl=(https?%3A%2F%2F[^"\s]*?)%2F[^"\s]*/g;

/**
 * Package managers download from whichever host a lockfile names, which may be a mirror that only the app's maker can
 * reach. For the length of an install, lockfiles name the user's registry; their checksums still hold. Returns the
 * function that puts them back.
 */
export async function redirectLockfiles(files: string[], npm: Registries): Promise<() => Promise<void>> {
  const lockfiles = files.filter((file) => !file.endsWith("/package.json"));
  const restores = await Promise.all(lockfiles.map((file) => redirect(file, npm)));
  return async () => {
    await Promise.all(restores.map((restore) => restore()));
  };
}

function withOwnRegistry(text: string, npm: Registries): string {
  const isKnown = (origin: string): boolean => Object.values(npm).some((known) => `${known}/`.startsWith(`${origin}/`));
  return text
    .replace(download, (whole, start: string, origin: string, name: string, scope?: string) => {
      const registry = npm[`${scope}:registry`] ?? npm.registry;
      return !registry || isKnown(origin) ? whole : start + registry.replace(/\/?$/, "/") + name;
    })
    .replace(archive, (whole, origin: string) =>
      isKnown(origin.replaceAll("%3A", ":").replaceAll("%2F", "/")) ? whole : "",
    );
}

async function redirect(file: string, npm: Registries): Promise<() => Promise<void>> {
  // An install script could swap the file, or a folder above it, for a link to one of the owner's.
  const read = async (): Promise<string | null> => {
    const isPlain = (await realpath(file).catch(() => null)) === file && (await lstat(file)).isFile();
    return isPlain ? readFile(file, { encoding: "utf8", flag: constants.O_RDONLY | constants.O_NOFOLLOW }) : null;
  };
  const flag = constants.O_WRONLY | constants.O_TRUNC | constants.O_NOFOLLOW;
  const original = (await read()) ?? "";
  const redirected = withOwnRegistry(original, npm);
  if (redirected === original) return async () => {};

  await writeFile(file, redirected, { flag });
  return async () => {
    const now = await read();
    if (now === null) return;
    if (now === redirected) return writeFile(file, original, { flag });
    // Entries that the install has added stay.
    const [was, became] = [original.split("\n"), redirected.split("\n")];
    const originals = new Map(became.map((line, index) => [line, was[index]]));
    const restored = now.split("\n").map((line) => originals.get(line) ?? line);
    await writeFile(file, restored.join("\n"), { flag });
  };
}
