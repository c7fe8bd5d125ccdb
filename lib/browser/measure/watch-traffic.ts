import type { Page, Request } from "playwright-core";

/** `status` is null when no answer came. */
export type FailedRequest = { url: string; type: string; status: number | null; reason: string };
export type PageError = { message: string; place: string };

/** What has happened since the page last asked for a document of its own. */
export type Traffic = {
  failed: FailedRequest[];
  errors: PageError[];
  waiting: Set<Request>;
  /** Unlike the rest, these are kept from one document to the next. */
  hostsAskedFor: Set<string>;
  /** The answer that the document came with. */
  answer: { status: number; isHtml: boolean } | null;
};

const mostKept = 200;

export function watchTraffic(page: Page): Traffic {
  const traffic: Traffic = { failed: [], errors: [], waiting: new Set(), hostsAskedFor: new Set(), answer: null };
  const isDocument = (request: Request): boolean =>
    request.isNavigationRequest() && !request.serviceWorker() && request.frame() === page.mainFrame();
  const noteFailure = (request: Request, status: number | null, reason: string): void => {
    if (!isDocument(request) && traffic.failed.length < mostKept)
      traffic.failed.push({ url: request.url(), type: request.resourceType(), status, reason });
  };
  const noteError = (message: string, place: string): void => {
    if (traffic.errors.length < mostKept) traffic.errors.push({ message: message.slice(0, 1000), place });
  };

  page.on("request", (request) => {
    traffic.hostsAskedFor.add(URL.parse(request.url())?.hostname ?? "");
    if (isDocument(request)) Object.assign(traffic, { failed: [], errors: [], waiting: new Set(), answer: null });
    if (!["eventsource", "media", "ping"].includes(request.resourceType())) traffic.waiting.add(request);
  });
  page.on("response", (response) => {
    const [request, status] = [response.request(), response.status()];
    if (isDocument(request))
      traffic.answer = { status, isHtml: /html/i.test(response.headers()["content-type"] ?? "") };
    if (status < 400) return;
    noteFailure(request, status, response.statusText());
    // The browser never finishes a refusal whose body nobody reads.
    traffic.waiting.delete(request);
  });
  page.on("requestfinished", (request) => traffic.waiting.delete(request));
  page.on("requestfailed", (request) => {
    traffic.waiting.delete(request);
    const reason = request.failure()?.errorText ?? "";
    if (!/ERR_ABORTED/.test(reason)) noteFailure(request, null, reason);
  });
  page.on("console", (message) => {
    if (message.type() === "error") noteError(message.text(), message.location().url);
  });
  page.on("pageerror", (error) => noteError(String(error), error.stack?.split("\n")[1]?.trim() ?? ""));
  return traffic;
}
