import type { Stage } from "../browser/stage";
import type { AppSettings } from "../model/app-settings";
import type { CommandResults } from "../model/command-result";
import type { GateSettings } from "../model/gate-settings";
import type { Picture } from "../model/picture";
import type { Result } from "../model/problem";
import type { Enclosure } from "../sandbox/types";
import type { Change } from "./code/change";

/** What the gates are run on: a step of a goal, a goal's whole work, or any folder. */
export type Subject = {
  change: Change;
  settings: GateSettings;
  /** False where this computer has no sandbox. */
  confined: boolean;
  signal?: AbortSignal;
  /** A throw-away folder that holds the new version, with its packages installed. Slow to make, and made once. */
  installedCopy: () => Promise<Result<Enclosure>>;
  /** The project's own commands on both versions, run once. Null when they are not to be run. */
  commands: () => Promise<Result<{ before: CommandResults; after: CommandResults }> | null>;
  /** Has that version's app ready while `use` runs. Null when it has no pages. Without this, no page is looked at. */
  onStage?: <Value>(
    version: "before" | "after",
    use: (stage: Stage) => Promise<Value>,
  ) => Promise<Result<Value> | null>;
  /** Paths that the criteria's steps visited. */
  criteriaPages?: string[];
  account?: AppSettings["account"];
  /** Stores a picture, and gives its id. Without this, findings have no pictures. */
  keepPicture?: (picture: Picture) => Promise<string>;
};
