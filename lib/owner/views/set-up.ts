import type { Requirement } from "../../model/computer";
import type { ScannerId } from "../../model/scanner";
import { buildersAtOnce, lastInspection, lastScanners } from "../../store/settings";
import { type BuildersView, viewBuilders } from "./builders";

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
