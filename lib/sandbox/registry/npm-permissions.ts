import { readFile } from "node:fs/promises";

/**
 * From version 12, npm skips packages' install scripts and refuses packages from an address, so an app that was made with an
 * earlier one would lack its native parts. Here the sandbox and the packages gate are the guard. These go in the user's
 * settings file, which the project's own overrides, and an app that lists which scripts may run keeps its list.
 */
export async function npmPermissions(installFiles: string[]): Promise<Record<string, string>> {
  const manifests = installFiles.filter((file) => file.endsWith("/package.json"));
  const texts = await Promise.all(manifests.map((file) => readFile(file, "utf8").catch(() => "")));
  const hasOwnList = texts.some((text) => /"allowScripts"\s*:/.test(text) && !/"lavamoat"\s*:/.test(text));
  return { "allow-git": "all", "allow-remote": "all", ...(!hasOwnList && { "dangerously-allow-all-scripts": "true" }) };
}
