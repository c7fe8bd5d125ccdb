import fc from "fast-check";
import { expect, test } from "vitest";
import { keepOrKick, triageSentence, verifiers } from "./keep-or-kick";
import { priors } from "./pass-rate";

const task = { title: "Fix the label", files: ["a.js"], kind: "rename", verifier: "test" };
const decide = (fields, history = []) => keepOrKick({ ...task, ...fields }, history);
const results = (count, kind, passed) => Array.from({ length: count }, () => ({ kind, passed }));
const refusal = (code) => `REFUSE{code: "${code}", note: "`;
const escalation = 'ESCALATE{to: "full-loop", code: "SCOPE_TOO_BROAD", note: "';
const three = ["a.js", "b.js", "c.js"];

test("with no history, every listed kind is kept with every verifier", () => {
  for (const kind of Object.keys(priors)) {
    for (const verifier of verifiers) {
      expect(decide({ kind, verifier })).toMatchObject({
        line: `KEEP{verifier: "${verifier}"}`,
        lane: "quick",
        verifier,
      });
    }
  }
});

test.each([
  { kind: " Import-Fix", verifier: "TEST " },
  { files: ["a.js", "./a.js", "app/[id]/page.tsx"] },
  { title: "Change 'Tea; cake' to 'Tea and also cake'" },
])("%j is kept", (fields) => {
  expect(decide(fields).line).toBe('KEEP{verifier: "test"}');
});

test.each([
  [{ files: three, verifier: null, kind: "design" }, refusal("SCOPE_TOO_BROAD"), "full-loop"],
  [{ files: [] }, refusal("SCOPE_TOO_BROAD"), "full-loop"],
  [{ files: ["src/**"] }, refusal("SCOPE_TOO_BROAD"), "full-loop"],
  [{ title: "Rename it and also sort the list" }, refusal("SCOPE_TOO_BROAD"), "full-loop"],
  [{ files: three, kind: "refactor", verifier: null }, escalation, "full-loop"],
  [{ files: [], kind: "Feature" }, escalation, "full-loop"],
  [{ verifier: null, kind: "feature" }, refusal("NO_EXTERNAL_VERIFIER"), "full-loop"],
  [{ verifier: "looks right" }, refusal("NO_EXTERNAL_VERIFIER"), "full-loop"],
  [{ kind: "design" }, refusal("NOT_EXECUTOR_ROLE"), "architect"],
  [{ kind: "unclear" }, refusal("AMBIGUOUS_SPEC"), "owner"],
  [{ kind: "refactor" }, escalation, "full-loop"],
  [{ kind: "feature" }, escalation, "full-loop"],
  [{ kind: null }, refusal("SCOPE_CLASS_UNKNOWN"), "full-loop"],
  [{ kind: "constructor" }, refusal("SCOPE_CLASS_UNKNOWN"), "full-loop"],
])("%j exits with %s", (fields, start, lane) => {
  const decision = decide(fields);
  expect(decision.line.slice(0, start.length)).toBe(start);
  expect(decision.lane).toBe(lane);
  expect(decision.sentence).not.toBe(triageSentence("unknown"));
});

test("failures make a kind uncertain, then low", () => {
  expect(decide({}, results(4, "rename", false)).lane).toBe("quick");
  expect(decide({}, results(6, "RENAME", false)).line).toContain(refusal("PASS_RATE_UNCERTAIN"));
  expect(decide({}, results(13, "rename", false)).line).toContain(refusal("PASS_RATE_LOW"));
});

test.each([
  [3, "PASS_RATE_UNCERTAIN"],
  [9, "PASS_RATE_LOW"],
])("one plan of %i kept tasks that all fail reaches %s", (tasks, code) => {
  expect(decide({ kind: "boilerplate" }, results(tasks, "boilerplate", false)).line).toContain(refusal(code));
});

test("other kinds can bring a kind back, but never kick one that has not been tried", () => {
  const kicked = results(6, "rename", false);
  expect(decide({}, [...kicked, ...results(8, "replace", true)]).lane).toBe("quick");
  for (const kind of Object.keys(priors)) expect(decide({ kind }, results(500, "other", false)).lane).toBe("quick");
});

test("any task gives one well-formed line that holds none of its own text", () => {
  const marked = fc.string().map((text) => `§${text}`);
  const anyTask = fc.record({
    title: marked,
    files: fc.array(marked, { maxLength: 3 }),
    kind: fc.oneof(marked, fc.constantFrom("design", "unclear", "feature", "rename")),
    verifier: fc.oneof(marked, fc.constantFrom(...verifiers)),
  });
  const format = /^(KEEP\{verifier: "[a-z]+"|(REFUSE\{|ESCALATE\{to: "full-loop", )code: "[A-Z_]+", note: "[^"§]+")\}$/;
  fc.assert(
    fc.property(anyTask, (each) => format.test(keepOrKick(each, []).line)),
    { seed: 1, numRuns: 500 },
  );
});
