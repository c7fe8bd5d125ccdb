import fc from "fast-check";
import { expect, test } from "vitest";
import { limits } from "../../domain/goals/limits";
import { filesNamedIn } from "./files-named";
import { readStep, readSteps } from "./read-steps";
import { stepExtras, stepVocabulary } from "./vocabulary";
import { writeStep } from "./write-step";

const tidy = (lines) => readSteps(lines).steps.map(writeStep);
const examples = [...stepVocabulary, ...stepExtras].map(({ example }) => example);

test.each([
  ...examples.map((example) => [example, example]),
  ["Open /", "Open the home page"],
  ["open about.html", "Open /about.html"],
  ['Open "/search?q=soup"', "Open /search?q=soup"],
  ["Open the Basket page", "Open the Basket"],
  ["click on Checkout", 'Click "Checkout"'],
  ["Click the link ‘Don’t go’", `Click the "Don't go" link`],
  ["Click “Remove” next to Milk", 'Click "Remove" in the row for "Milk"'],
  ["Type turn into gold into Search", 'Type "turn into gold" into "Search"'],
  ['Type "  Soup. " in Search', 'Type "  Soup. " into "Search"'],
  ['Type "" into Search', 'Type "" into "Search"'],
  ["Type The Test Password into Password", 'Type the test password into "Password"'],
  ["Press the down arrow", "Press Down"],
  ["press shift + tab", "Press Shift+Tab"],
  ["Don’t see “Sold out.”", 'Do not see "Sold out"'],
  ["See Signed in as Ann", 'See "Signed in as Ann"'],
  ["See No results for “soup”", 'See "No results for "soup""'],
  ['See 12" pizza', 'See "12" pizza"'],
  ['See "Works on a phone"', 'See "Works on a phone"'],
  ["See 「送料無料」", 'See "送料無料"'],
  ['See "a.*b >> text=c"', 'See "a.*b >> text=c"'],
  ["See Made in the UK", "See Made in the UK"],
  ["On a phone, see Menu", 'See "Menu" on a phone'],
  ["on a phone:", "On a phone"],
  ["Log in", "Sign in"],
  ["See “Free table” exactly Three times in the list", 'See "Free table" in the list 3 times'],
  ['See the "Add" button 1 time', 'See the "Add" button once'],
  ['See "Ada" before the "Zed" link in the menu', 'See "Ada" before the "Zed" link in the menu'],
  ['See "Book" colored Dark Slate Gray in the header', 'See "Book" in the header coloured darkslategray'],
  ["See the page background coloured RGB(1, 2, 3)", "See the background coloured rgb(1, 2, 3)"],
  ['Don’t see "Ada" in the downloaded file', 'Do not see "Ada" in the download'],
  ['check that the "News" box is NOT ticked', 'Check that the "News" box is not ticked'],
  ["Check that Map leads to example.com", 'Check that "Map" leads to "example.com"'],
  ["Check that there is an image next to Milk", 'Check that there is a picture in the row for "Milk"'],
  ["Note what is on the page", "Note what is on the page"],
  ["reload", "Reload the page"],
  ["Go back to the previous page", "Go back"],
  ["Hover on Help", 'Hover over "Help"'],
  ['Drag "Note to self" in the list onto Done', 'Drag "Note to self" in the list to "Done"'],
  ["Upload an image to Photo", 'Upload a picture to "Photo"'],
  ["upload the file “Our logo.png” to Logo", 'Upload "Our logo.png" to "Logo"'],
])("%s is written %s, which reads the same", (line, written) => {
  const { step } = readStep(line);
  expect(writeStep(step)).toBe(written);
  expect(readStep(written).step).toEqual(step);
});

test.each([
  "See Book before Friday",
  'See "Book before Friday"',
  "See Try it 3 times",
  'See "Paid once"',
  'See "Milk" in the row for Buy once',
  'See "Milk" in the row for "Use before May"',
  "See Eggs coloured red",
  'See "Mac" in the "download"',
  'See "Mac" in the download section',
  "See Mac in the download",
])("%s is still a plain See, also once it is tidy", (line) => {
  expect(readStep(line).step.verb).toBe("see");
  expect(readStep(tidy([line])[0]).step).toEqual(readStep(line).step);
});

test("words with no quotes keep each reading, the literal one first", () => {
  expect(readStep("See Milk in the basket").step.target.readings).toMatchObject([
    { name: "Milk in the basket", places: [] },
    { name: "Milk", places: [{ name: "basket", row: false }] },
  ]);
});

test.each([
  ["Clik Checkout", 'Click "Checkout"'],
  ["Go to the basket", "Open the basket"],
  ["Go back to the basket", "Open the basket"],
  ['See "Zed" after "Ada"', 'See "Ada" before "Zed"'],
  ['See "Free table" 0 times', 'Do not see "Free table"'],
  ['See "Free table" 101 times', null],
  ['See the first "Add" twice', null],
  ["The background is ivory", "See the background coloured ivory"],
  ['See "Book" coloured nvay', 'See "Book" coloured navy'],
  ['See "Book" coloured like the sea', null],
  ['Check that "News" is checked', 'Check that "News" is ticked'],
  ["Refresh the page", "Reload the page"],
  ["Move Milk into Done", 'Drag "Milk" to "Done"'],
  ["Attach logo.png as Logo", 'Upload "logo.png" to "Logo"'],
  ["Upload a film to Clip", null],
  ["Enter soup in Search", 'Type "soup" into "Search"'],
  ["Tpye soup in Search on a phone", 'Type "soup" into "Search" on a phone'],
  ["Fill in Name with Ann", 'Type "Ann" into "Name"'],
  ["Select Large from Size", 'Choose "Large" from "Size"'],
  ["Press Checkout", 'Click "Checkout"'],
  ["Press Entr", "Press Enter"],
  ["I should not see Sold out", 'Do not see "Sold out"'],
  ["Do nto see Sold out", 'Do not see "Sold out"'],
  ["Check that Sold out is not shown", 'Do not see "Sold out"'],
  ['See "Free delivery', 'See "Free delivery"'],
  ["Open http://localhost:3000/basket", "Open /basket"],
  ...[
    "https://example.com",
    "example.com/a.html",
    "//example.com",
    "/\\example.com",
    "/\t/example.com",
    "javascript:x",
  ].map((address) => [`Open ${address}`, null]),
  ['See "Milk" and "Eggs"', null],
  ['See ""', null],
  ["Click", null],
  ["Make it nice", null],
  [`See ${"a".repeat(limits.stepCharacters)}`, null],
])("%s is a fault, and suggests %s", (line, suggestion) => {
  expect(readSteps(["", "Open /", line, "See x"]).faults).toEqual([
    { step: 2, sentence: expect.any(String), suggestion },
  ]);
});

test.each([
  ["Open the basket. Click Checkout. See Free delivery", ["Open the basket", "Click Checkout", "See Free delivery"]],
  ["\uFEFF1. Open /\r\n\r\n---\r\n2) See x.", ["Open /", "See x"]],
  ["1. Open / 2. Sign in. 3. See x", ["Open /", "Sign in", "See x"]],
  ['Type "a" into "b" and press Enter, then see c', ['Type "a" into "b"', "press Enter", "see c"]],
  ["Open /. Clik Pay. Go to the basket", ["Open /", "Clik Pay", "Go to the basket"]],
  ['See "Saved. Click here"', ['See "Saved. Click here"']],
  ["See Thanks. Pick a date", ["See Thanks. Pick a date"]],
  ["See Sent. Check that your inbox has room", ["See Sent. Check that your inbox has room"]],
  ["Click Save and open", ["Click Save and open"]],
])("the block %j is split", (block, lines) => {
  expect(readSteps([block]).lines).toEqual(lines);
});

test("a list must check something, and keep to the limit", () => {
  expect(readSteps([]).faults).toMatchObject([{ step: 1 }]);
  expect(readSteps(["Open /", "Click Pay"]).faults).toMatchObject([{ step: 2, sentence: /do not check/ }]);
  expect(readSteps(["Click Pay"], { mustCheck: false }).faults).toEqual([]);
  expect(readSteps(Array(limits.steps).fill("See x")).faults).toEqual([]);
  expect(readSteps(Array(limits.steps + 1).fill("See x")).faults).toMatchObject([{ step: limits.steps + 1 }]);
});

test("quotes, numbering, bullets, letter case, spaces and full stops make no difference", () => {
  const messy = fc
    .record({
      line: fc.constantFrom(...examples, "See Milk in the basket", "Type soup into Search", "On a phone"),
      marker: fc.constantFrom("", "1. ", "12) ", "(3) ", "- ", "• ", "* ", "a) ", "Step 4: ", "- [ ] ", "\t"),
      quotes: fc.constantFrom('"$1"', "“$1”", "‘$1’", "'$1'", "„$1“", "«$1»"),
      casing: fc.constantFrom("toString", "toUpperCase", "toLowerCase"),
      space: fc.constantFrom(" ", "  ", "\u00A0", " \t"),
      end: fc.constantFrom("", ".", " .", ". ", "...", "\r"),
    })
    .map(({ line, marker, quotes, casing, space, end }) => ({
      line,
      typed:
        marker +
        line
          .replace(/"(.*?)"/g, quotes)
          [casing]()
          .replaceAll(" ", space) +
        end,
    }));
  const lowered = (lines) => tidy(lines).map((line) => line.toLowerCase());
  fc.assert(
    fc.property(fc.array(messy, { minLength: 1, maxLength: 6 }), (list) => {
      const clean = lowered(list.map(({ line }) => line));
      expect(clean).toHaveLength(list.length);
      expect(lowered(list.map(({ typed }) => typed))).toEqual(clean);
      expect(lowered([list.map(({ typed }) => typed).join("\r\n")])).toEqual(clean);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("any text gives steps or faults, and a suggestion is always a step", () => {
  const word = fc.constantFrom(
    ..."See Clik Type Open Press Enter in into the row for \" ' “ . , on a phone / x".split(" "),
  );
  const line = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(word).map((words) => words.join(" ")),
  );
  fc.assert(
    fc.property(line, (text) => {
      const { steps, faults } = readSteps([text]);
      expect(steps.length + faults.length).toBeGreaterThan(0);
      for (const { suggestion } of faults) if (suggestion) expect(readStep(suggestion).ok).toBe(true);
    }),
    { seed: 5, numRuns: 1000 },
  );
  for (const piece of [" ", ". ", '"', " in the a", "' "]) {
    for (const times of [30, 1000, 200_000]) expect(readSteps([`See${piece.repeat(times)}x`]).lines).not.toEqual([]);
  }
});

test("the owner's files that steps upload are named once each", () => {
  const lines = [
    '1. Upload "a.png" to Logo. Upload a PDF to "b.pdf"',
    "Upload “a.png” to Icon",
    'Upload "c d.csv" to List',
  ];
  expect(filesNamedIn([...lines, 'See "e.png"', 'Upload "f.png"'])).toEqual(["a.png", "c d.csv"]);
});
