import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { paymentKey, privateFiles } from "../../../e2e/support/private-files";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { chooseFiles } from "./choose-files";
import { findNamed } from "./find-named";
import { diskVersion } from "./read-files";

const choose = async (files, audience = "visitors", allowed = []) =>
  chooseFiles(await diskVersion(temporaryFolder(files)), audience, allowed);
const threeAddresses = "a@example.test b@example.test c@example.test";
const whyOf = ({ heldBack }) => Object.fromEntries(heldBack.map(({ path, why }) => [path, why]));

test.each(["visitors", "built", "host"])("no private file goes to %s, and each is named", async (audience) => {
  const choice = await choose({ "index.html": '<a href="data/store.json">', ...privateFiles }, audience);
  expect([choice.files, choice.needed]).toEqual([["index.html"], []]);
  expect(Object.keys(whyOf(choice)).sort()).toEqual(Object.keys(privateFiles).sort());
});

test.each([
  ["Customers.XLSX", "PK\0\0", "people"],
  ["export (3).csv", "Mitglieder\n\nName,Telefon\nAda,+49 30 1234567\n", "people"],
  ["名簿.tsv", Buffer.from("\ufeff名前\tメール\r\n花\thana@example.test\r\n", "utf16le"), "people"],
  ["users.json", '{"ada": {"email": "ada@example.test"}}', "people"],
  ["orders.json", '[{"name": "Ada", "street": "1 Mill Lane"}]', "people"],
  ["shop.data", "SQLite format 3\0\0\0", "data"],
  ["old.txt", "--\n-- PostgreSQL database dump\n--\n", "data"],
  ["site.sql.gz", "\0", "data"],
  ["backups/index.html.bak", "", "data"],
  ["takings.xlsx", "PK\0\0", "unused"],
  ["recipes.txt", "Flour", "unused"],
  ["plans.pdf", "%PDF", "unused"],
  ["Invoice 12.pdf", "%PDF", "papers"],
  ["scans/Passport scan.JPG", "", "papers"],
  ["Order from Anna.eml", "Hello", "papers"],
  ["Passwörter.docx", "PK\0\0", "key"],
  ["export.csv", "name,url,username,password\r\nShop,https://shop.example.test,ada,tulip\r\n", "key"],
  ["FileZilla.xml", '<Server><User>ada</User><Pass encoding="base64">dHVsaXA=</Pass></Server>', "key"],
  ["admin/customers.html", threeAddresses, "people"],
  ["data/customers.js", `const all = "${threeAddresses}"`, "people"],
  ["app.js.map", `{"sourcesContent": ["${paymentKey}"]}`, "key"],
])("%s is held back", async (name, content, why) => {
  const choice = await choose({ "index.html": "", [name]: content });
  expect([choice.files, whyOf(choice)]).toEqual([["index.html"], { [name]: why }]);
});

test("what only looks private goes, and what is only for building stays with no fuss", async () => {
  const going = {
    "index.html":
      '<a href="mailto:ada@example.test"></a><a href="Price%20list.csv"></a><script>fetch("guide.md")</script>',
    "contacts.html": threeAddresses,
    "robots.txt": "",
    "fonts/OFL.txt": "",
    "img/cake.jpg": "",
    "Price list.csv": "Bread,03-04-2027,1200.50\n",
    "guide.md": "",
    "locales/de/messages.json": '{"login": {"email": "E-Mail", "password": "Passwort"}}',
    "team.json": '[{"email": "a@example.test"}, {"email": "b@example.test"}, {"email": "c@example.test"}]',
    "clients.json": '[{"logo": "mill@2x.png"}]',
    ".well-known/security.txt": "Contact: ada@example.test",
    ".htaccess": "",
    CNAME: "example.test",
  };
  const working = {
    "README.md": "",
    "package.json": "{}",
    "test/a.js": "",
    "tool.py": "",
    ".github/a.json": "",
    ".env.example": "KEY=",
  };
  const choice = await choose({ ...going, ...working });
  expect([choice.files.sort(), choice.heldBack]).toEqual([Object.keys(going).sort(), []]);
});

test("a host that builds gets the settings that its pages show anyway, and the app's sample rows", async () => {
  const files = {
    ".env": "# For the pages\r\nVITE_API_URL=https://api.example.test\r\n",
    ".npmrc": "legacy-peer-deps=true",
    "supabase/seed.sql": "insert into users values ('a@example.test'), ('b@example.test'), ('c@example.test');",
    "src/App.tsx": "",
  };
  expect((await choose(files, "host")).files.sort()).toEqual(Object.keys(files).sort());
  const mixed = { ...files, ".env": `${files[".env"]}ADMIN=me`, ".npmrc": "//example.test/:_authToken=abc" };
  expect(Object.keys(whyOf(await choose(mixed, "host"))).sort()).toEqual([".env", ".npmrc"]);
});

test("a key in a script that the site loads stops it; leave for one key is none for the next", async () => {
  const site = (key) => ({ "index.html": '<script src="./js/pay.js"></script>', "js/pay.js": `pay("${key}")` });
  const { needed } = await choose(site(paymentKey));
  expect(needed).toMatchObject([{ path: "js/pay.js", why: "key" }]);
  expect(JSON.stringify(needed)).not.toContain(paymentKey);
  expect(await choose(site(paymentKey), "visitors", needed)).toMatchObject({ needed: [], files: { length: 2 } });
  expect((await choose(site(paymentKey.replace("Hq8", "Jw5")), "visitors", needed)).needed).toHaveLength(1);
});

test("a page of people that the site links to stops it, since the link would break", async () => {
  const { needed } = await choose({ "index.html": '<a href="members.html">', "members.html": threeAddresses });
  expect(needed).toMatchObject([{ path: "members.html", why: "people" }]);
});

test("of the uploads only those that a page shows go, and no link is followed", async () => {
  const folder = temporaryFolder({
    "index.html": '<img src="/uploads/cake.jpg">',
    "uploads/cake.jpg": "",
    "uploads/passport.jpg": "",
  });
  symlinkSync(temporaryFolder({ "a.html": "" }), path.join(folder, "more"));
  const choice = await chooseFiles(await diskVersion(folder), "visitors", []);
  expect([choice.files, whyOf(choice)]).toEqual([
    ["index.html", "uploads/cake.jpg"],
    { "uploads/": "upload", more: "link" },
  ]);
});

test.each([
  ['<img src="../uploads/Our%20shop%20(1).JPG?v=2">', "uploads/Our shop (1).JPG", true],
  ["<img srcset='uploads/a.png 1x, uploads/b.png 2x'>", "uploads/b.png", true],
  ["body { background: url(/shop/uploads/café.png) }", "uploads/cafe\u0301.png", true],
  ['<a href="uploads/tea&amp;cake.pdf">', "uploads/tea&cake.pdf", true],
  ['{"src": "\\/uploads\\/a.png"}', "public/uploads/a.png", true],
  ['const all = ["a.png", "b.png"]', "uploads/b.png", true],
  ['"uploads/day-" + index + ".jpg"', "uploads/day-12.jpg", true],
  ['"uploads/" + id + ".jpg"', "uploads/1767225600.jpg", false],
  ['<img src="images/a.png">', "uploads/a.png", false],
  ['<img src="uploads/banana.png">', "uploads/a.png", false],
  ['<img src="logo.png">', "uploads/logo.png", false],
])("%s names %s: %s", (text, file, isNamed) => {
  const { read, named } = findNamed([file], ["logo.png"]);
  read(text);
  expect(named.has(file)).toBe(isNamed);
});
