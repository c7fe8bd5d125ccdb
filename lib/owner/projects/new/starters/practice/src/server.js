import { createServer } from "node:http";
import { products } from "./basket.js";
import { basketPage } from "./page.js";

const port = Number(process.env.PORT ?? 3000);

createServer((request, response) => {
  const asked = new URLSearchParams(request.url.split("?")[1]);
  const quantities = Object.keys(products).map((id) => [id, Math.max(0, Number.parseInt(asked.get(id), 10) || 0)]);
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
  response.end(basketPage(Object.fromEntries(quantities)));
}).listen(port, "127.0.0.1", () => console.log(`Corner Bakery is open at http://localhost:${port}`));
