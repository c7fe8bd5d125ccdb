import { expect, test } from "vitest";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { openProject } from "../files/open-project";
import { detectParts } from "../stacks/detect-parts";
import { findSettings } from "./find-settings";

async function settingsOf(files) {
  const project = await openProject(makeSandbox(files).folder);
  const settings = await findSettings(project, await detectParts(project), (name) =>
    name === "DATABASE_URL" ? "url" : null,
  );
  return Object.fromEntries(
    settings.map(({ name, source, value }) => [name, value === null ? source : `${source} ${value}`]),
  );
}
const site = { "package.json": '{ "scripts": { "dev": "vite" } }', "index.html": "" };

test.each([
  ["a.js", 'process.env.A_B || ""; process.env["C_D"] ?? "x"'],
  ["a.js", "const { A_B, C_D = 2 } = process.env"],
  ["a.js", "for (const name of ['A_B']) process.env[name]; Number(process.env.C_D) || 2"],
  ["a.vue", "import.meta.env.A_B; import.meta.env.C_D || `x`"],
  ["a.ts", "z.object({ A_B: z.string(), C_D: z.string().default('x') }).parse(process.env)"],
  ["a.ts", "this.config.getOrThrow<string>('A_B'); configService.get('C_D', 2)"],
  ["a.py", 'os.environ["A_B"]; os.getenv("C_D", "x")'],
  ["a.py", 'os.environ.get("A_B", None); os.getenv("C_D") or 2; app.config.get("E_F")'],
  ["a.py", 'config("A_B", cast=int); env.bool("C_D", default=False); env("A_B", default="")'],
  ["a.py", "class Settings(BaseSettings):\r\n    a_b: str\r\n\r\n    c_d: int = 2\r\n"],
])("%s: %s", async (file, code) => {
  expect(await settingsOf({ [file]: code })).toEqual({ A_B: "owner", C_D: "app" });
});

test("tests, comments, and the system's and platforms' own names are left out", async () => {
  const code =
    "process.env.PORT, process.env.NODE_ENV, process.env.REPL_ID, process.env.VERCEL_URL\n// process.env.OLD";
  expect(
    await settingsOf({ "a.js": code, "a.test.js": "process.env.A", "supabase/functions/a/index.ts": "process.env.B" }),
  ).toEqual({});
});

test("a service comes before a committed value, which counts only where it is loaded", async () => {
  const files = {
    ...site,
    ".env": "a stray line\r\nVITE_NAME='Shop'\r\nDATABASE_URL=postgres://live.test/a\r\nHOOK_URL=https://live.test/a",
    "a.js": "import.meta.env.VITE_NAME, process.env.HOOK_URL",
    "schema.prisma": 'url = env("DATABASE_URL")',
  };
  expect(await settingsOf(files)).toEqual({ DATABASE_URL: "service url", HOOK_URL: "owner", VITE_NAME: "app" });
  expect((await settingsOf({ ...files, "b.js": 'import "dotenv/config"' })).HOOK_URL).toBe("app");
});

test("secrets get the same placeholders each time, and never an example's value", async () => {
  const files = {
    ".env.example":
      "STRIPE_SECRET_KEY=\nSENDGRID_API_KEY=\nJWT_SECRET=hunter2\nPAGE_SIZE=20 # rows\nSHOP=your-shop\nSMTP_HOST=mail.test\nOWNER=a@mail.test",
  };
  const settings = await settingsOf(files);
  expect(settings).toEqual({
    STRIPE_SECRET_KEY: expect.stringMatching(/^placeholder sk_test_/),
    SENDGRID_API_KEY: expect.stringMatching(/^placeholder SG\./),
    JWT_SECRET: expect.stringMatching(/^placeholder \S{32,}$/),
    PAGE_SIZE: "placeholder 20",
    SHOP: "owner",
    SMTP_HOST: "owner",
    OWNER: "owner",
  });
  expect(await settingsOf(files)).toEqual(settings);
});

test("parts are given each other's addresses, and no outside address is made up", async () => {
  const page = {
    ...site,
    "a.js": "import.meta.env.VITE_DATA_URL",
    ".env.example": "VITE_API_URL=https://api.shop.test/v1",
  };
  expect(await settingsOf(page)).toEqual({ VITE_API_URL: "owner", VITE_DATA_URL: "owner" });
  const api = {
    "api/package.json": "{}",
    "api/server.js": "app.use(cors(process.env.CLIENT_URL), express.json()).listen(4000)",
  };
  expect(await settingsOf({ ...page, ...api })).toEqual({
    CLIENT_URL: "placeholder http://localhost:5173",
    VITE_API_URL: "placeholder http://localhost:4000/v1",
    VITE_DATA_URL: "owner",
  });
});
