import { expect, test } from "vitest";
import { actionName } from "../../../e2e/support/action-name";
import { actions } from "../../domain/actions/action-table";
import { commands, unclearCommands } from "../fixtures/commands";
import { makePolicy } from "../fixtures/make-policy";
import { classifyShell } from "./classify-shell";

const ask = (command, policy = {}) => classifyShell(command, "implementer", makePolicy(policy));
const brief = (...args) => `${actionName(ask(...args).actionId)} ${ask(...args).class}`;

test.each(Object.entries(commands).flatMap(([expected, list]) => list.map((command) => [command, expected])))(
  "%j is %s",
  (command, expected) => {
    expect(brief(command)).toBe(expected);
    expect(ask(command).unclear).toBe(false);
  },
);

test.each(unclearCommands)("%j goes back to be written plainly, whatever the rules allow", (command) => {
  const result = ask(command, { owner: { runCommand: "A", reachNetwork: "A" } });
  expect(result).toMatchObject({ class: "N", unclear: true });
  expect(result.trace.at(-1)).toContain("Write the command plainly");
});

test("each part has its request and our own sentence", () => {
  const { parts, trace } = ask("npm test && curl -o a.json https://API.example.com:8443/v1 && rm -rf data");
  expect(trace[0]).toBe("It would delete the folder “data”.");
  expect(parts.map(({ request }) => request).filter(({ actionId }) => actionId !== actions.runCommand.id)).toEqual([
    { actionId: actions.reachNetwork.id, actor: "implementer", host: "api.example.com" },
    { actionId: actions.editCopy.id, actor: "implementer", path: "a.json" },
    { actionId: actions.deleteData.id, actor: "implementer" },
    { actionId: actions.editCopy.id, actor: "implementer", path: "data" },
  ]);
});

test("rules reach every part", () => {
  const allowedHosts = ["example.com"];
  expect(brief("curl https://example.com", { allowedHosts })).toBe("reachNetwork A");
  expect(brief("curl https://example.com https://example.org", { allowedHosts })).toBe("reachNetwork R");
  expect(brief("git push", { project: { push: "A" } })).toBe("push A");
  expect(brief("git push", { project: { push: "A", runCommand: "N" } })).toBe("runCommand N");
  expect(brief("> a.js", { project: { runCommand: "N" } })).toBe("runCommand N");
});

test("full paths are placed: the working copy is inside Wheelhouse's home, and the rest of it is closed", () => {
  const places = { project: "/srv/.wheelhouse/work/1/app", home: "/srv/.wheelhouse" };
  expect(brief(`cd ${places.project} && rm -rf dist && cat src/a.js`, { places })).toBe("runCommand A");
  expect(brief(`echo x > ${places.project}/src/a.js`, { places })).toBe("editCopy A");
  expect(brief(`echo x > ${places.project}/AGENTS.md`, { places })).toBe("changeInstructions R");
  expect(brief("ls /srv/.wheelhouse", { places })).toBe("readSecrets N");
  expect(brief("cat ../../../wheelhouse.db", { places })).toBe("readSecrets N");
});

test("endless nesting is sent back, and an empty command is harmless", () => {
  expect(ask(`${"eval ".repeat(50)}ls`).unclear).toBe(true);
  expect(ask(`${"(".repeat(5000)}ls${" )".repeat(5000)}`).unclear).toBe(true);
  expect(ask(`${"env ".repeat(3000)}ls`).unclear).toBe(true);
  expect(brief("  # nothing")).toBe("runCommand A");
});
