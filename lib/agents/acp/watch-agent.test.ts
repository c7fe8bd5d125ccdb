import { expect, test } from "vitest";
import { startPiped } from "../../sandbox/start-piped";
import { watchAgent } from "./watch-agent";

test("what an agent prints is told of, though the reader gave up before it came", async () => {
  const argv = ["sh", "-c", "read -r _; echo 'Usage: agent'"];
  const piped = startPiped({ argv, cwd: "/", env: { PATH: process.env.PATH } });
  const { heard, failed } = watchAgent(piped);
  heard.destroy();
  piped.input.end("\n");
  await expect(failed).rejects.toMatchObject({ kind: "rubbish", message: expect.stringContaining("Usage: agent") });
});
