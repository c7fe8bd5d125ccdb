import type { PageFlaw } from "../../domain/live/measurement";
import { openTab } from "../measure/open-tab";
import { notTheAppsRequest } from "../measure/traffic-flaws";
import { settledState } from "../pages/look-at-first-page";
import type { Visit } from "../visit";
import { readLivePage } from "./read-live-page";

/** Null when the page itself did not come, which the plain requests are there to judge. */
export type OpenPage = (path: string, address: string) => Promise<{ flaws: PageFlaw[]; links: string[] } | null>;

const wrongType = /^(Failed to load module script|Refused to (apply style|execute script)).*MIME/s;
const ofTheNetwork = /fetch|network|socket|connect|abort|ERR_|timeout/i;
const flawOfType: Record<string, PageFlaw["flaw"]> = {
  script: "file",
  stylesheet: "file",
  image: "picture",
  media: "picture",
};

export async function openLiveTab(visit: Visit): Promise<OpenPage> {
  const tab = await openTab(visit, "desktop");
  const { page, traffic } = tab;
  let [thrown, wasHeldUp] = [[] as string[], false];
  page.on("pageerror", (error) => thrown.push(String(error)));
  page.on("request", (request) => {
    wasHeldUp ||= request.method() !== "GET" && /fetch|xhr/.test(request.resourceType());
  });
  const short = (url: string): string => url.replace(visit.origin, "").replace(/[?#].*/s, "");

  return async (path, address) => {
    [thrown, wasHeldUp] = [[], false];
    let read = await tab.show(address, (world) => world.run(readLivePage)).catch(() => null);
    const { status = 0, isHtml = false } = traffic.answer ?? {};
    if (!read || status >= 400 || !page.url().startsWith(`${visit.origin}/`)) return null;
    const { state } = isHtml ? await settledState(tab) : { state: "shows" };
    // It was drawn late, with its links and pictures.
    if (state === "shows" && read.isEmpty)
      read = (await tab.look((world) => world.run(readLivePage)).catch(() => null)) ?? read;

    const flaw = (kind: PageFlaw["flaw"], subject: string, about = subject): PageFlaw => ({
      flaw: kind,
      path,
      subject: subject.slice(0, 300),
      key: `${kind} ${about}`.slice(0, 300),
    });
    const failed = traffic.failed.flatMap(({ url, type, status }) => {
      // Another site's bad moment is not this release's doing, but an address that is wrong is.
      const counts = url.startsWith(`${visit.origin}/`) ? status !== 429 : status === 404 || status === 410;
      const kind = flawOfType[type];
      return kind && counts && !notTheAppsRequest.test(URL.parse(url)?.pathname ?? "") ? flaw(kind, short(url)) : [];
    });
    // What follows from our letting it send nothing is our doing.
    const errors = [
      ...thrown.filter((message) => !ofTheNetwork.test(message)),
      ...traffic.errors.map(({ message }) => message).filter((message) => wrongType.test(message)),
    ].map((message) => flaw("script", message, acrossBuilds(message)));
    const causes = [...failed, ...errors, ...read.lost.map((url) => flaw("picture", short(url)))];
    const isOurDoing = wasHeldUp && causes.every((each) => each.flaw === "picture");
    const look = read.isListing
      ? "listing"
      : state === "shows"
        ? null
        : isOurDoing
          ? "unjudged"
          : state === "blank"
            ? "blank"
            : "error";
    const flaws = [...(look ? [flaw(look, "", path)] : []), ...causes];
    return { flaws: [...new Map(flaws.map((each) => [each.key, each])).values()], links: read.links };
  };
}

/** Each build gives its files and variables new names. */
function acrossBuilds(message: string): string {
  return message.replace(/\n.*/s, "").replace(/https?:\S+|[\w-]*\d[\w-]*|(?<![\w$])[\w$]{1,3}(?![\w$])/g, "#");
}
