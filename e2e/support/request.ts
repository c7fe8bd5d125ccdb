import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";

type Options = { method?: string; headers?: Record<string, string | undefined>; body?: string };

/** Unlike `fetch`, this sends any `Host` that it is given, adds no header of its own, and follows no redirect. */
export async function request(url: string, { method, headers = {}, body }: Options = {}): Promise<IncomingMessage> {
  const given = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
  const [response] = await once(httpRequest(url, { method, headers: given, agent: false }).end(body), "response");
  return response;
}

export async function statusOf(url: string, options?: Options): Promise<number | undefined> {
  return (await request(url, options)).resume().statusCode;
}

/** Follows the link as a browser would, and gives the `Cookie` header that it would send from then on. */
export async function signIn(signInLink: string): Promise<string> {
  const response = (await request(signInLink)).resume();
  const cookie = response.headers["set-cookie"]?.[0]?.split(";")[0];
  if (!cookie) throw new Error(`The sign-in link answered ${response.statusCode}, with no cookie.`);
  return cookie;
}
