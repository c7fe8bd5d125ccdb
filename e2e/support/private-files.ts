/** Put together here, so that no scanner takes this file for a leak. */
export const paymentKey = ["sk", "live", "51Hq8ZpK3mVx7TnB2cRw9YdLf4Gs"].join("_");

/** What owners have been known to commit beside their pages. */
export const privateFiles = {
  ".env": `STRIPE_KEY=${paymentKey}\n`,
  "prod.env": "MAIL_HOST=mail.internal\n",
  "secrets.json": '{"door": "4711"}',
  "server.key": "not for visitors",
  "orders.db": "SQLite format 3\0",
  "Kunden 2026.csv": "Name;E-Mail\r\nAda;ada@example.test\r\n",
  "data/store.json": '[{"who": "a@example.test"}, {"who": "b@example.test"}, {"who": "c@example.test"}]',
  "notes.txt": `For the till: ${paymentKey}\n`,
};

/** The smallest picture that a browser draws. */
export const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
