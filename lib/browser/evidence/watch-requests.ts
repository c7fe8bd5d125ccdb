import type { BrowserContext, Request } from "playwright-core";
import { isLoopback } from "../../domain/private-hosts";
import type { StepObserver } from "../steps/step-observer";
import type { Visit } from "../visit";

/** Something that a page sent, and that was taken. `body` is decoded and in small letters. */
export type AcceptedWrite = { isOutside: boolean; body: string };

export type RequestWatch = {
  observer: StepObserver;
  writes: AcceptedWrite[];
  /** The outside hosts that a page or the app's server asked for data during the steps, and did not reach. */
  unreached: () => string[];
};

/** An app does the same without these. */
const onlyWatches =
  /analytics|telemetry|metrics|(^|\.)(googletagmanager|doubleclick|googlesyndication|facebook|sentry|posthog|plausible|segment|mixpanel|amplitude|hotjar|clarity|umami|usefathom|datadoghq|logrocket|vercel-insights|cloudflareinsights|gpteng|fivetran)\.|^fonts\./;

export function watchRequests(visit: Visit): RequestWatch {
  const contexts = new Set<BrowserContext>();
  const [askedByPages, forData, failed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const writes: AcceptedWrite[] = [];
  let refusedEarlier: string[] | undefined;
  const hostOf = (request: Request): string => new URL(request.url()).hostname;
  const isOutside = (host: string): boolean => host !== "" && !isLoopback(host) && !host.endsWith(".localhost");

  const listen = (context: BrowserContext): void => {
    contexts.add(context);
    context.on("request", (request) => {
      askedByPages.add(hostOf(request));
      if (/^(fetch|xhr|eventsource)$/.test(request.resourceType())) forData.add(hostOf(request));
    });
    context.on("requestfailed", (request) => {
      if (/TUNNEL|PROXY|NAME_NOT|CONNECTION|TIMED_OUT/.test(request.failure()?.errorText ?? ""))
        failed.add(hostOf(request));
    });
    context.on("response", (response) => {
      const request = response.request();
      if (/^(GET|HEAD|OPTIONS)$/.test(request.method()) || response.status() >= 400) return;
      if (onlyWatches.test(hostOf(request))) return;
      const body = request.postData() ?? "";
      const asForm = [...new URLSearchParams(body).values()].join(" ");
      writes.push({ isOutside: isOutside(hostOf(request)), body: `${body} ${asForm}`.toLowerCase() });
    });
  };
  return {
    writes,
    observer: {
      async before({ watch }) {
        refusedEarlier ??= visit.refusedHosts();
        if (!contexts.has(watch.page.context())) listen(watch.page.context());
      },
    },
    unreached() {
      const refused = visit.refusedHosts().map((host) => host.replace(/:\d+$/, ""));
      const byServer = refused.filter((host) => !askedByPages.has(host) && !refusedEarlier?.includes(host));
      const byPages = [...forData].filter((host) => failed.has(host) || refused.includes(host));
      return [...new Set([...byPages, ...byServer])].filter((host) => isOutside(host) && !onlyWatches.test(host));
    },
  };
}
