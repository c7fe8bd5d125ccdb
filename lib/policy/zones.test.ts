import { expect, test } from "vitest";
import { defaultForbiddenZones, describeZones, findZone, parseZones } from "./zones";

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`.env .env.local .env.test.local apps/web/.ENV.production tests/.env src/auth.js src/auth/session.js
  check-login.js src/checks/login.js src/auth/check-password.js src/user-auth.ts hooks/useAuth.ts AuthProvider.tsx LoginForm.tsx app/(auth)/page.tsx
  app/api/[...nextauth]/route.ts sign-in.html src/payments/card.js stripe_webhook.py checkout.html
  prisma/migrations/1/migration.sql db/migrate/1.rb prisma/schema.prisma Dockerfile docker-compose.prod.yml vercel.json
  scripts/deploy.sh infra/main.tf .github/workflows/test.yml .\\src\\Billing\\plan.js`),
)("%s is in a default zone", (path) => expect(findZone(path, defaultForbiddenZones)).toBeDefined());

test.each(
  words(`.env.example config/.env.local.sample src/author.js src/authors/list.js AuthorPage.tsx authority.js blogindex.js
  cataloginfo.js src/environment.js pinstripe.css striped-table.css repayment.js immigration.html src/shop.js a/page.tsx
  test/auth.test.js src/auth/login.test.ts tests/payments/test_card.py checks/login.js
  .github/CODEOWNERS`),
)("%s is not", (path) => expect(findZone(path, defaultForbiddenZones)).toBeUndefined());

test("a typed list reads like a clean one", () => {
  const typed =
    '\uFEFF- legal\r\n\r\n* src\\prices\\\r\n• "My Docs"\r\n1. ./config/*.json\n- [x] a.js, b.js\n# note\nlegal/\n*.sql';
  const zones = ["legal", "src/prices", "My Docs", "config/*.json", "a.js", "b.js", "*.sql"];
  expect(parseZones(typed)).toEqual({ ok: true, value: zones });
  expect(parseZones(" \n")).toEqual({ ok: true, value: [] });
  expect(parseZones(defaultForbiddenZones.join("\n")).value).toEqual(defaultForbiddenZones);
});

test.each([
  ["legal", "site/Legal/terms.html", "site/legalese.html"],
  ["src/prices", "src/prices/a/b.js", "lib/src/prices/b.js"],
  ["/public", "public/a.css", "site/public/a.css"],
  ["app/(admin)/[id]", "app/(admin)/[id]/page.tsx", "app/(admin)/page.tsx"],
  ["app/(admin)/*.tsx", "app/(admin)/page.tsx", "app/admin/page.tsx"],
  ["docs/**", "docs/a/b.md", "src/docs.js"],
  ["legal\n!draft.md", "legal/terms.md", "legal/draft.md"],
])("the zone %j holds %s and not %s", (typed, inside, outside) => {
  const zones = parseZones(typed).value;
  expect(findZone(inside, zones)).toBe(zones[0]);
  expect(findZone(outside, zones)).toBeUndefined();
});

test.each(["../secrets", "C:\\app\\src", "/Users/sam/app/src", "~/app", "x".repeat(501)])(
  "%.20s names its line",
  (bad) => {
    expect(parseZones(`legal\n\n${bad}`).problem.cause).toMatch(/^Line 3/);
  },
);

test("the defaults are shown as five plain lines, beside the owner's own", () => {
  const shown = describeZones([...defaultForbiddenZones, "legal"]);
  expect(shown).toHaveLength(6);
  expect(shown.join(" ")).not.toMatch(/[*{}!]/);
  expect(shown.at(-1)).toBe("“legal”");
});
