import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { filesOnDisk } from "../../checkout/files/files-on-disk";
import { collectOwnerFiles } from "./owner-check-files";

const files = ["checks/case.js", "verify.js", "src/cli.js", "tests/test_cart.py", "index.html"];

test.each([
  [["node", "checks/case.js"], [], ["checks/case.js"]],
  [["node", "./checks/case.js", "src/cli.js"], ["checks/case.js"], ["checks/case.js"]],
  [["node", "verify.js"], [], ["verify.js"]],
  [["sh", "-c", "node checks/case.js && node src/cli.js"], [], ["checks/case.js"]],
  [["python", "-m", "pytest", "tests/test_cart.py::test_total"], [], ["tests/test_cart.py"]],
  [["node", "src/cli.js", "--version"], [], []],
  [["node", "src/cli.js"], ["src/cli.js"], []],
  [["grep", "-q", "Join", "index.html"], [], []],
])("the check %j, with tasks on %j, owns %j", async (command, taskFiles, expected) => {
  const folder = temporaryFolder(Object.fromEntries(files.map((file) => [file, "text"])));
  expect((await collectOwnerFiles(filesOnDisk(folder), command, taskFiles)).value.map(({ path }) => path)).toEqual(
    expected,
  );
});
