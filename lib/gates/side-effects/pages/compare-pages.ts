import { groupBy } from "../../../analysis/group-by";
import type { Tour } from "../../../browser/compare/types";
import type { Checkout } from "../../../checkout/checkout";
import type { PagePair } from "../../../domain/gates/verdict";
import { ok, type Problem, type Result } from "../../../domain/problem";
import type { Subject } from "../../subject";
import { withSample } from "../../with-sample";
import type { Work } from "../../work";
import { compareTours } from "../differences/compare-tours";
import type { PageDifference } from "../differences/difference";
import { comparingOf, earlierOf, excusingRefusedHosts } from "./comparing";
import { type Confirmed, confirm, type LookAgain } from "./confirm";
import { planTour } from "./plan-tour";
import { mostChangedPages, type Photographer, type PicturePair, takePictures } from "./take-pictures";

/** Differences of one kind on one page. `elsewhere` are the other pages that show the first of them. */
export type DifferenceGroup = {
  differences: [PageDifference, ...PageDifference[]];
  elsewhere: string[];
  pictures?: PicturePair;
};

export type PagesCompared = Omit<Confirmed, "differences"> & {
  before: Tour;
  after: Tour;
  groups: DifferenceGroup[];
  pagePairs: PagePair[];
  /** No control was used, since the app runs on live data. */
  sparesControls: boolean;
  /** Why the old version could not be seen, or a difference not be looked at again. */
  problem?: Problem;
};

type WithApp = NonNullable<Subject["withApp"]>;
type Plan = NonNullable<Awaited<ReturnType<typeof planTour>>>;

const noTour: Tour = { views: [], trails: [], leftOut: [], controlsLeftOut: 0, refused: [] };
const homeOnly: Plan = { pages: ["/"], guesses: [], hint: "", usesControls: false };

/** Null when there is nothing to compare: no pages, or no change that could show on one. */
export async function comparePages(subject: Subject, work: Work): Promise<Result<PagesCompared> | null> {
  const { change, criteriaPages = [], withApp } = subject;
  const plan = withApp && ((await planTour(change, criteriaPages)) ?? (work.isJudgedByEye ? homeOnly : null));
  return withApp && plan ? withSample(subject, withApp, (sampled) => compare(subject, work, sampled, plan)) : null;
}

async function compare(
  subject: Subject,
  work: Work,
  withApp: WithApp,
  plan: Plan,
): Promise<Result<PagesCompared> | null> {
  const sparesControls = plan.usesControls && work.reaches === "live-data";
  const order = { ...plan, usesControls: plan.usesControls && !sparesControls, mayWrite: work.reaches === "nothing" };
  const old = await withApp("before", ({ visit }) => visit("tour", order));
  subject.signal?.throwIfAborted();
  const before = old?.ok ? old.value : noTour;
  const earlier = earlierOf(before);
  const now = await withApp("after", ({ visit }) =>
    visit("tour", { ...order, earlier: old?.ok ? earlier : undefined }),
  );
  if (!now?.ok) return now;
  const after = excusingRefusedHosts(before, now.value);

  const comparing = comparingOf(subject.change, work, earlier, before, after);
  const manner = { mayWrite: order.mayWrite, names: earlier.names };
  const inVersion = async <Value>(
    version: "before" | "after",
    none: Value,
    use: (visit: Checkout["visit"]) => Promise<Result<Value>>,
  ): Promise<Result<Value>> =>
    (version === "before" && !old?.ok ? null : await withApp(version, ({ visit }) => use(visit))) ?? ok(none);
  const lookAgain: LookAgain = (version, again) =>
    inVersion(version, Array<Tour>(again.rounds).fill(noTour), (visit) => visit("retrace", { ...manner, ...again }));
  const photograph: Photographer = async (version, orders) => {
    const { keepPicture } = subject;
    if (!keepPicture || orders.length === 0) return [];
    const taken = await inVersion(version, [], (visit) => visit("trail-pictures", { ...manner, orders }));
    return Promise.all((taken.ok ? taken.value : []).map((picture) => (picture ? keepPicture(picture) : undefined)));
  };

  // With an old version that does not start, a fault cannot be told to be new.
  const suspects = old?.ok === false ? [] : compareTours(before, after, comparing);
  const confirmed = suspects.length > 0 ? await confirm(suspects, { before, after }, lookAgain, comparing) : null;
  const { differences = [], restless = [], unconfirmed = [] } = confirmed?.ok ? confirmed.value : {};
  const groups = groupDifferences(differences, suspects);
  const pages = work.isJudgedByEye ? mostChangedPages(before, after) : [];
  const { marked, pagePairs } = await takePictures(
    groups.map(({ differences: [first] }) => first),
    pages,
    before,
    photograph,
  );
  const problem = old?.ok === false ? old.problem : confirmed?.ok === false ? confirmed.problem : undefined;
  return ok({
    before,
    after,
    sparesControls,
    restless,
    unconfirmed,
    pagePairs,
    problem,
    groups: groups.map((group, index) => ({ ...group, pictures: marked[index] })),
  });
}

function groupDifferences(differences: PageDifference[], suspects: PageDifference[]): DifferenceGroup[] {
  return [...groupBy(differences, ({ kind, trail }) => `${kind} ${trail.page}`).values()].map((alike) => {
    const [{ what, trail }] = alike;
    const pages = suspects.filter((each) => each.what === what).map((each) => each.trail.page);
    return { differences: alike, elsewhere: [...new Set(pages)].filter((page) => page !== trail.page) };
  });
}
