import { expect, test } from "vitest";
import { makeCheckout } from "../../checkout/fixtures/make-checkout";
import { askWhenReady } from "../../checkout/permissions/ask-when-ready";
import { isGap } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { noAppSettings } from "../../domain/projects/app-settings";
import { examine } from "../fixtures/make-subject";
import { notesServer, shopMigration } from "./fixtures/apps";
import { permissionsGate } from "./gate";
import { hidesLeak, isSameLeak } from "./rules";

async function checkUp(files, project = {}) {
  const checkout = makeCheckout(files, project);
  const askAsOthers = (routes) => askWhenReady(checkout, routes, async () => ok());
  const verdict = await examine(permissionsGate, null, files, { askAsOthers });
  const headlines = (wanted) =>
    verdict.findings.filter((each) => isGap(verdict, each) === wanted).map(({ headline }) => headline);
  return { ...verdict, checkout, found: headlines(false), gaps: headlines(true) };
}

const server = (code) => ({ "package.json": '{"scripts":{"start":"node server.js"}}', "server.js": code });

test("says which of Supabase's tables, views and buckets give details away, and is silent on the rest", async () => {
  const { status, found, gaps, findings, checkout } = await checkUp({
    "index.html": "<h1>Shop</h1>",
    "supabase/migrations/1_shop.sql": shopMigration,
  });
  expect(found).toEqual([
    "Anyone can read the email addresses and phone numbers in “entries”, with no sign-in.",
    "Anyone can read the addresses in “orders”, with no sign-in. They come through “deliveries”.",
    "Anyone who has the link can read the files in “invoices”, with no sign-in.",
    "Any user who signs up can read other people’s birth dates in “profiles”.",
  ]);
  expect(gaps).toEqual(["We could not put test data in “never”."]);
  expect(status).toBe("fail");
  expect(findings[0]).toMatchObject({ file: "supabase/migrations/1_shop.sql", line: 2 });

  expect(isSameLeak(findings[3], "anyone-reads-profile")).toBe(true);
  expect(isSameLeak(findings[3], "anyone-reads-entry")).toBe(false);
  expect(hidesLeak(findings[4], "anyone-reads-never")).toBe(true);
  expect(hidesLeak(findings[4], "anyone-reads-entry")).toBe(false);
  // The same users can sign up again only if the data was put back.
  expect(await checkout.askAsOthers([])).toMatchObject({ value: { secondUser: "signed-up" } });
}, 120_000);

test("finds an open route, and one that checks sign-in but not whose record it is, in an API with no pages", async () => {
  const { found, gaps } = await checkUp(server(notesServer));
  expect(found).toEqual([
    "Anyone can read the email addresses and phone numbers in “leads”, with no sign-in. They come through “/api/leads”.",
    "Any user who signs up can read other people’s email addresses in “users”. They come through “/api/users/:id”.",
  ]);
  // It has a route that would stop it, and one that redirects to an open one.
  expect(gaps).toEqual([expect.stringContaining("keeps its data where we cannot add test rows")]);
}, 60_000);

test("an app that does not start is no pass", async () => {
  const { status, headline } = await checkUp(server(`throw new Error("no");\n${notesServer}`));
  expect(status).toBe("could-not-check");
  expect(headline).toMatch(/^Permissions were not checked.*Your app stopped/);
}, 60_000);

test("never signs anyone up where the app uses its live services", async () => {
  const { status, headline } = await checkUp(server(notesServer), {
    appSettings: { ...noAppSettings, usesLiveServices: true },
  });
  expect(status).toBe("could-not-check");
  expect(headline).toContain("live services");
});

test("does not apply to plain pages, or to a change", async () => {
  expect((await checkUp({ "index.html": "<h1>Hello</h1>" })).status).toBe("not-applicable");
  const change = await examine(permissionsGate, {}, server(notesServer), { askAsOthers: () => expect.unreachable() });
  expect(change.status).toBe("not-applicable");
});
