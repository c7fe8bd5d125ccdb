import type { Requirement } from "../../../domain/computer";
import type { ScannerId } from "../../../domain/gates/scanner";
import { buildersAtOnce, lastInspection, lastScanners } from "../../../store/settings";
import { type BuildersView, viewBuilders } from "../../settings/views/builders";

/** It holds no key, so all of it may go to a page. */
export type SetUpView = {
  builders: BuildersView;
  computer: Requirement[] | null;
  sandboxMissing: boolean;
  scanners: ScannerId[];
  atOnce: number;
};

export async function viewSetUp(): Promise<SetUpView> {
  const [builders, computer, scanners] = await Promise.all([viewBuilders(), lastInspection(), lastScanners()]);
  return {
    builders,
    computer,
    scanners,
    atOnce: await buildersAtOnce(),
    sandboxMissing: computer?.some(({ id, present }) => id === "sandbox" && !present) ?? false,
  };
}
