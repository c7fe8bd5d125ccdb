import path from "node:path";
import type { ProcessLaunch } from "../process/supervise";
import { findToolchain } from "../programs/find-toolchain";
import { bubblewrapOnline } from "./bubblewrap";
import { pathRules } from "./path-rules";
import { probeSandbox } from "./probe-sandbox";

/** `folder` is the turn's own, `account` keeps a sign-in, and `program` is where the agent is installed. */
export type AgentPlaces = { folder: string; account: string; program: string };

/** What an office network needs. No other variable of the owner's reaches a named agent. */
const proxies = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);
const certificates = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"];

let sandboxWorks: Promise<boolean> | undefined;

/** A named agent needs the network and nothing of the owner's. On Linux it sees no disk but its own places. */
export async function sandboxAgent(
  given: ProcessLaunch,
  { folder, account, program }: AgentPlaces,
): Promise<ProcessLaunch> {
  const toolchain = await findToolchain(folder);
  const env = {
    ...inherited([...proxies, ...certificates, "USER"]),
    PATH: toolchain.path.join(path.delimiter),
    HOME: folder,
    TMPDIR: folder,
    NO_COLOR: "1",
    DO_NOT_TRACK: "1",
    ...given.env,
  };
  sandboxWorks ??= process.platform === "linux" ? probeSandbox().then(({ present }) => present) : undefined;
  if (!(await sandboxWorks)) return { ...given, env };
  const readable = [...toolchain.folders, "/etc/resolv.conf", ...Object.values(inherited(certificates))];
  const sandbox = { folder, scratch: account, cache: program, gitFolders: [], confined: true };
  return bubblewrapOnline({ ...given, env }, pathRules(sandbox, readable, false));
}

function inherited(names: string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}
