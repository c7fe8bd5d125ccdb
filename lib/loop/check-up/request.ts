import type { AppSettings } from "../../model/app-settings";
import type { ProjectCommands } from "../../model/commands";
import type { GateSettings } from "../../model/gate-settings";
import type { Picture } from "../../model/picture";
import type { GateId, Verdict } from "../../model/verdict";

export type CheckRequest = {
  folder: string;
  /** A commit to compare with. Without it, this is a check-up of the whole folder. */
  base?: string;
  only?: GateId[];
  settings: GateSettings;
  /** The owner's corrections. Without them, the commands are detected. */
  commands?: ProjectCommands | null;
  allowedHosts?: string[];
  appSettings?: AppSettings;
  /** Stores a picture of a finding, and gives its id. */
  keepPicture?: (picture: Picture) => Promise<string>;
  /** Private files that the owner lets the project's commands see. */
  sharedFiles?: string[];
  /** The owner lets the project's commands run where there is no sandbox. */
  unconfinedConsent?: boolean;
  signal?: AbortSignal;
  /** Called with the verdicts so far, after each gate. */
  onProgress?: (verdicts: Verdict[]) => void | Promise<void>;
};
