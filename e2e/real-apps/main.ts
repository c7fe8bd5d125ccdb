// `npm run try-app`: runs plain steps and the visual gate on a copy of any app.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { withBenchFolder } from "../../lib/checkout/with-throw-away-folder";
import { describeBadFlag } from "../../lib/cli/bad-flag";
import { exitCodes, giveUp, refuse } from "../../lib/cli/output";
import { whenAskedToStop } from "../../lib/cli/stop-request";
import { appSettingsSchema, noAppSettings } from "../../lib/model/app-settings";
import { unexpected } from "../../lib/model/problem";
import { locateFolder } from "../../lib/owner/locate-folder";
import { tryApp } from "./try-app";

const usage = "The form is: npm run try-app -- DIR [--steps FILE] [--settings FILE] [--pictures DIR]";
const options = { steps: { type: "string" }, settings: { type: "string" }, pictures: { type: "string" } } as const;
const stop = new AbortController();

// npm starts a script in the package's folder, and a relative path means the one that it was typed in.
process.chdir(process.env.INIT_CWD ?? ".");
whenAskedToStop().then(() => stop.abort());
process.exitCode = await withBenchFolder(main).catch((error) => {
  const badFlag = describeBadFlag(error);
  return badFlag ? refuse({ ...badFlag, next: usage }, false) : giveUp(unexpected(error).problem, false);
});

async function main(root: string): Promise<number> {
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [source, ...extra] = positionals;
  if (source === undefined || extra.length > 0) return refuse({ cause: "Name one folder.", next: usage }, false);
  const folder = await locateFolder(path.resolve(source));
  if (!folder.ok) return refuse(folder.problem, false);
  const inputs = await readInputs(values).catch(String);
  if (typeof inputs === "string") {
    return refuse({ cause: "The steps or the settings could not be read.", next: usage, details: inputs }, false);
  }

  const tried = await tryApp({ ...inputs, folder: folder.value, root, pictures: values.pictures, signal: stop.signal });
  if (!tried.ok) return giveUp(tried.problem, false);
  return tried.value ? exitCodes.good : exitCodes.notGood;
}

/** In a file of steps, an empty line starts a new visit. */
async function readInputs({ steps, settings }: { steps?: string; settings?: string }) {
  const text = steps ? await readFile(steps, "utf8") : "";
  const given = settings ? JSON.parse(await readFile(settings, "utf8")) : {};
  return {
    checks: text.split(/\n\s*\n/).flatMap((check) => (check.trim() ? [check.trim().split(/\r?\n/)] : [])),
    appSettings: appSettingsSchema.strict().parse({ ...noAppSettings, ...given }),
  };
}
