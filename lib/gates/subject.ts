import type { Change } from "../analysis/code/change";
import type { Checkout, ToolRunner } from "../checkout/checkout";
import type { Asked, DeclaredRoute } from "../checkout/permissions/types";
import type { GateSettings } from "../domain/gates/gate-settings";
import type { SampleSetUp } from "../domain/goals/check-set-up";
import type { Picture } from "../domain/picture";
import type { Result } from "../domain/problem";
import type { TableStep } from "../domain/projects/app-spec";
import type { CommandResults } from "../domain/projects/command-result";
import type { Work } from "./work";

/** What the gates are run on: a step of a goal, a goal's whole work, or any folder. */
export type Subject = {
  change: Change;
  settings: GateSettings;
  /** False where this computer has no sandbox. */
  confined: boolean;
  signal?: AbortSignal;
  /** A throw-away folder that holds the new version, with its packages installed. Slow to make, and made once. */
  installedCopy: () => Promise<Result<ToolRunner>>;
  /** The project's own commands on both versions, run once. Null when they are not to be run. */
  commands: () => Promise<Result<{ before: CommandResults; after: CommandResults }> | null>;
  /** Has that version's app ready while `use` runs. Null when it has no pages. Without this, no page is looked at. */
  withApp?: <Value>(
    version: "before" | "after",
    use: (app: Pick<Checkout, "visit">) => Promise<Result<Value>>,
  ) => Promise<Result<Value> | null>;
  /** Asks the new version what others can read. Null when it has no server and no service. */
  askAsOthers?: (routes: DeclaredRoute[]) => Promise<Result<Asked> | null>;
  /** What the app holds while its pages are looked at. Without it, they are seen with the data that every visit has. */
  sample?: SampleSetUp;
  /** Makes the test database from the new version, and gives the steps that did so. Empty when there is none, or they failed. */
  testTables?: () => Promise<TableStep[]>;
  /** Paths that the criteria's steps visited. */
  criteriaPages?: string[];
  /** Stores a picture, and gives its id. Without this, findings have no pictures. */
  keepPicture?: (picture: Picture) => Promise<string>;
};

/** `work` is there only in a goal. */
export type GateSubject = Subject & { work?: Work };
