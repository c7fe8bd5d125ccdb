import { createHash } from "node:crypto";
import { isTestFile } from "../domain/file-kinds";
import { ok, type Result } from "../domain/problem";
import type { AppSpec } from "../domain/projects/app-spec";
import { fromTop } from "../domain/projects/part-commands";
import { runConfined } from "../sandbox/run-confined";
import type { ProcessResult, Sandbox } from "../sandbox/types";
import type { CheckoutHooks, CheckoutOrder } from "./checkout";
import { sandboxFor } from "./environment";
import type { CheckoutFiles } from "./files/open-files";
import { openProject } from "./files/open-project";
import { type KeptServices, keepServices, type LinkedServices } from "./keep-services";

/** Where a command or the app runs. `data` says whether its services and tables are there. */
export type RunPlace = {
  sandbox: Sandbox;
  spec: AppSpec;
  services?: LinkedServices;
  data: Result<{ notes: string[] }>;
};

export type Runtime = Pick<KeptServices, "upset" | "stop"> & {
  /** `none` starts no service. `kept` leaves the data as the last command did unless the tables have changed, and `fresh` makes it that of the files as they stand. */
  place: (data: "none" | "install" | "kept" | "fresh") => Promise<RunPlace>;
};

const tablesTimeoutMs = 5 * 60_000;
const mayShapeTables = /\.(sql|prisma|py|[cm]?[jt]s|json|toml|ini|ya?ml|txt|lock)$/;

export function openRuntime(order: CheckoutOrder, files: CheckoutFiles, hooks: CheckoutHooks): Runtime {
  const kept = keepServices(order, hooks);
  const prepared = new WeakMap<LinkedServices, { key: string; data: RunPlace["data"] }>();

  const place: Runtime["place"] = async (wanted) => {
    const [spec, gitFolders] = await Promise.all([files.spec(), files.gitFolders()]);
    const taken = await kept.take(wanted === "none" || order.isForRelease ? [] : spec.services);
    const services = taken.ok ? taken.value : undefined;
    const sandbox = sandboxFor(order, {
      spec,
      gitFolders,
      services,
      isInstalling: wanted === "install",
      signal: hooks.signal,
    });
    if (!services || wanted === "install") return { sandbox, spec, data: taken.ok ? ok({ notes: [] }) : taken };

    const runsCode = spec.services.some(({ tables }) => tables.some(({ kind }) => kind === "command"));
    const version = runsCode ? await digestOfCode(sandbox.folder) : "";
    const [key, last] = [JSON.stringify([spec.services, version]), prepared.get(services)];
    const data = wanted === "kept" && last?.key === key ? last.data : await prepare(services, spec, sandbox, version);
    prepared.set(services, { key, data });
    return { sandbox, spec, services, data };
  };
  return { place, upset: kept.upset, stop: kept.stop };
}

async function prepare(
  running: LinkedServices,
  { services, sample, parts }: AppSpec,
  sandbox: Sandbox,
  version: string,
): Promise<RunPlace["data"]> {
  const run = (folder: string, command: string): Promise<ProcessResult> => {
    const language = parts.some((part) => part.folder === folder && part.language === "node") ? "node" : "unknown";
    return runConfined(sandbox, fromTop({ folder, language }, command), { timeoutMs: tablesTimeoutMs });
  };
  return running.prepare({ appFolder: sandbox.folder, services, sample, version, run });
}

/** Tables that a command made are used again only for the very same code. */
async function digestOfCode(folder: string): Promise<string> {
  const { paths, read } = await openProject(folder);
  const hash = createHash("sha256");
  for (const file of paths.filter((each) => mayShapeTables.test(each) && !isTestFile(each)).sort())
    hash.update(`${file}\0${await read(file)}\0`);
  return hash.digest("hex");
}
