import { z } from "zod";
import type { GateId } from "./verdict";

/** `lib/gates/scanners/scanners.ts` adds `id` to this, from its list. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file.
export interface ScannerList {}
export type ScannerId = ScannerList["id"];

export const scannerIdSchema = z.custom<ScannerId>((id) => typeof id === "string");

/** What the safety page needs to know of an outside scanner. */
export type ScannerFacts = { id: ScannerId; name: string; gate: GateId };
