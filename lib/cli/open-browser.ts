import { isWsl, powerShellPath } from "wsl-utils";
import { ownUserLink } from "../owner/sign-in/links";
import { runTrusted } from "../sandbox/run-trusted";

export type System = "linux" | "macos" | "wsl";
type Opener = { program: string; args: string[]; input: string };

/** Other users of the computer can list command lines, so the link that we print never stands in one. */
export async function openBrowser(link: string): Promise<void> {
  try {
    const opener = await privateOpener(process.platform === "darwin" ? "macos" : isWsl ? "wsl" : "linux", link);
    if (opener && (await runTrusted(opener.program, opener.args, { input: opener.input })).exitCode === 0) return;
    // Not a file that redirects: a browser from Snap or Flatpak could not read it.
    const { default: open } = await import("open");
    (await open(ownUserLink(link))).on("error", () => undefined);
  } catch {
    // The link is printed too, for a computer with no browser.
  }
}

/** A program that opens the link which it reads from its input. Linux has none. */
export async function privateOpener(system: System, link: string): Promise<Opener | null> {
  if (system === "macos") return { program: "/usr/bin/osascript", args: ["-"], input: `open location "${link}"\n` };
  if (system === "linux") return null;
  const args = ["-NoProfile", "-NonInteractive", "-Command", "-"];
  return { program: await powerShellPath(), args, input: `Start-Process '${link}'\n` };
}
