import { text } from "node:stream/consumers";
import { listen } from "./live-server";

/** The three calls of GitHub's pull request API that we make, for the repository `shop/site`. */
export async function startMockGitHub(key: string) {
  const pulls = [];
  const server = await listen(async (request, response) => {
    const url = new URL(request.url, server.url);
    const answer = (status: number, body: unknown) => response.writeHead(status).end(JSON.stringify(body));
    const [, number] = /^\/api\/v3\/repos\/shop\/site\/pulls(?:\/(\d+))?$/.exec(url.pathname) ?? [];
    if (request.headers.authorization !== `Bearer ${key}`) return answer(401, { message: "Bad credentials" });
    if (request.method === "GET")
      return answer(
        200,
        pulls.filter(({ head }) => `shop:${head}` === url.searchParams.get("head")),
      );
    const given = JSON.parse(await text(request));
    if (number) return answer(200, Object.assign(pulls[Number(number) - 1], given));
    pulls.push({ ...given, number: pulls.length + 1, html_url: `${server.url}/shop/site/pull/${pulls.length + 1}` });
    return answer(201, pulls.at(-1));
  });
  return { ...server, pulls, origin: `${server.url}/shop/site.git` };
}
