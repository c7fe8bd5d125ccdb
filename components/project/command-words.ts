import type { CheckCommandName } from "@/lib/domain/projects/commands";

export const commandWords: Record<CheckCommandName, { found: string; missing: string }> = {
  test: { found: "Tests of what it does", missing: "No tests yet" },
  typecheck: { found: "A check that its parts fit", missing: "No check that its parts fit" },
  lint: { found: "A check of its house rules", missing: "No check of house rules" },
  build: { found: "A step that puts it together", missing: "No step that puts it together" },
};
