import path from "node:path";
import { withRealPaths } from "../../sandbox/run-in-sandbox";
import type { AppOrder } from "../app/running-app";
import type { PreviewStorage } from "../front/preview-storage";
import { isDatabase } from "../services/known";
import { carryInBrowser, findEnteredInBrowser } from "./browser-data";
import { carryFiles, putSeedsBack } from "./files/carry-files";
import { listDataFiles } from "./files/data-files";
import { findEnteredFiles, type LeftOverFiles, readSeedFiles } from "./files/find-entered-files";
import type { KeptData } from "./kept-data";
import { renamerFor } from "./made-up-ids";
import { dataNotes } from "./notes";
import { carryTables } from "./tables/carry-tables";
import { findChanges, type LeftOverTables, nothingLeftOver } from "./tables/find-changes";
import { postgresTables } from "./tables/postgres-tables";

/** Everywhere that a running copy stores things. Each call throws if a store cannot be read. */
export type AppStores = {
  /** Cheap, and the same for as long as nothing is written. */
  mark: () => Promise<string>;
  /** All that differs from when they were opened. */
  read: () => Promise<KeptData>;
  /** Gives what could not be carried. If there are files, the app must not be running. `host` is the copy's own. */
  carry: (kept: KeptData, host: string) => Promise<string[]>;
  putBack: (host: string) => Promise<void>;
};

type LeftOver = { database: LeftOverTables; files: LeftOverFiles; browser: KeptData["browser"] };
const nothingLeft: LeftOver = { database: nothingLeftOver, files: { files: {}, tables: {} }, browser: {} };

/** For an app that has just started, and so has made its tables and its sample data. */
export async function openStores({ sandbox, spec, services }: AppOrder, browser: PreviewStorage): Promise<AppStores> {
  const { folder, scratch } = await withRealPaths(sandbox);
  const folders = { app: folder, home: path.join(scratch, "home"), tmp: path.join(scratch, "tmp") };
  const runsCode = spec.parts.some(({ start }) => start && start.kind !== "files");
  const listFiles = async () => (runsCode ? listDataFiles(folders) : new Map<string, never>());
  const database = services && spec.services.some(isDatabase) ? postgresTables(services.query) : null;
  const readTables = async () => (await database?.read()) ?? {};
  const [seedTables, seedFiles] = await Promise.all([readTables(), listFiles().then(readSeedFiles)]);
  const sample = browser.entries();
  let left = nothingLeft;

  const read: AppStores["read"] = async () => {
    const listed = await listFiles();
    const files = await findEnteredFiles(seedFiles, listed, left.files);
    const after = await listFiles();
    const torn = Object.keys(files).find((name) => listed.get(name)?.stamp !== after.get(name)?.stamp);
    if (torn) throw new Error(`${torn} was written as it was read.`);
    const inBrowser = { ...left.browser, ...findEnteredInBrowser(sample, browser.entries()) };
    return { database: findChanges(seedTables, await readTables(), left.database), files, browser: inBrowser };
  };

  const carry: AppStores["carry"] = async (kept, host) => {
    const renamer = renamerFor(host);
    const tables = database
      ? await carryTables(database, kept.database ?? {}, renamer)
      : { notes: kept.database ? [dataNotes.noDatabase] : [], left: { tables: kept.database ?? {}, rows: {} } };
    const files = runsCode
      ? await carryFiles(kept.files, folders, seedFiles, renamer)
      : {
          notes: Object.keys(kept.files).map((name) => dataNotes.unusedFile(path.basename(name))),
          left: { files: kept.files, tables: {} },
        };
    const inBrowser = carryInBrowser(kept.browser, sample, renamer);
    browser.startWith(inBrowser.entries);
    left = { database: tables.left, files: files.left, browser: inBrowser.left };
    return [...tables.notes, ...files.notes, ...inBrowser.notes];
  };

  const putBack: AppStores["putBack"] = async (host) => {
    left = nothingLeft;
    browser.startWith(sample);
    const written = [...(await listFiles())].filter(([name, { stamp }]) => stamp !== seedFiles.get(name)?.stamp);
    await putSeedsBack(
      written.map(([name]) => name),
      folders,
      seedFiles,
    );
    const undoing = findChanges(await readTables(), seedTables);
    if (database && undoing) await carryTables(database, undoing, renamerFor(host));
  };

  const mark = async (): Promise<string> =>
    JSON.stringify([
      await database?.mark(),
      [...(await listFiles())].map(([name, { stamp }]) => name + stamp),
      browser.entries(),
    ]);
  return { mark, read, carry, putBack };
}
