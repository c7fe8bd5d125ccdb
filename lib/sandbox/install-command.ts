import { existsSync } from "node:fs";

const managers = [
  { program: "/usr/bin/apt-get", command: "sudo apt-get install" },
  { program: "/usr/bin/dnf", command: "sudo dnf install" },
  { program: "/usr/bin/pacman", command: "sudo pacman -S" },
  { program: "/usr/bin/zypper", command: "sudo zypper install" },
];

/** What the owner would type to install a Linux package here. Null when we do not know. */
export function installCommand(name: string): string | null {
  const manager = managers.find(({ program }) => existsSync(program));
  return manager ? `${manager.command} ${name}` : null;
}
