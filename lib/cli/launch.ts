import { parseArgs } from "node:util";
import type { Problem } from "../model/problem";
import { type Service, startService } from "../sandbox/start-service";
import { migrate } from "../store/migrate";
import { homeFolder, inPackage } from "../store/paths";
import { choosePort, defaultPort } from "./choose-port";
import { exitCodes, giveUp, print, refuse } from "./output";
import { whenAskedToStop } from "./stop-request";

/** Builds the dashboard if it is stale. It belongs to the set-up scripts, which are not part of this bundle. */
export type BuildDashboard = () => Promise<Problem | null>;

const options = { port: { type: "string" }, "no-open": { type: "boolean" }, dev: { type: "boolean" } } as const;

/** `wheelhouse`: runs dashboard and worker until it is stopped, or one of them is. */
export async function launch(args: string[], buildDashboard: BuildDashboard): Promise<number> {
  const { values } = parseArgs({ args, options });
  // The port is tried twice: nobody should wait for a build only to be refused, and it may be taken meanwhile.
  const early = await choosePort(values.port);
  if (!early.ok) return refuse(early.problem, false);
  const migrated = await migrate();
  if (!migrated.ok) return refuse(migrated.problem, false);
  const unbuilt = values.dev ? null : await buildDashboard();
  if (unbuilt) return giveUp(unbuilt, false);
  const port = await choosePort(values.port);
  if (!port.ok) return refuse(port.problem, false);

  const problem = await serve(port.value, values.dev === true, (signInLink) => {
    if (values.port === undefined && port.value !== defaultPort) {
      print(`Port ${defaultPort} is in use, so Wheelhouse is on port ${port.value}.`);
    }
    print(`Wheelhouse is ready. Open this link to sign in:\n\n  ${signInLink}\n`);
    print("Keep this window open while you use it. To stop, press Ctrl+C.");
    if (!values["no-open"]) void openBrowser(signInLink);
  });
  return problem ? giveUp(problem, false) : exitCodes.good;
}

async function serve(port: number, dev: boolean, onReady: (signInLink: string) => void): Promise<Problem | null> {
  const stopRequest = whenAskedToStop().then(() => null);
  // Made absolute here, since the dashboard runs in another folder.
  const env = { WHEELHOUSE_HOME: homeFolder() };
  const dashboard = startService(inPackage("dist/web/server.mjs"), {
    args: [String(port)],
    env: { ...env, NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" },
    cwd: inPackage(),
    verbose: dev,
  });
  const worker = startService(inPackage("dist/worker/main.mjs"), { env, verbose: dev });

  void Promise.all([dashboard.ready, worker.ready]).then(([signInLink]) => onReady(String(signInLink)));
  const problem = await Promise.race([stopRequest, death(dashboard, "dashboard"), death(worker, "background worker")]);
  await Promise.all([dashboard.stop(), worker.stop()]);
  return problem;
}

async function death(service: Service, name: string): Promise<Problem> {
  return {
    cause: `Wheelhouse has closed, because its ${name} stopped by itself.`,
    next: "Your work is saved. Start Wheelhouse again to carry on.",
    details: await service.ended,
  };
}

/** Failing is harmless: the link is on the screen. */
async function openBrowser(link: string): Promise<void> {
  try {
    const { default: open } = await import("open");
    (await open(link)).on("error", () => undefined);
  } catch {}
}
