import type { AppControls } from "../../../browser/visit";
import { fail } from "../../../domain/problem";
import { openProject } from "../../files/open-project";
import { isDatabase } from "../../services/known";
import { appSources } from "../../stacks/app-sources";
import type { FreshApp } from "../keep-fresh";
import type { AppOrder } from "../running-app";
import { watchStores } from "../watch-stores";
import { type DatabaseClockUse, findDatabaseClock } from "./database-clock";

const next = "Ask the builder to work out the date in the app’s own code.";

/** For one visit. What may rest on a clock that we cannot set is never a pass, and never the app's fault. */
export function clockControls(order: AppOrder, fresh: FreshApp): Pick<AppControls, "setClock" | "doubtClock"> {
  let use: DatabaseClockUse | undefined;
  let storedSince: Awaited<ReturnType<typeof watchStores>> | undefined;
  return {
    setClock: async (offsetMs) => {
      use ??= await readUse(order);
      if (use.compares)
        return fail(`${use.compares} asks the database for the date, and we cannot set that clock.`, next);
      if (use.stamps) storedSince ??= await watchStores(order, []);
      return fresh.setClock(offsetMs);
    },
    doubtClock: async () => {
      const hasStored = Object.values((await storedSince?.()) ?? {}).some(({ wasWritten }) => wasWritten);
      const why = `In ${use?.stamps}, the database puts its own date on what is saved. We cannot set that clock.`;
      return hasStored ? `${why} ${next}` : null;
    },
  };
}

async function readUse({ sandbox, spec }: AppOrder): Promise<DatabaseClockUse> {
  const project = await openProject(sandbox.folder);
  const scripts = project.paths
    .filter((file) => file.endsWith(".sql"))
    .map(async (file) => ({ file, text: (await project.read(file)).replace(/--.*/g, "") }));
  const hasPostgres = spec.services.some(isDatabase);
  const hasServer = spec.parts.some(({ start }) => start && start.kind !== "files");
  const sources = hasServer || hasPostgres ? [...(await appSources(project)), ...(await Promise.all(scripts))] : [];
  return findDatabaseClock(sources, hasPostgres);
}
