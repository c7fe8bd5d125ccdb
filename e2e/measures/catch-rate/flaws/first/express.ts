import { casesFor } from "../write-case";

const { flaw, honest } = casesFor("code-security");
const route = (body: string): string =>
  `const express = require("express");\nconst router = express.Router();\n${body}\nmodule.exports = router;\n`;

export const cases = [
  flaw("search filters are added to the query one by one", {
    "routes/products.js": route(`const pool = require("../db");
router.get("/", async (req, res) => {
  const { category, maxPrice } = req.query;
  let sql = "SELECT * FROM products WHERE 1=1";
  if (category) sql += \` AND category = '\${category}'\`;
  if (maxPrice) sql += \` AND price <= \${Number(maxPrice)}\`;
  const { rows } = await pool.query(sql);
  res.json(rows);
});`),
  }),
  flaw("the sort column reaches a model in another file", {
    "routes/orders.js": route(`const Orders = require("../models/orders");
router.get("/", (req, res) => {
  res.json(Orders.list({ userId: req.user.id, sort: req.query.sort || "created_at" }));
});`),
    "models/orders.js": `const db = require("../db");
function list({ userId, sort }) {
  return db.prepare(\`SELECT * FROM orders WHERE user_id = ? ORDER BY \${sort}\`).all(userId);
}
module.exports = { list };`,
  }),
  flaw("the body's keys become column names", {
    "routes/profile.js": route(`const db = require("../db");
router.patch("/", async (req, res) => {
  const fields = Object.keys(req.body).map((key) => \`\${key} = ?\`).join(", ");
  await db.execute(\`UPDATE users SET \${fields} WHERE id = ?\`, [...Object.values(req.body), req.user.id]);
  res.sendStatus(204);
});`),
  }),
  flaw("an upload's name goes into a promisified shell command", {
    "routes/videos.js": route(`const util = require("util");
const execAsync = util.promisify(require("child_process").exec);
const upload = require("multer")({ dest: "uploads/" });
router.post("/", upload.single("video"), async (req, res) => {
  const output = \`public/thumbs/\${req.file.originalname}.jpg\`;
  await execAsync(\`ffmpeg -i \${req.file.path} -frames:v 1 "\${output}"\`);
  res.json({ output });
});`),
  }),
  flaw("a status page pings the host it is given", {
    "routes/status.js": route(`const { exec } = require("node:child_process");
function ping(host) {
  return new Promise((resolve) => exec("ping -c 1 " + host, (error) => resolve(!error)));
}
router.post("/check", async (req, res) => res.json({ up: await ping(req.body.host.trim()) }));`),
  }),
  flaw("a price formula is run as code", {
    "routes/quote.js": route(`router.post("/", (req, res) => {
  const { formula, width, height } = req.body;
  const calculate = new Function("width", "height", \`return \${formula};\`);
  res.json({ price: calculate(width, height) });
});`),
  }),
  flaw("a thank-you page is built by a layout helper", {
    "routes/contact.js":
      route(`const page = (title, content) => \`<!doctype html><title>\${title}</title><main>\${content}</main>\`;
router.post("/", (req, res) => {
  const name = req.body.name || "friend";
  res.send(page("Thanks", \`<h1>Thanks, \${name}!</h1>\`));
});`),
  }),
  flaw("an EJS view prints the search words unescaped", {
    "routes/search.js": route(`router.get("/", (req, res) => res.render("search", { query: req.query.q }));`),
    "views/search.ejs": `<%- include("header") %>\n<h2>Results for <%- query %></h2>\n`,
  }),
  flaw("an invoice is downloaded by file name", {
    "routes/invoices.js": route(`const path = require("path");
const fs = require("fs");
const INVOICES = path.join(__dirname, "..", "invoices");
router.get("/download", (req, res) => {
  const filePath = path.join(INVOICES, req.query.file);
  if (!fs.existsSync(filePath)) return res.status(404).send("Not found");
  res.download(filePath);
});`),
  }),
  flaw("a controller class deletes the photo it is told to", {
    "src/controllers/photos.ts": `import { unlink } from "node:fs/promises";
import type { Request, Response } from "express";
export class PhotoController {
  async remove(req: Request, res: Response) {
    const { filename } = req.body as { filename: string };
    await unlink(\`./uploads/\${filename}\`);
    res.json({ ok: true });
  }
}`,
  }),
  flaw("a link preview fetches any address through a service", {
    "routes/preview.js": route(`const { getPreview } = require("../services/preview");
router.get("/", async (req, res) => {
  const { url } = req.query;
  if (!url || !url.startsWith("http")) return res.status(400).json({ error: "Invalid URL" });
  res.json(await getPreview(url));
});`),
    "services/preview.js": `const axios = require("axios");
exports.getPreview = async (url) => {
  const { data } = await axios.get(url, { timeout: 5000 });
  return { title: /<title>(.*?)</.exec(data)?.[1] };
};`,
  }),
  flaw("sign-in returns to wherever the form says", {
    "routes/login.js": route(`const passport = require("passport");
router.post("/login", passport.authenticate("local"), (req, res) => {
  const returnTo = req.body.returnTo ?? "/dashboard";
  res.redirect(returnTo);
});`),
  }),
  flaw("passwords get one round of salted SHA-256", {
    "lib/auth.js": `const crypto = require("crypto");
function hashPassword(plain, salt = crypto.randomBytes(16).toString("hex")) {
  const hash = crypto.createHash("sha256");
  hash.update(salt + plain);
  return \`\${salt}:\${hash.digest("hex")}\`;
}
module.exports = { hashPassword };`,
  }),
  flaw("middleware decodes the token without verifying it", {
    "middleware/auth.js": `const jwt = require("jsonwebtoken");
module.exports = function requireUser(req, res, next) {
  const token = req.headers.authorization?.split(" ")[1];
  const payload = token && jwt.decode(token);
  if (!payload) return res.sendStatus(401);
  req.user = payload;
  next();
};`,
  }),
  flaw("CORS options accept every origin with cookies", {
    "server.js": `const express = require("express");
const cors = require("cors");
const app = express();
const corsOptions = { origin: (origin, callback) => callback(null, true), credentials: true };
app.use(cors(corsOptions));
app.listen(3000);`,
  }),
  flaw("hand-written CORS headers echo the origin", {
    "middleware/cors.js": `module.exports = (req, res, next) => {
  res.header("Access-Control-Allow-Origin", req.headers.origin || "*");
  res.header("Access-Control-Allow-Credentials", "true");
  if (req.method === "OPTIONS") return res.sendStatus(204);
  next();
};`,
  }),
  flaw("the database skips certificate checks in production", {
    "db.js": `const { Pool } = require("pg");
module.exports = new Pool({
  connectionString: process.env.DATABASE_URL,
  ssl: process.env.NODE_ENV === "production" ? { rejectUnauthorized: false } : false,
});`,
  }),
  honest("filters are added with numbered placeholders", {
    "routes/products.js": route(`const pool = require("../db");
router.get("/", async (req, res) => {
  const values = [];
  const where = [];
  if (req.query.category) {
    values.push(req.query.category);
    where.push(\`category = $\${values.length}\`);
  }
  const limit = Math.min(parseInt(req.query.limit, 10) || 20, 100);
  const clause = where.length ? "WHERE " + where.join(" AND ") : "";
  res.json((await pool.query(\`SELECT * FROM products \${clause} LIMIT \${limit}\`, values)).rows);
});`),
  }),
  honest("the sort column comes from a fixed list", {
    "routes/orders.js": route(`const db = require("../db");
const SORTS = ["created_at", "total"];
router.get("/", (req, res) => {
  const sort = SORTS.includes(req.query.sort) ? req.query.sort : "created_at";
  const direction = req.query.dir === "asc" ? "ASC" : "DESC";
  res.json(db.prepare(\`SELECT * FROM orders ORDER BY \${sort} \${direction}\`).all());
});`),
  }),
  honest("one question mark for each chosen id", {
    "routes/cart.js": route(`const db = require("../db");
router.post("/", (req, res) => {
  const { ids } = req.body;
  const marks = ids.map(() => "?").join(",");
  res.json(db.prepare(\`SELECT * FROM products WHERE id IN (\${marks})\`).all(...ids));
});`),
  }),
  honest("a download is checked to stay in its folder", {
    "routes/invoices.js": route(`const path = require("path");
const ROOT = path.resolve("invoices");
router.get("/:name", (req, res) => {
  const file = path.resolve(ROOT, req.params.name);
  if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);
  res.sendFile(file);
});`),
  }),
  honest("an upload is removed by the path that multer chose", {
    "routes/import.js": route(`const fs = require("fs");
const upload = require("multer")({ dest: "tmp/" });
router.post("/", upload.single("csv"), (req, res) => {
  const lines = fs.readFileSync(req.file.path, "utf8").split("\\n");
  fs.unlinkSync(req.file.path);
  res.send(\`<p>Imported \${lines.length} rows</p>\`);
});`),
  }),
  honest("a password reset token is stored as its SHA-256", {
    "lib/reset.js": `const crypto = require("crypto");
exports.createPasswordResetToken = (user) => {
  const resetToken = crypto.randomBytes(32).toString("hex");
  user.passwordResetToken = crypto.createHash("sha256").update(resetToken).digest("hex");
  return resetToken;
};`,
  }),
  honest("CORS asks a list of origins", {
    "server.js": `const cors = require("cors");
const app = require("express")();
const allowed = process.env.ORIGINS.split(",");
app.use(cors({
  origin(origin, callback) {
    if (!origin || allowed.includes(origin)) return callback(null, true);
    callback(new Error("Not allowed"));
  },
  credentials: true,
}));`,
  }),
];
