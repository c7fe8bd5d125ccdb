import { describe, expect, test } from "vitest";
import { areasInChange, areasInPaths, areasInText } from "./blast-radius";

const cases = (byArea: Record<string, string[]>) =>
  Object.entries(byArea).flatMap(([area, texts]) => texts.map((text) => [text, area]));

describe("words", () => {
  test.each(
    cases({
      "sign-in": [
        "reset my password",
        "log in with Google",
        "Visitors can sign up with an email address",
        "Add a members-only area",
        "Add accounts so customers can see their orders",
        "Protect the admin page",
        "Only admins can see the orders",
        'Add a "Log in with Google" button',
        "Customers' passwords aren't shown",
        "Restablecer mi contraseña",
        "Passwort zurücksetzen",
        "Réinitialiser le mot de passe",
        "Сбросить пароль",
        "用微信登录",
        "パスワードを再設定する",
        "पासवर्ड बदलें",
        "تغيير كلمة المرور",
        "ＬＯＧＩＮ",
      ],
      money: [
        "Let customers pay by card",
        "refund an order",
        "Customers can buy a ticket",
        "Let people cancel their subscription",
        "Fix the typo on the checkout page, and take payments",
        "Take payments with Stripe",
        "Charge the customer's card when the order ships",
        "Change 'Buy' to 'Order' and add PayPal",
        "Los clientes pueden pagar con tarjeta",
        "Kunden können mit Karte bezahlen",
        "Aceitar pagamentos",
        "Оплата картой",
        "支持退款",
        "카드 결제 추가",
      ],
      production: [
        "deploy to production",
        "Put the site online",
        "Point it at the live database",
        "Mettre en production",
        "本番に出す",
      ],
      migrations: [
        "add a column to the orders table",
        "Rename the email field in the database",
        "Store the phone number in the orders table",
        "Migrate the notes to Postgres",
        "Añadir una columna a la tabla de pedidos",
        "数据库迁移",
      ],
      "data-deletion": [
        "delete my account",
        'Add a "Delete my account" button',
        "Remove inactive users",
        "Remove all of the old orders",
        "Old notes are removed after 30 days",
        "Orders older than a year are deleted",
        "Permanently delete a note",
        "Eliminar mi cuenta",
        "Mein Konto löschen",
        "Удалить мой аккаунт",
        "アカウントを削除する",
      ],
    }),
  )("%s is about %s", (text, area) => {
    expect(areasInText(text)).toEqual([area]);
  });

  test.each([
    "Change 'Sign up' to 'Join now'",
    "Change the button text from “Log in” to “Pay now”.",
    "Change 'Sign up' to 'Join now'\nThe home page no longer says \"Sign up\"",
    'Add the heading "Payments made easy"',
    "Show the `author` field",
    "Add an author to each recipe",
    "Add product pages",
    "free delivery over $50",
    "members get a discount",
    "tax on 100 is 20",
    "remove an item from the basket",
    "Delete all items from the basket",
    "Log the payload",
    "The basket shows the total to pay",
    "Customers are not charged for delivery over $50",
    "Remove the members discount",
    "Remove an item from my order",
    "Add a search field above the table",
    "Fix the typo on the checkout page",
    "Change the colour of the login button",
    "Pay attention to small screens",
    "Visitors can sign up for our newsletter",
    "Remove the orders link from the menu",
    "Remove the customer's name from the page",
    "Add a column to the pricing table",
    "Use a two column layout",
    "Show the delivery charge",
    "Add a blog in the footer with a design in blue",
    "List the yoga sessions",
    "Eliminar un producto de la cesta",
    "Die Anzahl der Artikel anzeigen",
    "从购物车删除商品",
    "",
  ])("%j is about none", (text) => {
    expect(areasInText(text)).toEqual([]);
  });

  test("names each area once, in a fixed order", () => {
    expect(areasInText("Pay, then log in.\nPay again")).toEqual(["sign-in", "money"]);
  });

  test("reads on past a very long line", () => {
    // So long that a pattern which starts over at each character would never get to the end.
    for (const piece of ["a", "add 'x ", "“", "remove a field "])
      expect(areasInText(`${piece.repeat(500_000 / piece.length)}\nPay`)).toContain("money");
  });
});

describe("paths", () => {
  test.each(
    cases({
      "sign-in": ["src/auth/index.js", "components/LoginForm.tsx", "shop/reset_password.py", "src\\auth.js"],
      money: ["src/payments.js", "app/checkout/page.tsx", "lib/stripeWebhook.ts"],
      production: ["Dockerfile", ".github/workflows/deploy.yml", "config/production.json", "infra/main.tf"],
      migrations: ["prisma/schema.prisma", "shop/migrations/0002_note.py"],
      "data-deletion": ["scripts/purge_old_records.py", "src/deleteAccount.js"],
    }),
  )("%s is in %s", (path, area) => {
    expect(areasInPaths([path])).toEqual([area]);
  });

  test.each([
    "src/author.js",
    "src/products.js",
    "src/payload.ts",
    "src/basket.js",
    "src/blog-index.js",
    "src/schema.ts",
    "test/payments.test.js",
    "checks/login.js",
    "docs/deploy.md",
    "public/paypal.svg",
    "styles/login.css",
  ])("%s is in none", (path) => {
    expect(areasInPaths([path])).toEqual([]);
  });
});

describe("the real change", () => {
  const adding = (code: string, path = "src/app.js") => areasInChange([{ path, addedLines: code.split("\n") }]);

  test.each(
    cases({
      "sign-in": ["const hash = await bcrypt.hash(secret, 10);", "req.session.user = user;", '<input type="password">'],
      money: ['import Stripe from "stripe";', '"stripe": "^17.0.0",', 'fetch("https://api.stripe.com/v1/charges")'],
      production: ['"ship": "vercel --prod"'],
      migrations: ["ALTER TABLE orders\n  ADD COLUMN note TEXT", "note = models.TextField()"],
      "data-deletion": [
        'db.run("DELETE FROM orders")',
        "await prisma.order.deleteMany();",
        "Order.objects.filter(old=True).delete()",
        "/* tidy */ db.dropDatabase()",
      ],
    }),
  )("%s touches %s", (code, area) => {
    expect(adding(code)).toEqual([area]);
  });

  test.each([
    '<a href="/join">Sign up</a>',
    "<button>Delete from basket</button>",
    "<p>We take PayPal and Stripe.</p>",
    "basket.delete(id);",
    "// DELETE FROM orders would lose data",
    'if (process.env.NODE_ENV === "production") cache();',
    'const author = payload.author; const style = "truncate stripe";',
  ])("%s touches none", (code) => {
    expect(adding(code)).toEqual([]);
  });

  test("dropping a table is both a migration and a deletion", () => {
    expect(adding("DROP TABLE orders;")).toEqual(["migrations", "data-deletion"]);
  });

  test("a file counts by its name, and by the packages that it lists", () => {
    expect(adding("", "src/refund.js")).toEqual(["money"]);
    expect(adding("stripe==11.0", "requirements.txt")).toEqual(["money"]);
  });

  test.each(["test/orders.test.js", "README.md", "package-lock.json"])("%s does not count", (path) => {
    expect(adding("bcrypt; DELETE FROM orders", path)).toEqual([]);
  });
});
