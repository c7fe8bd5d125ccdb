import { tmpdir } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { askGitFrom, gitFrom } from "./git";

test("our own settings reach neither git nor its helpers, and the owner's other variables do", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("WHEELHOUSE_API_KEY", "made-up");
  vi.stubEnv("OWNERS_OWN", "kept");
  const helper = ["-c", 'alias.show-env=!echo "$WHEELHOUSE_API_KEY|$OWNERS_OWN"', "show-env"];
  for (const call of [gitFrom, askGitFrom]) expect((await call(tmpdir(), helper, {})).stdout).toBe("|kept\n");
});
