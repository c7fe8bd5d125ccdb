import type { SourceFile } from "../../../analysis/code/source-file";
import { emptyManifest, type InstallManifest } from "./manifest";

const setting =
  /^["']?(?:--)?(?:@[^\s:]+:)?(?:registry|npmRegistryServer|(?:https?[-_]?)?proxy|(?:extra[-_])?index[-_]url|find[-_]links)["']?[\s=:]+["']?([^\s"']+)/i;

/** The registries and proxies in an .npmrc, Yarn's or Bun's settings, or a pip.conf. */
export function readSettingsFile({ path, text }: SourceFile): InstallManifest {
  const ecosystem = /pip\.\w+$/.test(path) ? "pypi" : "npm";
  const sources = text.split("\n").flatMap((written, index): InstallManifest["sources"] => {
    const line = written.trim();
    // Bun has tables of scopes, with any key.
    const inTable = path.endsWith(".toml") && !line.startsWith("#") ? /https?:\/\/[^\s"']+/.exec(line)?.[0] : undefined;
    const address = inTable ?? setting.exec(line)?.[1];
    return address && !/^(false|null|\{)$/.test(address)
      ? [{ ecosystem, address, scope: /^["']?(@[^\s:"']+)/.exec(line)?.[1], file: path, line: index + 1 }]
      : [];
  });
  return { ...emptyManifest(), sources };
}
