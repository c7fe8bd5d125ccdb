import type { CheckoutHooks, RunSettings } from "../checkout/checkout";
import type { GateSettings } from "../domain/gates/gate-settings";
import type { GateId, Verdict } from "../domain/gates/verdict";
import type { Picture } from "../domain/picture";

export type CheckRequest = {
  folder: string;
  /** A commit to compare with. Without it, this is a check-up of the whole folder. */
  base?: string;
  only?: GateId[];
  settings: GateSettings;
  /** What the owner has set for this folder's project. Without it, all is detected. */
  project?: Partial<RunSettings>;
  /** Where packages and CDN files are kept between checks. Without it, none is kept. */
  cache?: string;
  /** Stores a picture of a finding, and gives its id. */
  keepPicture?: (picture: Picture) => Promise<string>;
  /** The owner lets the project's commands run where there is no sandbox. */
  unconfinedConsent?: boolean;
  signal?: AbortSignal;
  onInstallService?: CheckoutHooks["onInstallService"];
  /** Called with the verdicts so far, after each gate. */
  onProgress?: (verdicts: Verdict[]) => void | Promise<void>;
};
