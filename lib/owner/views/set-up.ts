import type { ModelConnection } from "../../model/builder";
import type { Requirement } from "../../model/computer";
import type { ScannerId } from "../../model/scanner";
import { buildersAtOnce, connectedBuilder, lastInspection, lastScanners } from "../../store/settings";

/** It holds no key, so all of it may go to a page. */
export type SetUpView = {
  builder: ModelConnection | null;
  computer: Requirement[] | null;
  sandboxMissing: boolean;
  scanners: ScannerId[];
  atOnce: number;
};

export async function viewSetUp(): Promise<SetUpView> {
  const [builder, computer, scanners] = await Promise.all([connectedBuilder(), lastInspection(), lastScanners()]);
  return {
    builder,
    computer,
    scanners,
    atOnce: await buildersAtOnce(),
    sandboxMissing: computer?.some(({ id, present }) => id === "sandbox" && !present) ?? false,
  };
}
