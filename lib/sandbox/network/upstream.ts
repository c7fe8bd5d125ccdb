/** The user's own proxy, and the hosts that are reached without it. */
export type Upstream = { proxy: string | null; except: string[] };

/** From the usual variables, unless a tool's own settings say otherwise. */
export function readUpstream(proxy?: string, except?: string): Upstream {
  const { env } = process;
  return {
    proxy: proxy || env.HTTPS_PROXY || env.https_proxy || env.HTTP_PROXY || env.http_proxy || null,
    except: (except || env.NO_PROXY || env.no_proxy || "").split(/[\s,]+/).filter(Boolean),
  };
}
