import { BlockList, isIP } from "node:net";
import os from "node:os";

// This computer, private and carrier networks, link-local (where clouds serve their credentials), and multicast.
const closedV4 = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
  192.168.0.0/16 198.18.0.0/15 224.0.0.0/3`;
// The same, and the tunnels that carry any IPv4 address inside an IPv6 one.
const closedV6 = "::/96 fc00::/7 fe80::/10 fec0::/10 ff00::/8 64:ff9b:1::/48 2001::/32 2002::/16";

/** False for this computer, its private networks, and anything that is not an IP address. */
export function isPublicAddress(address: string): boolean {
  // Only a local address has a zone, as in fe80::1%eth0.
  if (!isIP(address) || address.includes("%")) return false;
  return !closedAddresses().check(address, familyOf(address));
}

/** Made anew each time, since a laptop's own addresses change. IPv4 rules also match their ::ffff: spelling. */
function closedAddresses(): BlockList {
  const closed = new BlockList();
  for (const range of `${closedV4} ${closedV6}`.split(/\s+/)) {
    const [start = "", bits] = range.split("/");
    closed.addSubnet(start, Number(bits), familyOf(start));
    // How an IPv6-only network reaches the same IPv4 range.
    if (familyOf(start) === "ipv4") closed.addSubnet(`64:ff9b::${start}`, 96 + Number(bits), "ipv6");
  }
  for (const own of Object.values(os.networkInterfaces()).flat()) {
    if (own) closed.addAddress(own.address, familyOf(own.address));
  }
  return closed;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
