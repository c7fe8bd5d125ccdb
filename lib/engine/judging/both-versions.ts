import type { Checkout } from "../../checkout/checkout";
import type { Subject } from "../../gates/subject";
import type { GoalCheckout } from "../goal-checkout";
import type { Recall } from "./recall";

type WithApp = NonNullable<Subject["withApp"]>;

/** These ask what the old version is like. The others confirm or picture a difference, and must be made afresh. */
const worthKeeping = ["survey", "tour"];

/**
 * Lends the app at both ends of a change, in place, since another copy would need an install of its own. It stays up at
 * the version last visited, so gates share a start, and it is turned back only for a visit whose answer is not known.
 */
export async function withBothVersions<Value>(
  checkout: GoalCheckout,
  { from, to }: { from: string; to: string },
  recall: Recall,
  use: (withApp: WithApp) => Promise<Value>,
): Promise<Value> {
  let held = to;
  const turnTo = async (tree: string): Promise<void> => {
    if (held === tree) return;
    held = tree;
    await checkout.reset(checkout.workspace.head, tree);
    if (await showsItsBuild(checkout)) await checkout.build();
  };
  const visitAt =
    (tree: string): Checkout["visit"] =>
    async (kind, input, start) => {
      const visit = () => turnTo(tree).then(() => checkout.visit(kind, input, start));
      return tree === from && worthKeeping.includes(kind)
        ? recall([from, kind, input, start], visit, ({ ok }) => ok)
        : visit();
    };
  const hasPages = (tree: string): Promise<boolean> =>
    recall([tree, "has-pages"], () => turnTo(tree).then(checkout.hasPages));

  const withApp: WithApp = async (version, look) => {
    const tree = version === "before" ? from : to;
    return (await hasPages(tree)) ? look({ visit: visitAt(tree) }) : null;
  };
  return use(withApp).finally(() => checkout.stop().then(() => turnTo(to)));
}

/** A development server makes its own pages from the files. Any other part may need what the build makes. */
async function showsItsBuild(checkout: GoalCheckout): Promise<boolean> {
  return (await checkout.spec()).parts.some(({ commands, start }) => commands.build && start?.kind !== "dev-server");
}
