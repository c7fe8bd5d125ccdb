import { expect, test } from "vitest";
import { readIndexPage } from "./python-index";

function read(html) {
  const request = async (_, url) => ({ status: 200, type: "text/html", body: Buffer.from(html), url });
  return readIndexPage("https://index.test/simple", "shop", { request });
}

test("reads a page however a mirror spells its HTML", async () => {
  const page = await read(`
    <meta content="quarantined" name="pypi:project-status">
    <a href=shop-1.0.tar.gz data-requires-python="&#62;&#61;3.8">shop-1.0.tar.gz</a>
    <a href="shop-2.0.tar.gz" data-requires-python="<4" data-yanked>shop-2.0.tar.gz</a>`);
  expect(page).toMatchObject({
    isQuarantined: true,
    files: [
      { version: "1.0", url: "https://index.test/simple/shop/shop-1.0.tar.gz", python: ">=3.8", isYanked: false },
      { version: "2.0", python: "<4", isYanked: true },
    ],
  });
});

test("a sign-in page is no answer", async () => {
  await expect(read('<a href="/login">Sign in</a>')).rejects.toThrow("not a list");
});
