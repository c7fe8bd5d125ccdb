import type { Checkout } from "../checkout/checkout";
import type { Failure } from "../domain/problem";
import type { Subject } from "./subject";

type WithApp = NonNullable<Subject["withApp"]>;

/** Has `look` see both versions with the sample data. If either fails with it, all is done again without, so that like meets like. */
export async function withSample<Value>(
  { sample }: Subject,
  withApp: WithApp,
  look: (withApp: WithApp) => Promise<Value>,
): Promise<Value> {
  if (!sample) return look(withApp);
  let failure: Failure | undefined;
  const sampled =
    (app: Pick<Checkout, "visit">): Checkout["visit"] =>
    async (kind, input) => {
      const seen = failure ?? (await app.visit(kind, input, { sample }));
      if (!seen.ok) failure = seen;
      return seen;
    };
  const value = await look((version, use) => withApp(version, (app) => use({ visit: sampled(app) })));
  return failure ? look(withApp) : value;
}
