import path from "node:path";
import { parseArgs } from "node:util";
import { mayRun } from "../../check-up/look/may-run";
import { seeApp } from "../../check-up/look/see-app";
import { plainSettings, runSettingsOf } from "../../checkout/order-for";
import { withThrowAwayFolder } from "../../checkout/with-throw-away-folder";
import { locateFolder } from "../../git/folder/locate-folder";
import { inHome } from "../../store/paths";
import { installingSentence } from "../../wording/projects/app-spec";
import { knownProject } from "../known-app";
import { exitCodes, print, printJson, refuse } from "../output";
import { appResult, appText } from "../results/app-result";

const phases = { install: "Installing its packages.", build: "Building it.", start: "Starting it." };

/** `wheelhouse app`: how the app in a folder runs, and whether its first page shows. It changes nothing there. */
export async function app(args: string[]): Promise<number> {
  const options = { json: { type: "boolean", default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [given, ...extra] = positionals;
  if (given === undefined || extra.length > 0)
    return refuse({ cause: "This command takes one folder.", next: "The form is: wheelhouse app DIR" }, values.json);
  const folder = await locateFolder(given);
  if (!folder.ok) return refuse(folder.problem, values.json);
  const project = await knownProject(folder.value);
  const confined = await mayRun(project && { ...project, source: { kind: "folder" } });
  if (!confined.ok) return refuse(confined.problem, values.json);

  const stopping = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stopping.abort());
  const tell = (sentence: string): boolean => process.stderr.write(`${sentence}\n`);
  const seen = await withThrowAwayFolder((root) =>
    seeApp(
      {
        project: project ? runSettingsOf(project) : plainSettings(folder.value),
        root: path.join(root, "copy"),
        cache: project ? inHome("cache", project.id) : path.join(root, "cache"),
        confined: confined.value,
      },
      {
        commit: null,
        signal: stopping.signal,
        onPhase: (phase) => tell(phases[phase]),
        onInstallService: (kind) => tell(installingSentence(kind)),
      },
    ),
  );
  const result = appResult(seen);
  if (values.json) printJson(result);
  else print(appText(result));
  return result.firstPage === "shows" ? exitCodes.good : exitCodes.notGood;
}
