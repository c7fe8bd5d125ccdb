import { describe, expect, test } from "vitest";
import { usePageServer } from "../fixtures/page-server";
import { shop } from "./fixtures/shop";
import { runSteps } from "./run-steps";

const stageOf = usePageServer();
const run = async (pages, lines, options?) =>
  (await stageOf(typeof pages === "string" ? { "/": pages } : pages).visit((visit) => runSteps(visit, lines, options)))
    .value;

describe("doing what the steps say", () => {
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
});
