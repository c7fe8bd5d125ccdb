import type { VisualFlaw } from "./types";
import type { FailedRequest, PageError, Traffic } from "./watch-traffic";

/** What browsers and dev servers ask for by themselves. */
export const notTheAppsRequest =
  /\/(favicon[\w.-]*|apple-touch-icon[\w.-]*)$|\.map$|\.hot-update\.|^\/(\.well-known\/|_vercel\/|__nextjs|_next\/(webpack-)?hmr|__vite_ping|__webpack_hmr|sockjs-node|browser-sync\/|livereload)/;
const chatter =
  /^Failed to load resource|^\[(vite|HMR|WDS|webpack-dev-server|Fast Refresh)\]|^WebSocket connection to .*(hmr|\/\?token=|\/ws'|sockjs|livereload|:\d+\/')|React DevTools|^Permissions policy violation/i;
const toolsOwnHost = /^(registry|telemetry)\./;

/** Errors and failed requests, less those that are not the app's doing. `unstyled`: a host that we refused holds its styles. */
export function trafficFlaws(
  traffic: Traffic,
  origin: string,
  refusedHosts: string[],
): { flaws: VisualFlaw[]; unstyled: boolean } {
  const refused = refusedHosts.map((host) => host.replace(/:\d+$/, ""));
  const hostOf = ({ url }: FailedRequest): string => URL.parse(url)?.hostname ?? "";
  const isOwn = ({ url }: FailedRequest): boolean => url.startsWith(`${origin}/`);
  const failed = traffic.failed.filter(
    ({ url, reason }) => !notTheAppsRequest.test(URL.parse(url)?.pathname ?? "") && !/Outdated/.test(reason),
  );
  const own = failed.filter(isOwn);
  const outside = failed.filter((request) => !isOwn(request));
  const barred = outside.filter((request) => refused.includes(hostOf(request)));

  // A host that no page asked for was wanted by the server, which may be why it failed.
  const status = traffic.answer?.status ?? 0;
  const serverFailed = status >= 500 || own.some((request) => (request.status ?? 0) >= 500);
  const serverLacks = refused.filter(
    (host) => serverFailed && !toolsOwnHost.test(host) && !traffic.hostsAskedFor.has(host),
  );
  const lacksCode = outside.some(({ type }) => /script|fetch|xhr|websocket|eventsource/.test(type));
  const isSignedOut = ({ status, type }: FailedRequest): boolean =>
    (status === 401 || status === 403) && /fetch|xhr/.test(type);

  const inDoubt = lacksCode || serverLacks.length > 0 || own.some(isSignedOut);
  const errors = traffic.errors.filter((error) => !isChatter(error, outside.map(hostOf), refused));
  const flaws: VisualFlaw[] = [
    ...errors.map((error) => ({ ...errorFlaw(error, origin), inDoubt })),
    ...own
      .filter((request) => !isSignedOut(request))
      .map((request) => ({
        ...requestFlaw("failed-request", request, origin),
        inDoubt: serverLacks.length > 0 && (request.status ?? 0) >= 500,
      })),
    ...outside.filter((each) => !barred.includes(each)).map((each) => requestFlaw("outside-failure", each, origin)),
    ...[...new Set([...barred.map(hostOf), ...serverLacks])].map(
      (host): VisualFlaw => ({ kind: "refused-host", cause: host, detail: `${host} is not among the allowed hosts` }),
    ),
  ];
  if (status >= 500) flaws.unshift({ ...brokenPage(status), inDoubt: serverLacks.length > 0 });
  return { flaws, unstyled: outside.some(holdsStyles) };
}

export function brokenPage(status: number): VisualFlaw {
  return { kind: "broken-page", cause: `${status}`, measured: status, detail: `the page answers with HTTP ${status}` };
}

function isChatter({ message }: PageError, ...hosts: string[][]): boolean {
  const isAboutTraffic = /^(WebSocket connection|Access to \w+) /.test(message);
  return chatter.test(message) || (isAboutTraffic && hosts.flat().some((host) => message.includes(`//${host}`)));
}

function holdsStyles({ type, url }: FailedRequest): boolean {
  return type === "stylesheet" ? !/font|typekit|icon/i.test(url) : type === "script" && /tailwind|unocss/i.test(url);
}

function errorFlaw({ message, place }: PageError, origin: string): VisualFlaw {
  const [said = "", from] = [message, place].map((text) => text.replaceAll(origin, ""));
  const cause = said.replace(/\n.*/s, "").replace(/[\w-]*\d[\w-]*/g, "#");
  return { kind: "page-error", cause, detail: `console error: ${said}${from ? ` (${from})` : ""}` };
}

function requestFlaw(
  kind: VisualFlaw["kind"],
  { url, type, status, reason }: FailedRequest,
  origin: string,
): VisualFlaw {
  const address = url.replace(origin, "").replace(/[?#].*/s, "");
  const detail = `${type} request for ${address} failed: ${status ?? ""} ${reason}`.replace(/\s+/g, " ").trim();
  return { kind, cause: address, measured: status ?? undefined, detail };
}
