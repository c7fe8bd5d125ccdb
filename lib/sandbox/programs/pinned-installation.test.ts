import { expect, test } from "vitest";
import { makeSandbox, writeFiles } from "../fixtures/make-sandbox";
import { pinnedInstallation } from "./pinned-installation";

test.each([
  ["22\n", "v22.10.0"],
  ["v22.9", "v22.9.0"],
  ["2", "v20.1.0"],
  ["18", "v20.1.0"],
  ["lts/*", "v20.1.0"],
  ["../../elsewhere", "v20.1.0"],
])("a project that asks for %j gets %s", (pin, version) => {
  const { root, folder } = makeSandbox({ ".nvmrc": pin });
  writeFiles(`${root}/node`, { "v20.1.0/x": "", "v22.9.0/x": "", "v22.10.0/x": "" });
  expect(pinnedInstallation(`${root}/node/v20.1.0`, folder, [".nvmrc"])).toBe(`${root}/node/${version}`);
});
