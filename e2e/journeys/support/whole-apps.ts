/** Where the page calls its server. Each copy has a network of its own, so no port of this computer is taken. */
const serverPort = 4310;

const page = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Guest book</title></head>
<body>
<main>
<h1>Guest book</h1>
<form><label>Your name <input name="guest"></label> <button>Sign</button></form>
<ul></ul>
</main>
<script type="module" src="/guests.js"></script>
</body>
</html>
`;

export const guestBookScript = (wording: string): string => `const address = "http://localhost:${serverPort}/guests";
const form = document.querySelector("form");

async function show() {
  const guests = await (await fetch(address)).json();
  const rows = guests.map(({ name }) => Object.assign(document.createElement("li"), { textContent: ${wording} }));
  document.querySelector("ul").replaceChildren(...rows);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = JSON.stringify({ name: form.guest.value });
  await fetch(address, { method: "POST", headers: { "content-type": "application/json" }, body });
  await show();
});
await show();
`;

/** A page, a server in a folder and on a port of its own, and Postgres. */
export const guestBook = {
  ".gitignore": "node_modules\n.env\n",
  "client/index.html": page,
  "client/guests.js": guestBookScript("name"),
  "server/package.json": JSON.stringify({
    name: "guest-book-server",
    private: true,
    type: "module",
    scripts: { start: "node server.js" },
    dependencies: { pg: "8.23.1" },
  }),
  "server/migrations/001_guests.sql": "create table guests (id serial primary key, name text not null);\n",
  "server/server.js": `import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
pool.on("error", (error) => console.error(error.message));

createServer(async (request, response) => {
  response.setHeader("access-control-allow-origin", request.headers.origin ?? "*");
  response.setHeader("access-control-allow-headers", "content-type");
  if (request.method === "OPTIONS") return response.writeHead(204).end();
  if (request.method === "POST") await pool.query("insert into guests (name) values ($1)", [(await json(request)).name]);
  const { rows } = await pool.query("select name from guests order by id");
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(rows));
}).listen(process.env.PORT ?? ${serverPort});
`,
};

/** Its server will not start without CLUB_NAME. */
export const club = {
  ".gitignore": ".env\n",
  "package.json": JSON.stringify({ type: "module", scripts: { start: "node server.js" } }),
  "server.js": `import { createServer } from "node:http";

const name = process.env.CLUB_NAME;
if (!name) throw new Error("CLUB_NAME is not set");
createServer((request, response) => {
  response.writeHead(200, { "content-type": "text/html" });
  response.end(\`<!doctype html><html lang="en"><title>Club</title><main><h1>\${name}</h1></main></html>\`);
}).listen(process.env.PORT ?? 3000);
`,
};
