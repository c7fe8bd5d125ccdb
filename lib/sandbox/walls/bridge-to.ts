import { inPackage } from "../../store/paths";
import type { ServiceLink } from "../types";

/** The words to put before a command so that it finds the proxy and the services on loopback. None where there are none. */
export function bridgeTo(proxySocket: string | undefined, services: ServiceLink[] = []): string[] {
  if (!proxySocket && services.length === 0) return [];
  return [process.execPath, inPackage("lib/sandbox/scripts/bridge.mjs"), JSON.stringify({ proxySocket, services })];
}
