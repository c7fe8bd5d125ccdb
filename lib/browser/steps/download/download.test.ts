import { once } from "node:events";
import { createServer } from "node:http";
import { deflateSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { zip } from "../../../../e2e/support/archives";
import { startedNoDownload } from "../../grammar/no-download";
import { borrowBrowser } from "../../launch-shared";
import { openLiveVisit, openVisit } from "../../proxy/open-visit";
import { runSteps } from "../run-steps";
import { sampleCsv, samplePdf, sampleWorkbook } from "../upload/sample-files";
import { judgeDownload } from "./see-download";

/** What See and Do not see say of the same words. */
async function answers(name, content, words) {
  const file = { ok: true, name, bytes: Buffer.from(content) };
  const both = await Promise.all([true, false].map((isWanted) => judgeDownload(file, words, isWanted)));
  return both.map((each) => (each.ok ? "green" : each.outcome)).join(" and ");
}
const [there, notThere, unknown] = ["green and red", "red and green", "could-not-check and could-not-check"];

const sheet = (cells, more = {}) => zip({ "xl/worksheets/sheet1.xml": `<row>${cells}</row>`, ...more });
const strings = { "xl/sharedStrings.xml": "<si><t>Zed</t></si><si><r><t>A</t></r><r><t>da &amp; Co</t></r></si>" };
const dates = { "xl/styles.xml": '<cellXfs><xf numFmtId="14"/></cellXfs>' };
const letter = zip({ "word/document.xml": "<w:p><w:t>Dear A</w:t><w:t>da</w:t></w:p><w:p><w:t>Thanks</w:t></w:p>" });
const pdfDrawing = (drawing) => samplePdf().replace("(Sample) Tj", drawing);
const pdfPacked = (content) =>
  Buffer.from(
    samplePdf().replace(
      />>\nstream\n.*/,
      () => `/Filter/FlateDecode>>\nstream\n${deflateSync(content).toString("latin1")}`,
    ),
    "latin1",
  );

test.each([
  ["a.csv", sampleCsv(), "ada@example.test", there],
  ["a.csv", "Name,Age,Seats\nAda,12,3", "12", there],
  ["a.csv", "Name;Price\nAda;12,5", "12", notThere],
  ["a.csv", 'Name\n"Ada ""the first"""', 'Ada "the first"', there],
  ["a.csv", Buffer.from("\uFEFFZoë", "utf16le"), "Zoë", there],
  ["a.csv", Buffer.from("Zoë", "latin1"), "Zoë", there],
  ["a.csv", "", "Ada", "red and red"],
  ["a.json", String.raw`{"note":"Hi\nZo\u00eb"}`, "Zoë", there],
  ["a.html", "<!doctype html><script>Ada</script><p>Zed", "Ada", notThere],
  ["a.ics", "SUMMARY:Lunch with A\r\n da", "Ada", there],
  ["a.xlsx", sampleWorkbook(), "Ben", there],
  ["a.xlsx", sheet('<c t="s"><v>1</v></c>', strings), "Ada & Co", there],
  ["a.xlsx", sheet('<c t="s"><v>1</v></c>', strings), "Zed", notThere],
  ["a.xlsx", sheet("<c><v>47922</v></c>", dates), "2031-03-15", unknown],
  ["a.xlsx", sheet("<c><f>A1</f></c>"), "Ada", unknown],
  ["a.xlsx", "Name\nAda", "Ada", unknown],
  ["a.xlsx", zip({ "xl/worksheets/sheet1.xml": { text: "Ada", method: 8, size: 1e9 } }), "Ada", unknown],
  ["a.docx", letter, "Dear Ada", there],
  ["a.zip", zip({ "a.txt": "Ada" }), "Ada", unknown],
  ["a.png", "\x89PNG\0Ada", "Ada", unknown],
  ["a.pdf", samplePdf(), "Sample", there],
  ["a.pdf", samplePdf(), "Helvetica", notThere],
  ["a.pdf", pdfPacked(String.raw`BT /F1 9 Tf [(Z) 20 (o\353) -300 (Lee)] TJ ET`), "Zoë", there],
  ["a.pdf", pdfDrawing("[(Ada) 20 (m)] TJ"), "Ada", unknown],
  ["a.pdf", pdfDrawing("(A) Tj 6 0 Td (da) Tj"), "Ada", unknown],
  ["a.pdf", pdfDrawing("(Zed) Tj /Scan Do"), "Ada", unknown],
  ["a.pdf", pdfDrawing("/Other 9 Tf (Ada) Tj"), "Ada", unknown],
  ["a.pdf", pdfPacked(Buffer.alloc(51e6)), "Ada", unknown],
])("file %#, %s", async (name, content, words, expected) => {
  expect(await answers(name, content, words)).toBe(expected);
});

describe("in the browser that checks apps", () => {
  const links = '<a href="/endless">Endless</a> <a href="/people">People</a> <button>Dead</button>';
  const answer = ({ url }, response) => {
    if (url === "/") return response.writeHead(200, { "content-type": "text/html" }).end(links);
    response.writeHead(200, { "content-disposition": "attachment; filename=people.csv" });
    if (url !== "/endless") return response.end("Ada");
    const timer = setInterval(() => response.write(Buffer.alloc(500_000, "a")), 10);
    response.on("close", () => clearInterval(timer));
  };
  async function visiting(open) {
    const { browser, giveBack } = (await borrowBrowser()).value;
    const { visit, close } = await open(browser);
    onTestFinished(() => close().then(giveBack));
    return visit;
  }
  const ownApp = (browser) =>
    openVisit({
      browser,
      hosts: [],
      site: { hostname: "app.localhost", server: createServer(answer), answers: (host) => host === "app.localhost" },
    });

  test("a download with no end is stopped, and is not taken for a dead button", async () => {
    const visit = await visiting(ownApp);
    const steps = (name) => [
      'Click "People"',
      'See "Ada" in the download',
      `Click "${name}"`,
      'See "Zed" in the download',
    ];
    const [endless, dead] = await Promise.all([
      runSteps(visit, steps("Endless")),
      runSteps(visit, steps("Dead").slice(2)),
    ]);
    expect(endless.cause).toBe("Step 4: The download “people.csv” is too large to read. The most is 10 MB.");
    expect([endless, dead].map(startedNoDownload)).toEqual([false, true]);
  });

  test("a live site downloads nothing", async () => {
    const server = createServer(answer);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const visit = await visiting((browser) => openLiveVisit(browser, `http://127.0.0.1:${server.address().port}`));
    const page = await visit.newPage("desktop");
    await page.goto(visit.origin);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("text=People")]);
    expect(await download.failure()).toMatch(/acceptDownloads/);
  });

  test("a PDF that the browser printed is read, word by word", async () => {
    const page = await (await visiting(ownApp)).newPage("desktop");
    await page.setContent("<h1>Office for Zoë</h1><table><tr><td>Adam<td>12<td>34</table><p>To<b>tal</b> $46.00");
    const pdf = await page.pdf();
    const words = { "Office for Zoë": there, "12": there, "Total $46": there, Zed: notThere, "1234": unknown };
    for (const [each, expected] of Object.entries(words))
      expect(await answers("a.pdf", pdf, each), each).toBe(expected);
  });
});
