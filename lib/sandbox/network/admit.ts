import dns from "node:dns/promises";
import { type DialTarget, targetOf } from "./dial";
import { isPublicAddress } from "./is-public-address";

export type AllowList = {
  /** The user's own package registries or live site, as addresses. They may be anywhere, this computer included. */
  registries: string[];
  /** The project's allowed hosts: on the two web ports, and only at public addresses. */
  hosts: string[] | "any";
};

const webPorts = [80, 443];

/** Where a request may be connected to. A name that is not on the list is never looked up: that alone carries data. */
export async function admit(
  url: URL,
  { registries, hosts }: AllowList,
): Promise<DialTarget | "refused" | "unreachable"> {
  const target = targetOf(url);
  const known = registries.map((address) => targetOf(new URL(address)));
  if (known.some(({ host, port }) => host === target.host && port === target.port)) return target;

  const host = target.host.replace(/\.$/, "");
  if ((hosts !== "any" && !hosts.includes(host)) || !webPorts.includes(target.port)) return "refused";
  const checked = await dns.lookup(host, { all: true }).catch(() => []);
  if (checked.length === 0) return "unreachable";
  return checked.every(({ address }) => isPublicAddress(address)) ? { host, port: target.port, checked } : "refused";
}
