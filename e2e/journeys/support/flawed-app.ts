import { random } from "../../../lib/gates/secrets/fixtures/made-up-keys";

// Drawn at run time, so that no scanner takes this file for a leak.
export const leakedKey = `sk_live_${random(32)}`;

/** An app with nothing to install, a key in its code, a way in, and two files that need each other. */
export const flawedApp = {
  "package.json": JSON.stringify({ name: "tea-shop", type: "module", main: "server.js" }),
  "server.js": `import { exec } from "node:child_process";
import { createServer } from "node:http";
import { total } from "./basket.js";
import { charge } from "./till.js";

createServer(async (request, response) => {
  const name = new URL(request.url, "http://shop.test").searchParams.get("receipt");
  exec("cat receipts/" + name, async (_, text) => response.end(text || (await charge(total([])))));
}).listen(3000);
`,
  "till.js": `const key = "${leakedKey}";

export async function charge(amount) {
  const answer = await fetch("https://pay.example.com/charges", { method: "POST", headers: { key }, body: amount });
  return answer.text();
}
`,
  "basket.js": `import { discount } from "./offers.js";

export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);
export const toPay = (prices) => total(prices) - discount(prices);
`,
  "offers.js": `import { total } from "./basket.js";

export const discount = (prices) => (total(prices) > 50 ? 5 : 0);
`,
  "stock.go": "package main\n",
};
