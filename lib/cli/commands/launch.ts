import { parseArgs } from "node:util";
import type { Problem } from "../../domain/problem";
import { migrate } from "../../store/database/migrate";
import { claimHome, type LauncherClaim } from "../../store/home/launcher-claim";
import { prepareHome } from "../../store/home/prepare-home";
import { choosePort, defaultPort } from "../choose-port";
import { openBrowser } from "../open-browser";
import { exitCodes, giveUp, print, refuse } from "../output";
import { serve } from "./serve";

/** Builds the dashboard if it is stale. It belongs to the set-up scripts, which are not part of this bundle. */
export type BuildDashboard = () => Promise<Problem | null>;

const options = { port: { type: "string" }, "no-open": { type: "boolean" }, dev: { type: "boolean" } } as const;
type Flags = { port?: string; "no-open"?: boolean; dev?: boolean };

/** `wheelhouse`: runs dashboard and worker until it is stopped. If they already run on this home, it leads there. */
export async function launch(args: string[], buildDashboard: BuildDashboard): Promise<number> {
  const { values } = parseArgs({ args, options });
  const home = await prepareHome();
  if (!home.ok) return refuse(home.problem, false);
  const claim = await claimHome(() => print("Wheelhouse is starting or stopping in another window. Waiting for it."));
  if ("release" in claim) return runAsFirst(values, claim, buildDashboard).finally(claim.release);

  print(`Wheelhouse is already running. Open this link to sign in:\n\n  ${claim.signInLink}\n`);
  if (!values["no-open"]) await openBrowser(claim.signInLink);
  return exitCodes.good;
}

async function runAsFirst(flags: Flags, claim: LauncherClaim, buildDashboard: BuildDashboard): Promise<number> {
  // The port is tried twice: nobody should wait for a build only to be refused, and it may be taken meanwhile.
  const early = await choosePort(flags.port);
  if (!early.ok) return refuse(early.problem, false);
  const migrated = await migrate();
  if (!migrated.ok) return refuse(migrated.problem, false);
  const unbuilt = flags.dev ? null : await buildDashboard();
  if (unbuilt) return giveUp(unbuilt, false);
  const port = await choosePort(flags.port);
  if (!port.ok) return refuse(port.problem, false);

  let starts = 0;
  const onReady = (signInLink: string): void => {
    claim.announce(signInLink);
    if (++starts > 1) {
      print(`Open pages carry on. To sign in afresh, use this link:\n\n  ${signInLink}\n`);
      return;
    }
    if (flags.port === undefined && port.value !== defaultPort) {
      print(`Port ${defaultPort} is in use, so Wheelhouse is on port ${port.value}.`);
    }
    print(`Wheelhouse is ready. Open this link to sign in:\n\n  ${signInLink}\n`);
    print("Keep this window open while you use it. To stop, press Ctrl+C, or Quit under Settings.");
    if (!flags["no-open"]) void openBrowser(signInLink);
  };
  const problem = await serve({
    port: port.value,
    dev: flags.dev === true,
    onReady,
    onStopping: () => claim.announce(null),
  });
  return problem ? giveUp(problem, false) : exitCodes.good;
}
