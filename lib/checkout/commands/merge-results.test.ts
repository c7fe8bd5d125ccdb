import { expect, test } from "vitest";
import { ok } from "../../domain/problem";
import { plainPart } from "../../domain/projects/app-spec";
import { noCommands } from "../../domain/projects/commands";
import { makeSubject } from "../../gates/fixtures/make-subject";
import { runGates } from "../../gates/run-gates";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { mergeResults } from "./merge-results";
import { runPartCommands } from "./run-part-commands";

const oldFailure = {
  lint: "echo 'a.js:1:1: old slip'; false",
  test: `printf 'TAP version 13\\n1..2\\nok 1 - adds\\nnot ok 2 - old\\n'; false`,
};

test.each([
  ["lint", "lint"],
  ["test", "tests"],
])("an old %s failure in one part hides no new one in another", async (name, gate) => {
  const sandbox = makeSandbox({ "web/a.js": "", "my api/b.js": "" });
  const resultsWith = async (second) => {
    const parts = Object.entries({ web: oldFailure[name], "my api": second }).map(([folder, command]) => ({
      ...plainPart(folder),
      commands: { ...noCommands, [name]: command },
    }));
    return mergeResults(await runPartCommands(parts, [name], async () => sandbox));
  };
  const statusOf = async (before, after) =>
    (await runGates(await makeSubject({}, {}, { commands: async () => ok({ before, after }) }), { only: [gate] }))[0]
      .status;

  const before = await resultsWith("test -f b.js");
  expect(await statusOf(before, await resultsWith("test -f b.js"))).toBe("pass");
  expect(await statusOf(before, await resultsWith("test -f gone.js"))).toBe("fail");
  const failing = await resultsWith("echo 'Error: an old fault'; false");
  expect(await statusOf(failing, await resultsWith("echo 'Error: an old fault'; false"))).not.toBe("fail");
  expect(await statusOf(failing, await resultsWith("echo 'Error: another fault'; false"))).toBe("fail");
  expect(before[name].diagnostics.map(({ file }) => file)).toEqual(name === "lint" ? ["web/a.js"] : []);
});
