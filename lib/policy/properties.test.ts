import fc from "fast-check";
import { expect, test } from "vitest";
import { actions, rules } from "../domain/actions/action-table";
import { classify } from "./classify";
import { commands, unclearCommands } from "./fixtures/commands";
import { makePolicy } from "./fixtures/make-policy";
import { classifyShell } from "./shell/classify-shell";

const check = (...args) => fc.assert(fc.property(...args), { seed: 3, numRuns: 1500 });
const rank = ({ class: actionClass }) => "ARN".indexOf(actionClass);
const maybe = (...values) => fc.constantFrom(undefined, ...values);

const ids = rules.map(({ id }) => id);
const dial = fc.constantFrom("autopilot", "checkpoint", "copilot");
const layer = fc.array(fc.record({ actionId: fc.constantFrom(...ids), class: fc.constantFrom("A", "A", "R", "N") }), {
  maxLength: 60,
  size: "max",
});
const policies = fc
  .record({
    dial,
    floors: fc.array(fc.record({ dial, reason: fc.constant("A reason.") }), { maxLength: 2 }),
    overrides: fc.record({ owner: layer, project: layer, projectMayLoosen: fc.boolean() }),
    allowedHosts: fc.subarray(["example.com", "localhost"]),
  })
  .map(makePolicy);
const requests = (actionIds) =>
  fc.record({
    actionId: fc.constantFrom(...actionIds),
    actor: fc.constantFrom("owner", "engine", "architect", "tester", "implementer"),
    path: maybe("src/a.js", ".env", "AGENTS.md", "SPEC.md", ".wheelhouse/config.local.yml"),
    host: maybe("example.com", "localhost"),
    traits: fc.subarray(["architecture-decision", "business-choice", "may-lose-work", "crosses-tasks"]),
  });
const anyRequest = requests([
  ...ids,
  999,
  actions.markPlanReady.id,
  actions.keepTask.id,
  actions.editCopy.id,
  actions.editCopy.id,
  actions.reachNetwork.id,
]);

test("no lock loosens", () => {
  check(
    requests([actions.changeSettings.id, actions.deleteData.id, actions.changeTest.id, actions.publish.id]),
    policies,
    (request, policy) => classify(request, policy).class !== "A",
  );
  check(
    requests([actions.rewriteHistory.id, actions.readSecrets.id]),
    policies,
    (request, policy) => classify(request, policy).class === "N",
  );
});

test("the dial and its floors only tighten, and never refuse", () => {
  check(anyRequest, policies, (request, policy) => {
    const free = classify(request, { ...policy, dial: "autopilot", floors: [] }).class;
    const held = classify(request, policy).class;
    expect([free, ...(free === "A" ? ["R"] : [])]).toContain(held);
    expect(rank(classify(request, { ...policy, dial: "copilot" }))).toBeGreaterThanOrEqual(rank({ class: held }));
  });
});

test("a tracked file never loosens", () => {
  check(anyRequest, policies, (request, policy) => {
    const under = (changes) => rank(classify(request, { ...policy, overrides: { ...policy.overrides, ...changes } }));
    return under({ projectMayLoosen: false }) >= under({ project: [] });
  });
});

test("a path in a zone is never changed without asking", () => {
  check(anyRequest, policies, (request, policy) => classify({ ...request, path: "src/auth.js" }, policy).class !== "A");
});

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const wrappings = [
  ...["sh -c", "bash -lc", "eval", "env A=1 sh -c", "sudo -u me bash -c", "timeout 5 nohup sh -c", "npx -c"].map(
    (wrapper) => (command) => `${wrapper} ${quote(command)}`,
  ),
  (command) => `find . -name a -exec sh -c ${quote(command)} \\;`,
  (command) => `( ${command}\n)`,
  (command) => `echo "$( ${command}\n)"`,
  (command) => `step() { ${command}\n}; step`,
  (command) => `if true; then ${command}\nfi`,
  (command) => `ls && ${command}`,
  (command) => `echo hi | { ${command}\n}`,
  (command) => `${command}\nnpm test`,
];

test("wrapping a command, or joining it with a harmless one, never loosens it", () => {
  // A broken command can be closed by what is put around it, and is then another command.
  const whole = [...Object.values(commands).flat(), ...unclearCommands.slice(0, -3)].filter(
    (text) => !text.includes("{}"),
  );
  const wraps = fc.array(fc.constantFrom(...wrappings), { minLength: 1, maxLength: 3 });
  check(fc.constantFrom(...whole), wraps, fc.oneof(policies, fc.constant(makePolicy())), (command, chosen, policy) => {
    const wrapped = chosen.reduce((text, wrap) => wrap(text), command);
    const [before, after] = [command, wrapped].map((text) => rank(classifyShell(text, "implementer", policy)));
    expect(after, wrapped).toBeGreaterThanOrEqual(before);
  });
});

test("any text at all gets an answer", () => {
  const pieces = fc.constantFrom(
    ..."rm git curl sh find xargs env sed npm -c -rf - -- -- = $ $( ) ( { } , ' \" ` | > < << ; \\ \n * [ a".split(" "),
    " ",
    " ",
    " ",
  );
  check(
    fc.array(pieces, { maxLength: 20 }),
    (parts) => classifyShell(parts.join(""), "implementer", makePolicy()).trace.length > 1,
  );
});
