import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { statusOf } from "../support/request";
import { test } from "./support/fixtures";
import { expectHeading } from "./support/owner";

test("another server on this computer gets nothing that opens the dashboard", async ({ page, wheelhouse, browser }) => {
  await test.step("all that the browser sends it is tried on the dashboard", async () => {
    const received = [];
    const other = createServer(({ headers }, response) => {
      received.push(headers);
      response.writeHead(200, { "content-type": "text/html" }).end("<h1>Another app</h1>");
    });
    await once(other.listen(0, "127.0.0.1"), "listening");
    const tab = await page.context().newPage();
    for (const path of ["/", "/live", "/pictures/1"]) await tab.goto(`http://127.0.0.1:${other.address().port}${path}`);
    expect(await tab.evaluate(() => localStorage.length)).toBe(0);
    await tab.close();
    other.close();
    expect(received.length).toBeGreaterThan(2);
    for (const sent of received) {
      const headers = { ...sent, host: new URL(wheelhouse.url).host };
      expect(await statusOf(`${wheelhouse.url}/settings`, { headers })).toBe(401);
    }
    expect(await page.context().cookies()).toEqual([]);
  });

  await test.step("the owner's bookmark, reload, download and old link work", async () => {
    await page.goto(`${wheelhouse.url}/settings?from=bookmark#main`);
    await expectHeading(page, "Settings");
    expect(page.url()).toBe(`${wheelhouse.url}/settings?from=bookmark#main`);
    await Promise.all([page.waitForRequest("**/live"), page.goto(`${wheelhouse.url}/settings`)]);
    await page.locator("a[download]").first().waitFor();
    await page.evaluate(() => scrollTo({ top: 200, behavior: "instant" }));
    expect(await page.evaluate(() => scrollY)).toBe(200);
    await Promise.all([page.waitForRequest("**/live"), page.reload()]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("a[download]").first().click()]);
    expect([...(await readFile(await download.path())).subarray(0, 2)], "gzip").toEqual([0x1f, 0x8b]);
    await page.goto(`${wheelhouse.url}/sign-in?token=old`);
    await expectHeading(page, "Say what you want");
  });

  await test.step("a browser that never had the link is told how to get in", async () => {
    const stranger = await browser.newPage();
    expect((await stranger.goto(wheelhouse.url)).status()).toBe(401);
    await expectHeading(stranger, "Open Wheelhouse with your link");
    await stranger.close();
  });
});
