import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../../../e2e/support/temporary-folder";
import { locateFolder } from "../../../git/folder/locate-folder";
import { parseGitAddress } from "../../projects/new/parse-git-address";
import { parseConnection } from "../../settings/parse-connection";
import { readGoalFile } from "./read-goal-file";

test("a folder is found however its path was pasted", async () => {
  const folder = path.join(temporaryFolder({ "My café/index.html": "" }), "My café");
  for (const typed of [
    ` ${folder}/\n`,
    `"${folder}"`,
    `'${folder}'`,
    folder.replace(" ", "\\ "),
    pathToFileURL(folder).href,
  ]) {
    expect(await locateFolder(typed)).toEqual({ ok: true, value: folder });
  }
  expect((await locateFolder(path.join(folder, "index.html"))).problem.cause).toBe(
    "“index.html” is a file, not a folder.",
  );
  for (const typed of [`${folder}2`, "a\0b", "file:///a%2Fb"])
    expect((await locateFolder(typed)).problem.cause).toMatch(/^There is no folder at/);
});

test.each([
  ["git clone https://example.com/team/shop.git", "https://example.com/team/shop.git"],
  ["github.com/team/shop/tree/main/src?tab=readme#top", "https://github.com/team/shop"],
  ["https://example.com/group/team/shop/-/blob/main/a.js", "https://example.com/group/team/shop"],
  ["git@example.com:team/shop.git", "git@example.com:team/shop.git"],
])("the address %s is read as %s", (typed, address) => {
  expect(parseGitAddress(typed).value).toEqual({ address, name: "shop" });
});

test.each([
  "",
  "my shop",
  "--upload-pack=x",
  "ext::sh -c x",
  "https://example.com",
  "https://me:token@example.com/a/b",
])("the address %j is refused", (typed) => expect(parseGitAddress(typed).ok).toBe(false));

test.each([
  ["localhost:11434/v1/", "http://localhost:11434/v1"],
  [" https://example.com/api/v1/chat/completions ", "https://example.com/api/v1"],
  ["example.com/v1", "https://example.com/v1"],
  ["ftp://example.com", undefined],
  ["https://example.com/v1?key=secret", undefined],
  ["", undefined],
])("the model address %j is read as %j", (baseUrl, expected) => {
  expect(parseConnection({ provider: "compatible", model: "m", baseUrl }).value?.baseUrl).toBe(expected);
});

describe("a goal file", () => {
  const clean = { goal: "Café search", criteria: [{ text: "Soup is found", check: { command: ["true"] } }] };
  const text = JSON.stringify(clean, null, 2);
  const read = (content) => {
    const file = path.join(temporaryFolder(), "goal.json");
    writeFileSync(file, content);
    return readGoalFile(file);
  };

  test("saved on Windows reads like a clean one", async () => {
    expect(await read(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual({ ok: true, value: clean });
  });

  test("brings the files that lie beside it", async () => {
    const folder = temporaryFolder({
      "goal.json": JSON.stringify({ ...clean, files: ["Our menu.txt"] }),
      "Our menu.txt": "Soup",
    });
    const { value } = await readGoalFile(path.join(folder, "goal.json"));
    expect(value.files).toEqual([{ name: "Our menu.txt", base64: btoa("Soup") }]);
  });

  test.each([
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), "UTF-8"],
    ["Latin-1", Buffer.from(text, "latin1"), "UTF-8"],
    ["curly quotes", text.replace('"goal"', "“goal”"), "not valid JSON"],
    ["a misspelt key", text.replace('"check"', '"checks"'), 'criteria[0]: Unrecognized key: "checks"'],
    [
      "a command as one string",
      JSON.stringify({ ...clean, criteria: [{ text: "a", check: { command: "true" } }] }),
      "criteria[0].check.command",
    ],
    [
      "browser steps that check nothing",
      JSON.stringify({ ...clean, criteria: [{ text: "a", check: { steps: ["Open /"] } }] }),
      "The steps for “a” have a mistake",
    ],
    [
      "a check by eye and by steps",
      JSON.stringify({ ...clean, criteria: [{ text: "a", check: { byEye: true, steps: ["See a"] } }] }),
      "has a check too",
    ],
    ["two set-ups of one name", JSON.stringify({ ...clean, setups: { Full: [], "full ": [] } }), "Two of the set-ups"],
    [
      "a file that is not there",
      JSON.stringify({ ...clean, files: ["Our logo.png"] }),
      "cannot read the file “Our logo.png”",
    ],
    ["a file that is a device", JSON.stringify({ ...clean, files: ["/dev/zero"] }), "cannot read the file"],
    ["too many criteria", JSON.stringify({ ...clean, criteria: Array(31).fill("a") }), "up to 30"],
    ["too many bytes", " ".repeat(1_000_001), "larger than 1 MB"],
  ])("with %s is refused, naming the cause", async (_, content, cause) => {
    expect((await read(content)).problem.cause).toContain(cause);
  });
});
