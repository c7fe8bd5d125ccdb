import type { Requirement } from "../../domain/computer";
import { installCommand } from "../install/install-command";

export type SandboxFacts = { platform: string; installed: boolean; osRelease: string; appArmorRestricts: boolean };

// Lets this one program make namespaces, and leaves the restriction on for all others.
const appArmorFix =
  "echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }'" +
  " | sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap";

/** Why no sandbox works here, and the one fix. */
export function explainMissingSandbox(facts: SandboxFacts): Pick<Requirement, "sentence" | "fix"> {
  if (facts.platform === "win32") {
    return {
      sentence: "Windows cannot make a sealed space for the builder.",
      fix: {
        sentence: "Set up WSL, the Linux that comes with Windows, and start Wheelhouse there.",
        command: "wsl --install",
      },
    };
  }
  if (facts.platform === "darwin") {
    return {
      sentence: "This Mac did not let us make a sealed space for the builder.",
      fix: { sentence: "Quit Wheelhouse, then start it from the Terminal app.", command: null },
    };
  }
  if (!facts.installed) {
    return {
      sentence: "The tool that makes a sealed space for the builder is not on this computer.",
      fix: {
        sentence: "Install bubblewrap, then check again.",
        command: installCommand("bubblewrap", facts.osRelease),
      },
    };
  }
  if (facts.appArmorRestricts) {
    return {
      sentence: "A safety setting on this computer stops the tool that makes a sealed space.",
      fix: { sentence: "Allow that one tool to run, then check again.", command: appArmorFix },
    };
  }
  return {
    sentence: "This computer did not let us make a sealed space for the builder.",
    fix: { sentence: "Show the details to whoever set it up, then check again.", command: null },
  };
}
