import { tryGit } from "../../git/git";

/** `repository` is `owner/name`. `web` is null when git reaches it over ssh. */
export type GitHub = { host: string; api: string; web: string | null; repository: string };

/** Where the project's `origin` lives, if that is GitHub or a company's own copy of it. */
export async function findGitHub(folder: string): Promise<GitHub | null> {
  const found = await tryGit(folder, ["config", "--get", "remote.origin.url"]).catch(() => null);
  return readGitHub(found?.stdout.trim() ?? "");
}

export function readGitHub(address: string): GitHub | null {
  const url = URL.parse(address.replace(/^[\w.-]+@([\w.-]+):\/?/, "ssh://$1/"));
  const repository = url && /^\/([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(url.pathname)?.[1];
  if (!url || !repository) return null;
  const host = url.hostname.toLowerCase().replace(/^(www|ssh)\./, "");
  // A key goes in the clear only to the near end of a tunnel.
  const isTunnel = host === "127.0.0.1" && url.protocol === "http:";
  const web = isTunnel || url.protocol === "https:" ? url.origin : null;
  if (host === "github.com" || host.endsWith(".ghe.com")) return { host, api: `https://api.${host}`, web, repository };
  if (!isTunnel && !/(^|\.)github\./.test(host)) return null;
  return { host, api: `${web ?? `https://${host}`}/api/v3`, web, repository };
}
