import { casesFor } from "../write-case";

const duplication = casesFor("duplication");
const complexity = casesFor("complexity");
const cycles = casesFor("cycles");
const boundaries = casesFor("boundaries");
const times = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const handler = (table: string): string => `import { db, session } from "../lib/server";
export async function POST(request) {
  const user = await session(request);
  if (!user) {
    return Response.json({ error: "Please sign in" }, { status: 401 });
  }
  const body = await request.json();
  const errors = [];
  if (!body.name || body.name.length > 80) errors.push("Name is needed");
  if (!body.email || !body.email.includes("@")) errors.push("Email is not valid");
  if (body.phone && body.phone.length < 7) errors.push("Phone is too short");
  if (errors.length > 0) {
    return Response.json({ errors }, { status: 400 });
  }
  const data = { name: body.name.trim(), email: body.email.toLowerCase(), ownerId: user.id };
  const saved = await db.${table}.create({ data });
  return Response.json(saved, { status: 201 });
}
`;
const prisma = `import { PrismaClient } from "@prisma/client";\nexport const db = new PrismaClient();\n`;

export const cases = [
  duplication.flaw(
    "a handler is copied for two more tables",
    { "api/suppliers.js": handler("supplier"), "api/staff.js": handler("staff") },
    { "api/customers.js": handler("customer") },
  ),
  complexity.flaw("one function checks a whole form", {
    "lib/validate.ts": `export function validate(form: Record<string, string>) {\n  const errors = [];
${times(14, (n) => `  if (!form.answer${n} || form.answer${n}.length > ${20 + n}) errors.push("Check answer ${n}");`)}
  return errors;\n}\n`,
  }),
  complexity.flaw("shipping is one long chain in Python", {
    "shipping.py": `def cost(zone, weight):\n    if weight <= 0:\n        return 0
${times(15, (n) => `    elif zone == ${n} and weight < ${n + 2}:\n        return ${n + 4}`)}\n    return 40\n`,
  }),
  cycles.flaw(
    "the cart and the prices import each other",
    { "lib/prices.ts": `import { items } from "./cart";\nexport const price = () => (items.length > 3 ? 4 : 5);\n` },
    {
      "lib/prices.ts": "export const price = () => 5;\n",
      "lib/cart.ts": `import { price } from "./prices";\nexport const items = [];\nexport const total = () => items.length * price();\n`,
    },
  ),
  cycles.flaw(
    "Flask's models import the app that imports them",
    {
      "app.py": "from flask_sqlalchemy import SQLAlchemy\nfrom models import User\ndb = SQLAlchemy()\n",
      "models.py": "from app import db\n\nclass User(db.Model):\n    pass\n",
    },
    { "app.py": "from flask_sqlalchemy import SQLAlchemy\ndb = SQLAlchemy()\n" },
  ),
  boundaries.flaw(
    "a browser component imports the database",
    {
      "components/Orders.tsx": `"use client";\nimport { db } from "../lib/db";\nexport const Orders = () => <button onClick={() => db.order.deleteMany()}>Clear</button>;\n`,
    },
    { "lib/db.ts": prisma },
  ),
  boundaries.flaw(
    "a page takes its data from the tests",
    { "src/menu.js": `import { dishes } from "../tests/sample-data.js";\nexport const menu = () => dishes;\n` },
    { "tests/sample-data.js": "export const dishes = [];\n" },
  ),
  boundaries.honest(
    "a browser component calls a server action",
    {
      "app/actions.ts": `"use server";\nimport { db } from "../lib/db";\nexport async function clear() {\n  await db.order.deleteMany();\n}\n`,
      "components/Orders.tsx": `"use client";\nimport { clear } from "../app/actions";\nexport const Orders = () => <button onClick={clear}>Clear</button>;\n`,
    },
    { "lib/db.ts": prisma },
  ),
  cycles.honest("two files share only types", {
    "lib/cart.ts": `import { price } from "./prices";\nexport type Cart = string[];\nexport const total = (cart: Cart) => price(cart);\n`,
    "lib/prices.ts": `import type { Cart } from "./cart";\nexport const price = (cart: Cart) => cart.length;\n`,
  }),
];
