import { existsSync, readFileSync } from "node:fs";

const installers: [family: RegExp, command: string][] = [
  [/debian|ubuntu/, "sudo apt-get install -y"],
  [/fedora|rhel|centos/, "sudo dnf install -y"],
  [/arch/, "sudo pacman -S"],
  [/suse/, "sudo zypper install"],
  [/alpine/, "sudo apk add"],
];

/** What the owner would type to install a Linux package. Null when we do not know. */
export function installCommand(name: string, osRelease: string = readOsRelease()): string | null {
  const family = osRelease.match(/^ID(_LIKE)?=.*/gm)?.join(" ") ?? "";
  const command = installers.find(([pattern]) => pattern.test(family))?.[1];
  return command ? `${command} ${name}` : null;
}

/** How this Linux describes itself. Empty on other systems. */
export function readOsRelease(): string {
  return existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
}
