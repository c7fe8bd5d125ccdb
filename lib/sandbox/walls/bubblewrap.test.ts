import { afterEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { findBubblewrap } from "./bubblewrap";

afterEach(() => vi.unstubAllEnvs());

test("a folder, a plain file or a package's program of that name does not hide the real bubblewrap", () => {
  const program = "#!/bin/sh\n";
  const root = temporaryFolder({
    "folder/bwrap/notes.txt": "",
    "plain/bwrap": "",
    "node_modules/.bin/bwrap": program,
    "real/bwrap": program,
  });
  vi.stubEnv("PATH", ["folder", "plain", "node_modules/.bin", "real"].map((name) => `${root}/${name}`).join(":"));
  expect(findBubblewrap()).toBe(`${root}/real/bwrap`);
});
