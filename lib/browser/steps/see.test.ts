// Wherever a person can read the words, See passes and Do not see does not.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { serveFiles } from "../../checkout/app/serve-files";
import { useSteps } from "./fixtures/run";

const { run, stageOf } = useSteps();

const canvas = (script) =>
  `<h1>Shop</h1><canvas id=c></canvas><script>const pen = c.getContext("2d"); pen.font = "20px serif"; ${script}</script>`;
const growing = (pages) => `<header>Shop</header><div id=list></div><p id=end>End</p><script>let page = 0;
  const add = () => list.insertAdjacentHTML("beforeend", "<p style='height:900px'>" + (++page === 3 ? "Sold out" : "Page " + page));
  add(); new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && page < ${pages} && setTimeout(add, 20)).observe(end)</script>`;
const framed = (html, style = "") => ({
  "/": `<h1>Shop</h1><iframe id=f style="${style}"></iframe><script>f.src = "//localhost:" + location.port + "/inner"</script>`,
  "/inner": html,
});

/** Do not see comes last, so a stop at step 2 shows that both saw the words. */
async function expectBothSee(pages, words = "Sold out") {
  const { outcome, stoppedAt } = await run(pages, [`See "${words}"`, `Do not see "${words}"`]);
  expect({ outcome, ...stoppedAt }).toMatchObject({
    outcome: "red",
    step: 2,
    sentence: expect.stringMatching(/shows on/),
  });
}

describe.concurrent("words that a plain reading of the page misses", () => {
  test.each([
    ["a closed shadow root", '<h1>Shop</h1><div><template shadowrootmode="closed"><p>Sold <b>out</b></template></div>'],
    ["a frame from another origin", framed("<p style='margin-top:400px'>Sold out")],
    ["a canvas", canvas('pen.fillText("Sold out", 20, 40)')],
    ["a list that grows", growing(4)],
    [
      "a list that holds only the rows in view",
      `<h1>Shop</h1><div id=box style="height:200px;overflow:auto"><div style="height:2000px"><p id=row style="position:sticky;top:0">Row</div></div>
      <script>box.onscroll = () => row.textContent = box.scrollTop > 800 && box.scrollTop < 1100 ? "Sold out" : "Row " + box.scrollTop</script>`,
    ],
  ])("in %s", (_, pages) => expectBothSee(pages));

  test("in other scripts, however they are split", async () => {
    const page = `<p>이 상품은 품절입니다<p>Family 👨‍👩‍👧 pack<p dir=rtl>&rlm;אין ב<b>מל</b>אי
      <p><ruby>品<rt>しな</rt>切<rt>ぎ</rt></ruby>れです<p style="width:9px">Liefer<wbr>zeit`;
    const lines = ["품절", "Family 👨‍👩‍👧 pack", "מלאי", "品切れ", "Lieferzeit"].map((words) => `See "${words}"`);
    expect((await run(page, [...lines, 'Do not see "품절"'])).stoppedAt).toMatchObject({ step: 6 });
  });

  test("a chart, a map, a hidden frame and a list that ends raise no alarm", async () => {
    const chart = canvas(
      'pen.fillText("Sold out", 20, 40); pen.clearRect(0, 0, 300, 150); pen.fillText("May", 20, 40)',
    );
    const { "/": map } = framed("");
    const hidden = '<iframe sandbox srcdoc="Sold out" style="opacity:0"></iframe>';
    const pages = { "/": chart + map + hidden + growing(2), "/inner": "Map data" };
    const onPage = async (page) => expect(await page.evaluate("scrollY")).toBe(0);
    expect((await run(pages, ['Do not see "Sold out"'], { onPage })).excerpt).toMatch(/^Passed/);
  });

  test("words that were drawn out of sight and copied cannot be checked", async () => {
    const page = canvas(
      'const spare = new OffscreenCanvas(99, 99); spare.getContext("2d").fillText("Sold out", 9, 30); pen.drawImage(spare, 0, 0)',
    );
    expect((await run(page, ['Do not see "Sold out"'])).cause).toMatch(/cannot tell if it shows/);
  });

  test("a list with no end cannot be checked, though the rest of its page can", { tags: ["long"] }, async () => {
    const { cause } = await run(growing(1e6), ['Do not see "Sale" in the header', 'Do not see "Sale"']);
    expect(cause).toMatch(/^Step 2: The page keeps growing/);
  });

  test("See waits for slow data that would replace the words, but not for a long poll", async () => {
    const page = (address) =>
      `<p id=p>No orders</p><script>fetch("${address}").then(() => p.textContent = "3 orders")</script>`;
    const prepare = async (tab) => {
      await tab.route("**/orders", (route) => sleep(6500).then(() => route.fulfill()));
      await tab.route("**/poll", () => {});
    };
    const runs = ["/orders", "/poll"].map((address) => run(page(address), ['See "No orders"'], { prepare }));
    expect((await Promise.all(runs)).map(({ outcome }) => outcome)).toEqual(["red", "green"]);
  });
});

test("our file server leaves each page its own encoding", async () => {
  const pages = [
    ["Café €5", Buffer.from('<meta charset="windows-1252">Caf\xe9 \x805', "latin1")],
    ["Café crème", Buffer.from("Caf\xe9 cr\xe8me", "latin1")],
    [
      "完売",
      Buffer.from('<meta http-equiv=Content-Type content="text/html; charset=Shift_JIS">\x8a\xae\x94\x84', "latin1"),
    ],
    ["完売", Buffer.from("<meta charset=iso-2022-jp>\x1b$B40Gd\x1b(B")],
    ["Café", Buffer.from("\uFEFFCafé", "utf16le")],
    ["Café 完売", Buffer.from('<!-- <meta charset="windows-1252"> -->Café 完売')],
  ];
  const folder = temporaryFolder();
  for (const [index, [, bytes]] of pages.entries()) writeFileSync(path.join(folder, `${index}.html`), bytes);
  const answer = serveFiles({ folder, root: "", frontPage: "0.html" });
  const server = createServer((request, response) => answer(request, response, { inBody: () => [] }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  await stageOf({}).visit(async ({ newPage }) => {
    const page = await newPage("desktop");
    for (const [index, [words]] of pages.entries()) {
      await page.goto(`http://127.0.0.1:${server.address().port}/${index}`);
      expect(await page.innerText("body")).toBe(words);
    }
  });
});
