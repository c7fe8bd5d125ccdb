import { accessFaults } from "../../wording/projects/access-faults";
import type { Visit } from "../visit";
import { axeScript } from "./axe-script";
import { findAxeFlaws } from "./in-page/axe-flaws";
import { findOverflow } from "./in-page/overflow";
import { findSmallText } from "./in-page/small-text";
import { findWaysOn, type WaysOn } from "./in-page/ways-on";
import type { World } from "./isolated-world";
import type { Tab } from "./open-tab";
import { brokenPage, trafficFlaws } from "./traffic-flaws";
import type { VisualFlaw } from "./types";

export type PageReading = WaysOn & {
  /** `broken`: the server failed. `locked`: it wants a sign-in. `stuck`: we could not get an answer. */
  outcome: "measured" | "broken" | "missing" | "locked" | "not-a-page" | "stuck";
  /** Where the browser ended up. */
  path: string;
  flaws: VisualFlaw[];
  /** How many pieces of text have a contrast that could not be measured. */
  unsure: number;
  error?: string;
};

const nothing = { flaws: [], unsure: 0, links: [], asksForPassword: false };

export async function measurePage(visit: Visit, tab: Tab, asked: string): Promise<PageReading> {
  const look = async (world: World): Promise<PageReading> => {
    const { origin, pathname, search, hash } = new URL(tab.page.url());
    const { status = 0, isHtml = false } = tab.traffic.answer ?? {};
    if (origin !== visit.origin) return { ...nothing, outcome: "locked", path: asked };
    if (status >= 400 || !isHtml) return unmeasured(visit, tab, asked);

    await world.load(axeScript());
    const { flaws, unsure } = await world.run(findAxeFlaws, Object.keys(accessFaults));
    const seen = [...flaws, ...(await world.run(findOverflow)), ...(await world.run(findSmallText))];
    const traffic = trafficFlaws(tab.traffic, visit.origin, visit.refusedHosts());
    return {
      ...(await world.run(findWaysOn)),
      outcome: "measured",
      path: pathname + search + (/^#!?\/./.test(hash) ? hash : ""),
      flaws: [...traffic.flaws, ...seen.map((flaw) => ({ ...flaw, inDoubt: traffic.unstyled }))],
      unsure,
    };
  };
  return tab.show(asked, look).catch((error) => afterFailure(visit, tab, asked, String(error)));
}

function unmeasured(visit: Visit, { traffic }: Tab, path: string): PageReading {
  const status = traffic.answer?.status ?? 0;
  if (status >= 500) {
    const { flaws } = trafficFlaws({ ...traffic, errors: [], failed: [] }, visit.origin, visit.refusedHosts());
    return { ...nothing, outcome: "broken", path, flaws };
  }
  if (status === 404 || status === 410) return { ...nothing, outcome: "missing", path, flaws: [brokenPage(status)] };
  return { ...nothing, outcome: status === 401 || status === 403 ? "locked" : "not-a-page", path };
}

function afterFailure(visit: Visit, tab: Tab, path: string, error: string): PageReading {
  if (/ERR_TOO_MANY_REDIRECTS/.test(error)) {
    const flaw: VisualFlaw = { kind: "broken-page", cause: "loop", detail: "it redirects in a loop" };
    return { ...nothing, outcome: "broken", path, flaws: [flaw] };
  }
  if (/ERR_HTTP_RESPONSE_CODE_FAILURE|ERR_INVALID_AUTH|ERR_ABORTED|Download is starting/.test(error))
    return unmeasured(visit, tab, path);
  // It was sent on to another site, as for a sign-in there.
  if (/ERR_(TUNNEL|BLOCKED|NAME_NOT)/.test(error)) return { ...nothing, outcome: "locked", path };
  return { ...nothing, outcome: "stuck", path, error: error.replaceAll(visit.origin, "") };
}
