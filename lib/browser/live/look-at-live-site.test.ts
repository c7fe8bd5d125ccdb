import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../e2e/support/live-server";
import { picture } from "../../../e2e/support/private-files";
import { lookAtLiveSite } from "./look-at-live-site";

const pages = {
  "/": `<h1>Shop</h1><img src="/logo.svg"><img src=""><script>
    fetch("/count", { method: "POST" });
    console.error("Only a remark");
    for (const page of ["lazy", "film", "throws", "module", "listing", "posts", "once", "logout"])
      document.body.append(Object.assign(document.createElement("a"), { href: "/" + page, text: page }));
  </script>`,
  "/lazy": '<h1>Cakes</h1><div style="height: 9000px"></div><img loading="lazy" src="/cake.jpg">',
  "/film": '<h1>Film</h1><video preload="none" src="/tour.mp4"></video>',
  "/throws": "<h1>Basket</h1><script>basket.open()</script>",
  "/module": '<h1>Map</h1><script type="module" src="/map.js"></script>',
  "/listing": "<title>Index of /listing</title><a href=/>Parent Directory</a>",
  "/posts": '<script>fetch("/data", { method: "POST" }).then(() => document.body.append("News"))</script>',
};

test("each flaw that a visitor would meet is found, though the host answers every address with a page", async () => {
  const requests = [];
  const site = await listen(({ method, url }, response) => {
    const isFirst = !requests.includes(`GET ${url}`);
    requests.push(`${method} ${url}`);
    const page =
      url === "/once" && isFirst ? pages["/throws"].replaceAll("basket", "hiccup") : (pages[url] ?? "<h1>Shop</h1>");
    response
      .writeHead(200, { "content-type": url === "/logo.svg" ? "image/svg+xml" : "text/html" })
      .end(url === "/logo.svg" ? picture : page);
  });
  onTestFinished(site.stop);
  const order = { origin: site.url, home: "/", pages: ["/"], mostPages: 30, known: [], mayFollow: () => true };
  const { flaws, opened } = await lookAtLiveSite(order, new AbortController().signal);
  expect(flaws.map(({ path, flaw }) => `${path} ${flaw}`)).toEqual([
    "/lazy picture",
    "/film picture",
    "/throws script",
    "/module script",
    "/listing listing",
    "/posts unjudged",
  ]);
  expect([opened.length, requests.filter((each) => /POST|logout/.test(each))]).toEqual([8, []]);
});
