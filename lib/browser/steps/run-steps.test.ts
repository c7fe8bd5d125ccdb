import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { takePicture } from "../pictures/take-picture";
import { useSteps } from "./fixtures/run";
import { shop } from "./fixtures/shop";
import { signIn } from "./sign-in/sign-in";

const { run, stageOf } = useSteps();

describe.concurrent("doing what the steps say", () => {
  test("a walk through a shop is green, with a picture and the pages it saw", async () => {
    const seen = [];
    const result = await run(
      shop,
      [
        "1. Click “Add” in the row for Milk.",
        "See milk in the basket",
        'See "Total $5"',
        'Do not see "Eggs" in the basket',
        "Open the checkout",
        'Type "Ann" into "Your name"',
        'Type "2030-01-31" into "Day"',
        'Type "Ring" into "Note"',
        'Choose "Large" from "Size"',
        'Choose "Post" from "Delivery"',
        'Choose "Blue" from "Colour"',
        'Tick "Gift wrap"',
        'Untick "Send me news"',
        'See "Ann"',
        'Click "Pay"',
        'See "Really pay?"',
        'See "Ann, 2030-01-31, Ring, Large, post, Blue, wrap"',
        'Click "Terms"',
        'See "Small print" on a phone',
      ],
      { onPage: async (page) => void seen.push(await page.title()) },
    );
    expect(result.excerpt).toBe("Passed: 19 of 19 steps.\nPage: /terms");
    expect(result).toMatchObject({ outcome: "green", pages: ["/", "/checkout", "/terms"] });
    expect(result.picture.shot).toMatchObject({ page: "/terms", screen: "phone", width: 375 });
    expect(seen).toEqual(["Terms"]);
  });

  test("a prompt box gets what it offers, and a word only when it will not go away otherwise", async () => {
    const script = `let who; while (!(who = prompt("Your name?"))) alert("We need it"); p.textContent = \`\${who}/\${prompt("Town?")}/\${prompt("Size?", "Large")}\``;
    const result = await run({ "/": `<p id=p></p><script>${script}</script>` }, ["Open /", 'See "Test//Large"']);
    expect(result.outcome).toBe("green");
  });

  test("a slow save is waited for, so the words from before it do not pass", { tags: ["long"] }, async () => {
    const page = `<p id=p>Old</p><button onclick="fetch('/save', { method: 'POST' }).then(() => p.remove())">Save</button>`;
    const prepare = (tab) => tab.route("**/save", (route) => sleep(6500).then(() => route.fulfill()));
    expect(await run(page, ["Click Save", "See Old"], { prepare })).toMatchObject({
      outcome: "red",
      stoppedAt: { step: 2 },
    });
  });

  test("a button that shows on hover, an unlabelled tick box, and words that fade in on scrolling", async () => {
    const page = `<style>li button { display: none } li:hover button { display: inline }</style>
      <ul><li><input type="checkbox" style="opacity:0"><label>Milk</label><button aria-label="Delete" onclick="this.parentNode.remove()">×</button>
      <li><input type="checkbox" onchange="left.textContent = '1 left'"><label>Eggs</label></ul><p id="left"></p>
      <p id="late" style="margin-top:2000px;opacity:0;transition:.2s">Thanks</p>
      <script>fetch("/not-needed"); new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && (late.style.opacity = 1)).observe(late)</script>`;
    const lines = [
      "Tick Milk",
      "Tick Eggs",
      "See 1 left",
      'Click "Delete" next to Milk',
      "Do not see Milk",
      "See Thanks",
    ];
    expect((await run(page, lines)).excerpt).toMatch(/^Passed/);
  });
});

describe.concurrent("saying what went wrong", () => {
  const cookies = '<button>Pay</button><div style="position:fixed;inset:0;background:#fff">We use cookies</div>';
  test.each([
    [
      "Click Chekout",
      shop,
      "red",
      /no button or link called “Chekout”.*nearest thing is “Checkout”/,
      'Click "Checkout"',
    ],
    ['Click "Add"', shop, "could-not-check", /matches 3 things/, 'Click "Add" in the row for "Milk"'],
    ['Click "Add" in the row for Eggs', shop, "red", /switched off/, null],
    ['See "Milk" in the basket', shop, "red", /not in the basket. It shows “Your basket Total \$0”/, null],
    ["Click Offers", shop, "red", /no page at “\/gone”/, null],
    [
      "Open the basket",
      "<button>Add to basket</button><button>Add to basket</button>",
      "red",
      /no button or link called “basket”/,
      null,
    ],
    ["Click Pay", cookies, "red", /covers it.*We use cookies/, null],
    ["See Ann", '<p>Hi <b style="color:#fff">Ann</b>', "red", /a person cannot see it/, null],
    [
      "Choose Lrage from Size",
      { "/": shop["/checkout"] },
      "red",
      /It has “Small”, “Large”/,
      'Choose "Large" from "Size"',
    ],
  ])("%s", async (line, pages, outcome, sentence, suggestion) => {
    const result = await run(pages, [line, "See Shop"]);
    expect(result).toMatchObject({
      outcome,
      stoppedAt: { step: 1, sentence: expect.stringMatching(sentence), suggestion },
    });
    expect(result.cause === undefined).toBe(outcome === "red");
    expect(Buffer.from(result.picture.base64, "base64").length).toBeGreaterThan(1000);
  });

  test.each([
    ["Clik Pay", /starts with a word/],
    ["Open https://shop.invalid", /your own app/],
    ["Sign in", /no test account/],
  ])("%s is refused before a page is opened", async (line, cause) => {
    const result = await run(shop, ["See Shop", line], { prepare: () => expect.unreachable() });
    expect(result).toMatchObject({
      outcome: "could-not-check",
      cause: expect.stringMatching(cause),
      stoppedAt: { step: 2 },
    });
  });

  test("the builder's account names the errors, and holds no port", async () => {
    const { excerpt } = await run(
      "<p>Hi</p><a href=/a>Go</a><script>fetch('/api?t=' + Date.now()); basket()</script>",
      ["See Total"],
    );
    expect(excerpt.split("\n")).toEqual([
      "Stopped at step 1 of 1: See Total",
      "“Total” is not on the page.",
      "Page: /",
      "Text: Hi Go",
      'Controls: link "Go"',
      "Error: GET /api: status 404",
      "Error: uncaught: basket is not defined",
    ]);
  });

  test("a page that freezes is red, and a browser that stops is not", async () => {
    const frozen = await run('<button onclick="for (;;);">Go</button>', ["Click Go", "See Go"], { hangMs: 1500 });
    expect(frozen).toMatchObject({ outcome: "red", stoppedAt: { sentence: expect.stringMatching(/froze/) } });
    const closed = await run(shop, ["See Shop"], { prepare: (page) => page.route("**/*", () => page.close()) });
    expect(closed).toMatchObject({ outcome: "could-not-check", cause: expect.stringMatching(/browser stopped/) });
  });
});

describe.concurrent("Do not see", () => {
  test.each([
    ["a blank page", "<div id=root></div>", /blank/],
    ["an error page", "<nav>Shop</nav><p>Page Not Found", /shows an error/],
    ["a page whose script failed", "<h1>Shop</h1><script>draw()</script>", /failed to load/],
    [
      "words that come late",
      "<h1>Shop</h1><script>setTimeout(() => document.body.append('Sold out'), 1200)</script>",
      /shows on/,
    ],
    [
      "words that a socket has yet to bring",
      `<h1 id=h data-test-script-state="running">Shop</h1><script>setTimeout(() => h.outerHTML = 'Sold out', 4000)</script>`,
      /shows on/,
    ],
    [
      "words that go again",
      "<h1>Shop</h1><p id=p>Sold out<script>setTimeout(() => p.remove(), 30_000)</script>",
      /shows on/,
    ],
  ])("does not pass on %s", async (_, page, sentence) => {
    expect(await run(page, ['Do not see "Sold out"'])).toMatchObject({
      outcome: "red",
      stoppedAt: { sentence: expect.stringMatching(sentence) },
    });
  });

  test("does not pass in a place that is not there", async () => {
    const { stoppedAt } = await run(shop, ['Do not see "Sold out" in the wish list']);
    expect(stoppedAt).toMatchObject({
      sentence: expect.stringMatching(/no part called “wish list”/),
      suggestion: 'Do not see "Sold out"',
    });
  });
});

describe.concurrent("waiting", () => {
  test("outlasts a slow page and slow data, and does not judge the page before", { tags: ["long"] }, async () => {
    const slow = (body) => async (route) => {
      await sleep(1200);
      await route.fulfill({ contentType: "text/html", body });
    };
    const prepare = async (page) => {
      await page.route(
        "**/next",
        slow("<p id=p>Wait<script>fetch('/data').then((r) => r.text()).then((t) => p.textContent = t)</script>"),
      );
      await page.route("**/data", slow("Eggs"));
    };
    const result = await run("<a href=/next>Milk</a>", ["Click Milk", "See Eggs", "See Milk"], { prepare });
    expect(result).toMatchObject({ outcome: "red", stoppedAt: { step: 3 }, pages: ["/", "/next"] });
  });

  test("a status of 500 is red, though the words are there", async () => {
    const prepare = (page) => page.route("**/*", (route) => route.fulfill({ status: 500, body: "Shop" }));
    expect((await run(shop, ["See Shop"], { prepare })).stoppedAt.sentence).toMatch(/shows an error/);
  });
});

describe.concurrent("signing in, and pictures", () => {
  const account = { username: "ann@shop.test", password: "s3cret pass!", steps: [] };
  const site = {
    "/": "<a href=/door>Log in</a>",
    "/door": `<a href=/door>Log in</a><form action=/in onsubmit="return p.value.startsWith('s3')"><input name=u placeholder=Email>
      <label>Password <input id=p name=p type=password></label><button>Log in</button></form>`,
    "/in": `<p id=said></p><script>const q = new URLSearchParams(location.search); said.textContent = "Hello " + q.get("u") + " " + q.get("p");
      console.error(q.get("p"), location.search)</script>`,
  };

  test("finds the form, and keeps the password out of all that it gives back", async () => {
    const result = await run(site, ["Sign in", "See the test user name", "See Orders"], { account });
    expect(result).toMatchObject({ stoppedAt: { step: 3 }, pages: ["/", "/door", "/in"] });
    expect(result.excerpt).toContain("Hello ann@shop.test •••");
    expect(JSON.stringify({ ...result, picture: result.picture.shot })).not.toContain("s3cret");
  });

  test("follows the account's own steps, and says when the app refuses", async () => {
    const steps = [
      "Open /door",
      "Type the test user name into Email",
      "Type the test password into Password",
      "Click Log in",
    ];
    await stageOf(site).visit(async ({ newPage, origin }) => {
      const page = await newPage("desktop");
      expect(await signIn(page, origin, { ...account, steps })).toEqual({ ok: true });
      const pictureOf = async (words, style) => {
        await page.evaluate((html) => {
          said.innerHTML = html;
        }, `Hello <span style="${style}">${words}</span>`);
        return Buffer.from((await takePicture(page, "desktop")).base64, "base64");
      };
      const showsInk = async (words, style) =>
        !(await pictureOf(words, `color:red;${style}`)).equals(await pictureOf(words, `color:blue;${style}`));
      for (const style of ["", "font:italic 41px/1 serif", "text-shadow:0 30px"])
        expect(await showsInk("s3cret pass!", style), `the password shows, with “${style}”`).toBe(false);
      expect(await showsInk("other words", "")).toBe(true);
      const refused = await signIn(page, origin, { ...account, password: "wrong" });
      expect(refused.problem.cause).toMatch(/did not let/);
    });
  });

  test("a picture is the same each time, shows its outline, and lists what is in view", async () => {
    const html = `<!doctype html><style>@keyframes spin { to { rotate: 1turn } }</style><h1>Top</h1><div style="height:2000px"></div>
      <p style="animation:spin 1s infinite;width:99px">Busy</p><input aria-label="Name" autofocus><button>Checkout</button><p hidden>No</p>`;
    await stageOf({ "/": html }).visit(async ({ newPage, origin }) => {
      const page = await newPage("phone");
      await page.goto(origin);
      const before = await page.content();
      const take = (tone) => takePicture(page, "phone", { outline: page.getByRole("button"), tone });
      const [first, second, bad] = [await take("good"), await take("good"), await take("bad")];
      expect(first.base64 === second.base64).toBe(true);
      expect(first.base64 === bad.base64).toBe(false);
      expect(first.shot.spots).toEqual(second.shot.spots);
      expect(first.shot.spots.map(({ label }) => label)).toEqual([
        "the box “Name”",
        "the button “Checkout”",
        "the words “Busy”",
      ]);
      expect(await page.content()).toBe(before);
    });
  });
});
