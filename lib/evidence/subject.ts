import type { CommandResults } from "../model/command-result";
import type { GateSettings } from "../model/gate-settings";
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
};
