import { inPackage } from "../store/paths";

/** The words to put before a command so that it finds the proxy on a loopback port. None where there is no proxy. */
export function bridgeTo(proxySocket: string | undefined): string[] {
  return proxySocket ? [process.execPath, inPackage("lib/sandbox/scripts/bridge.mjs"), proxySocket] : [];
}
