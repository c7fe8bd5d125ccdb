import { expect, test } from "vitest";
import { makeSubject } from "../../fixtures/make-subject";
import { pagesTouched } from "./pages-touched";

const site = {
  "index.html": '<link href="style.css">',
  "our shop/index.html": '<link href="../style.css"><script src="../scripts/map.js"></script><img src="shop.png">',
  "style.css": "",
  "scripts/map.js": "",
  "our shop/shop.png": Buffer.from([0, 1]),
};
const next = {
  "package.json": '{"dependencies":{"next":"16"}}',
  "app/layout.tsx": 'import "./globals.css";',
  "app/globals.css": "",
  "app/page.tsx": "",
  "app/(shop)/layout.tsx": "",
  "app/(shop)/basket/page.tsx": 'import { Total } from "@/components/total"; export default Total;',
  "app/(shop)/items/[id]/page.tsx": "",
  "pages/about/index.tsx": 'import { money } from "../../lib/money"; money();',
  "components/total.tsx": 'import { money } from "../lib/money"; money();',
  "lib/money.ts": "",
};
const express = {
  "app.js":
    'const shop = require("./routes/shop");\napp.use("/shop", shop);\napp.get("/", (q, s) => s.render("home"));',
  "routes/shop.js":
    'router.get("/", (q, s) => s.render("list"));\nrouter.post("/buy", buy);\nrouter.get("/:id", (q, s) => s.render("item"));',
  "views/list.ejs": '<%- include("parts/price") %>',
  "views/parts/price.ejs": "",
};
const flask = {
  "shop/auth.py":
    'bp = Blueprint("auth", __name__, url_prefix="/auth")\n@bp.route("/login", methods=("GET", "POST"))\ndef login():\n    return render_template("auth/login.html")\n@bp.route("/logout")\ndef logout():\n    pass\n@bp.route("/reset", methods=["POST"])\ndef reset():\n    return render_template("auth/login.html")\n',
  "shop/templates/auth/login.html": '{% extends "base.html" %}',
  "shop/templates/base.html": "",
};

test.each([
  [site, "our shop/index.html", ["/our%20shop/"]],
  [site, "scripts/map.js", ["/our%20shop/"]],
  [site, "our shop/shop.png", ["/our%20shop/"]],
  [site, "style.css", ["/"]],
  [next, "lib/money.ts", ["/about", "/basket"]],
  [next, "app/(shop)/layout.tsx", ["/basket", "/items/*"]],
  [next, "app/globals.css", ["/"]],
  [express, "views/parts/price.ejs", ["/shop"]],
  [express, "routes/shop.js", ["/shop/*"]],
  [flask, "shop/templates/base.html", ["/auth/login"]],
  [flask, "shop/auth.py", ["/auth/login"]],
  [flask, "shop/prices.py", ["/"]],
])("%#: a change to a file is seen on its pages", async (files, file, pages) => {
  const { change } = await makeSubject(files, { [file]: `${files[file] ?? ""}\nmore` });
  expect(await pagesTouched(change, ["/asked"])).toEqual(["/asked", ...pages]);
});

test("tests, notes and tools' settings are on no page", async () => {
  const files = ["README.md", "test/a.js", "test/page.html", "vitest.config.ts", "package.json", "docs/shot.png"];
  const { change } = await makeSubject(site, Object.fromEntries(files.map((file) => [file, "new"])));
  expect(await pagesTouched(change, ["/asked"])).toEqual([]);
});
