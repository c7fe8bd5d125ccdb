import type { ModelConnection } from "../../model/builder";
import type { Requirement } from "../../model/computer";
import { connectedBuilder, lastInspection } from "../../store/settings";

/** It holds no key, so all of it may go to a page. */
export type SetUpView = { builder: ModelConnection | null; computer: Requirement[] | null; sandboxMissing: boolean };

export async function viewSetUp(): Promise<SetUpView> {
  const [builder, computer] = await Promise.all([connectedBuilder(), lastInspection()]);
  return {
    builder,
    computer,
    sandboxMissing: computer?.some(({ id, present }) => id === "sandbox" && !present) ?? false,
  };
}
