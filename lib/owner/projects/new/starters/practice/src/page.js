import { deliveryCharge, products, subtotalOf } from "./basket.js";
import { styles } from "./styles.js";

export function basketPage(basket) {
  const goods = subtotalOf(basket);
  const delivery = deliveryCharge(goods);
  const choices = Object.entries(products).map(([id, product]) => choice(id, product, basket[id] ?? 0));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Corner Bakery</title>
<style>${styles}</style>
<header>Corner Bakery</header>
<main>
<h1>Your basket</h1>
<table>
<tr><th>Baking</th><td>${dollars(goods)}</td></tr>
<tr><th>Delivery</th><td>${dollars(delivery)}</td></tr>
<tr><th>Total</th><td>${dollars(goods + delivery)}</td></tr>
</table>
<form>${choices.join("")}<button>Update basket</button></form>
</main>
</html>`;
}

function choice(id, { name, price }, quantity) {
  const box = `<input type="number" min="0" max="99" name="${id}" value="${quantity}">`;
  return `<p><label>${box} ${name}, ${dollars(price)}</label></p>`;
}

function dollars(cents) {
  return `$${(cents / 100).toFixed(2)}`;
}
