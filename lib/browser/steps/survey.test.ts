import { expect, test } from "vitest";
import { usePageServer } from "../fixtures/page-server";
import { askPage } from "./ask-page";
import { findPlaces, piecesIn } from "./find/find-place";
import { findWords } from "./find/find-words";
import { sightOf } from "./find/is-seen";
import { doubtful, seen, unseen } from "./fixtures/tricks";
import { wordsOf } from "./survey";

const stageOf = usePageServer();

test("words are seen only where a person could read them", async () => {
  const verdicts = {};
  await stageOf({}).visit(async (visit) => {
    const page = await visit.newPage("desktop");
    for (const [name, html] of Object.entries({ ...unseen, ...seen, ...doubtful })) {
      await page.setContent(`<!doctype html><h1>Shop</h1>${html}`);
      const survey = await askPage(page, "survey");
      const shown = survey.pieces.filter(({ hidden }) => !hidden);
      const [mark] = findWords(survey, shown, "Free delivery");
      verdicts[name] = mark ? (await sightOf(page, survey, mark)).shows : "no";
    }
  });
  const all = (pages, verdict) => Object.fromEntries(Object.keys(pages).map((name) => [name, verdict]));
  expect(verdicts).toEqual({ ...all(unseen, "no"), ...all(seen, "yes"), ...all(doubtful, "partly") });
});

test("a place holds its own words, and none of its neighbour's", async () => {
  const html = `<!doctype html><header><nav><a href=/b>Basket</a></nav></header>
    <h2>News</h2>Open late<h3>Today</h3><p>Soup</p><h2>Hours</h2><p>9 to 5</p>
    <section><div><div><h2>Services</h2><p>What we do</p></div><div><h4>Repairs</h4></div></div></section>
    <div><div class="card-header"><h6>Projects</h6></div><div><h4>Roof</h4></div></div>
    <div><div><h2>Your basket</h2><ul></ul></div><div><p>Apples</p></div></div>
    <aside aria-label="Filters"><fieldset><legend>Size</legend>Large</fieldset>Price</aside>
    <div id="wish-list">Kite</div>
    <table><tr><td>Milk<td>$5<tr><td>Milk chocolate<td>$2</table>
    <div><div class="line sold"><span>Tea</span> <i>Gone</i></div><div class="line"><span>Jam</span> <button>Add</button></div></div>
    <article><footer>By Ann</footer></article><footer>Contact</footer>`;
  const expected = {
    menu: "Basket",
    news: "News Open late Today Soup",
    "Services section": "Services What we do Repairs",
    Projects: "Projects Roof",
    basket: "Your basket",
    filters: "Size Large Price",
    size: "Size Large",
    "wish list": "Kite",
    footer: "Contact",
    garage: "",
    "row Milk": "Milk $5",
    "row Tea": "Tea Gone",
    "row Jam": "Jam Add",
  };
  const { value: survey } = await stageOf({}).visit(async (visit) => {
    const page = await visit.newPage("desktop");
    await page.setContent(html);
    return askPage(page, "survey");
  });
  const wordsIn = (name) =>
    findPlaces(survey, [{ name: name.replace("row ", ""), row: name.startsWith("row ") }])
      .map((region) => wordsOf(piecesIn(survey, region)))
      .join(" | ");
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, wordsIn(name)]))).toEqual(expected);
});
