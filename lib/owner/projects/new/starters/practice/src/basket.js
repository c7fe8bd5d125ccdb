// All amounts are in cents. A basket says how many of each product it holds: { loaf: 2 }.
export const products = {
  loaf: { name: "Sourdough loaf", price: 800 },
  buns: { name: "Six cinnamon buns", price: 1800 },
  cake: { name: "Lemon cake", price: 3200 },
};

const deliveryFee = 600;

export function subtotalOf(basket) {
  return Object.entries(basket).reduce((sum, [id, quantity]) => sum + products[id].price * quantity, 0);
}

export function deliveryCharge(subtotal) {
  return subtotal === 0 ? 0 : deliveryFee;
}
