import { casesFor, noise } from "../write-case";

const { flaw, honest } = casesFor("secrets");
const part = (claims: object): string => Buffer.from(JSON.stringify(claims)).toString("base64url");
const token = (role: string): string =>
  `${part({ alg: "HS256", typ: "JWT" })}.${part({ iss: "supabase", ref: "shop", role })}.${noise(43)}`;
const pem = (edge: string): string => `-----${edge} PRIVATE KEY-----`;
const typed = (word: string): string => `${word}${2019 + word.length}!`;

export const cases = [
  flaw("a live Stripe key as the fallback", {
    "lib/stripe.js": `module.exports = require("stripe")(process.env.STRIPE_KEY || "sk_live_${noise(99)}");`,
  }),
  flaw("an OpenAI key in a script", {
    "scripts/describe.py": `from openai import OpenAI\nclient = OpenAI(api_key="sk-proj-${noise(120)}")\n`,
  }),
  flaw("the Supabase service role token in a seed script", {
    "scripts/seed.mjs": `import { createClient } from "@supabase/supabase-js";
const supabase = createClient(
  "https://shop.supabase.co",
  "${token("service_role")}",
);`,
  }),
  flaw("a database address with its password in a deploy file", {
    "render.yaml": `services:\n  - type: web\n    envVars:\n      - key: DATABASE_URL\n        value: postgresql://shop:${noise(20)}@db.cornershop.net/shop\n`,
  }),
  flaw("a mailbox password in the mailer", {
    "lib/mail.js": `module.exports = require("nodemailer").createTransport({
  service: "gmail",
  auth: { user: "orders@cornershop.net", pass: "${typed("Sourdough")}" },
});`,
  }),
  flaw("a tracked .env.local", { ".env.local": `NEXTAUTH_SECRET=${noise(44)}\nNEXTAUTH_URL=http://localhost:3000\n` }),
  flaw("a Firebase service account file", {
    "service-account.json": JSON.stringify(
      { type: "service_account", private_key: `${pem("BEGIN")}\n${noise(1600)}\n${pem("END")}\n` },
      null,
      2,
    ),
  }),
  flaw("a signing secret as a default in Django's settings", {
    "shop/settings.py": `import os\nDEBUG = False\nSECRET_KEY = os.environ.get("SECRET_KEY", "${noise(50)}")\n`,
  }),
  flaw("a bearer token written into a header", {
    "lib/crm.ts": `export const contacts = () =>
  fetch("https://crm.cornershop.net/v2/contacts", { headers: { Authorization: "Bearer ${noise(40, "hex")}" } });`,
  }),
  flaw("the admin password is compared in the code", {
    "routes/admin.js": `module.exports = (req, res) => {
  if (req.body.password !== "${typed("Marigold")}") return res.sendStatus(401);
  req.session.admin = true;
  res.redirect("/admin");
};`,
  }),
  honest("an example file with placeholders", {
    ".env.example": `STRIPE_SECRET_KEY=sk_test_your_key_here\nDATABASE_URL=postgresql://user:password@localhost:5432/shop\nJWT_SECRET=change-me\n`,
  }),
  honest("keys that are made to be public", {
    "src/clients.js": `export const firebaseConfig = {
  apiKey: "AIza${noise(35)}",
  authDomain: "shop.firebaseapp.com",
  projectId: "shop",
};
export const SUPABASE_ANON_KEY = "${token("anon")}";
export const stripeKey = "pk_live_${noise(99)}";`,
  }),
  honest("labels and storage names about passwords", {
    "src/text.ts": `export const text = { password: "Password", forgotPassword: "Forgot your password?" };
export const TOKEN_KEY = "cornershop_auth_token";
export const RESET_PASSWORD = "/account/reset-password";`,
  }),
  honest("a test signs up with a made-up password", {
    "tests/signup.test.js": `test("signs up", () => signUp({ email: "a@example.com", password: "${typed("TestUser")}" }));`,
  }),
];
