import { type Call, finish, write } from "./mock-model";

/** A site of one page, for scenarios that need a real browser. */
export const basketPage = ({ rows = "", style = "" } = {}) => `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Basket</title>
<style>${style}</style>
<main><h1>Basket</h1><table><tr><th>Tea</th><td>$4</td></tr>${rows}</table></main>
</html>
`;

export const giftRow = (price: string) => `<tr><th>Gift note</th><td>${price}</td></tr>`;

export const giftNotes = {
  text: "Gift notes are free",
  steps: ["Open the home page", 'See "Free" in the row for "Gift note"'],
};

export const buildsBasket = (page: Parameters<typeof basketPage>[0], answer = {}): Call[] => [
  write("index.html", basketPage(page)),
  finish(answer),
];

export const oneTask = [finish({ tasks: [{ title: "Change the basket", files: ["index.html"], kind: "feature" }] })];
