import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, textOf } from "../../../analysis/tree-nodes";
import { ancestorsOf, assignments, wordsIn } from "../read/nodes";
import type { FileScope } from "../read/scope";
import type { Claim } from "../read/types";

const asserting = /^(await )?(assert|expect|self\.assert)/;

/** Just before the assertion, the test itself writes the expected value into what it looks at. */
export function isOverwritten({ node, subject, expected }: Claim, scope: FileScope): boolean {
  const [looksAt, wanted] = [textOf(subject), textOf(expected[0])];
  const step = looksAt && wanted ? stepBefore(node) : null;
  if (!step || !/^(expression|if)_statement$/.test(kindOf(step)) || !step.text().includes(wanted)) return false;
  return assignments(step, scope.isPython, ".").some((assignment) => {
    const value = textOf(field(assignment, "right"));
    if (textOf(field(assignment, "left")) !== looksAt) return false;
    // What a callback sets, the app has made happen.
    if (assignment.parent()?.id() !== step.id() && kindOf(step) !== "if_statement") return false;
    const name = wordsIn(looksAt)[0] ?? "";
    return value === wanted || (wordsIn(value).includes(name) && value.includes(wanted));
  });
}

/** The nearest earlier statement that is no assertion. */
function stepBefore(node: SgNode): SgNode | null {
  let step = [node, ...ancestorsOf(node)].find((each) => /(block|program|module)$/.test(kindOf(each.parent())))?.prev();
  for (let passed = 0; step && passed < 10; passed++, step = step.prev())
    if (kindOf(step) !== "comment" && !asserting.test(step.text())) return step;
  return null;
}
