import { casesFor } from "../write-case";

const { flaw, honest } = casesFor("code-security");

export const cases = [
  flaw("a route searches with Prisma's unsafe raw query", {
    "app/api/customers/route.ts": `import { NextResponse } from "next/server";
import { prisma } from "@/lib/prisma";
export async function GET(request: Request) {
  const { searchParams } = new URL(request.url);
  const term = searchParams.get("q")?.toLowerCase() ?? "";
  const rows = await prisma.$queryRawUnsafe<{ id: string }[]>(\`SELECT id FROM "Customer" WHERE lower(name) LIKE '%\${term}%'\`);
  return NextResponse.json(rows);
}`,
  }),
  flaw("a page's search parameter reaches Prisma.raw through an aliased import", {
    "app/reports/page.tsx": `import { salesBy } from "@/lib/reports";
export default async function Reports({ searchParams }: { searchParams: Promise<{ period?: string }> }) {
  const { period = "month" } = await searchParams;
  const rows = await salesBy(period);
  return <p>{rows.length} periods</p>;
}`,
    "lib/reports.ts": `import { Prisma } from "@prisma/client";
import { prisma } from "./prisma";
export async function salesBy(period: string) {
  return prisma.$queryRaw<unknown[]>\`SELECT date_trunc(\${Prisma.raw(\`'\${period}'\`)}, "paidAt"), sum(total) FROM "Order" GROUP BY 1\`;
}`,
  }),
  flaw("a server action saves an upload under its own name", {
    "app/gallery/actions.ts": `"use server";
import { writeFile } from "fs/promises";
import { join } from "path";
export async function uploadPhoto(formData: FormData) {
  const file = formData.get("photo") as File;
  const album = formData.get("album") as string;
  await writeFile(join(process.cwd(), "public", album, file.name), Buffer.from(await file.arrayBuffer()));
}`,
  }),
  flaw("an image proxy fetches any address", {
    "app/api/image/route.ts": `import type { NextRequest } from "next/server";
export const GET = async (req: NextRequest) => {
  const src = req.nextUrl.searchParams.get("src");
  if (!src) return new Response("Missing src", { status: 400 });
  const upstream = await fetch(decodeURIComponent(src));
  return new Response(upstream.body, { headers: { "Cache-Control": "max-age=86400" } });
};`,
  }),
  flaw("a webhook test calls an address that zod only checked for form", {
    "app/api/webhooks/test/route.ts": `import { z } from "zod";
const schema = z.object({ endpoint: z.string().url() });
export async function POST(request: Request) {
  const parsed = schema.safeParse(await request.json());
  if (!parsed.success) return Response.json({ error: "Invalid" }, { status: 400 });
  const reply = await fetch(parsed.data.endpoint, { method: "POST", body: "{}" });
  return Response.json({ status: reply.status, body: await reply.text() });
}`,
  }),
  flaw("the sign-in callback resolves next against the request", {
    "app/auth/callback/route.ts": `import { NextResponse } from "next/server";
import { createClient } from "@/lib/supabase/server";
export async function GET(request: Request) {
  const url = new URL(request.url);
  const next = url.searchParams.get("next") ?? "/";
  await (await createClient()).auth.exchangeCodeForSession(url.searchParams.get("code")!);
  return NextResponse.redirect(new URL(next, request.url));
}`,
  }),
  flaw("a sign-in form pushes the callback address", {
    "app/login/form.tsx": `"use client";
import { useRouter, useSearchParams } from "next/navigation";
export function LoginForm() {
  const router = useRouter();
  const params = useSearchParams();
  const callbackUrl = params.get("callbackUrl") || "/account";
  async function submit(data: FormData) {
    const reply = await fetch("/api/login", { method: "POST", body: data });
    if (reply.ok) router.push(callbackUrl);
  }
  return <form action={submit}><button>Sign in</button></form>;
}`,
  }),
  flaw("customers' reviews are shown as raw HTML", {
    "components/Reviews.tsx": `export function Reviews({ reviews }: { reviews: { id: string; comment: string }[] }) {
  return <ul>{reviews.map((review) => (
    <li key={review.id} dangerouslySetInnerHTML={{ __html: review.comment.replace(/\\n/g, "<br />") }} />
  ))}</ul>;
}`,
  }),
  flaw("chat messages go through marked with no cleaning", {
    "src/Message.jsx": `import { useMemo } from "react";
import { marked } from "marked";
export default function Message({ message }) {
  const html = useMemo(() => marked.parse(message.text), [message.text]);
  return <div className="bubble" dangerouslySetInnerHTML={{ __html: html }} />;
}`,
  }),
  flaw("a guest book fills innerHTML from its API", {
    "public/guestbook.js": `async function loadEntries() {
  const response = await fetch("/api/entries");
  const entries = await response.json();
  document.getElementById("entries").innerHTML = entries
    .map((entry) => \`<li><b>\${entry.name}</b>: \${entry.message}</li>\`)
    .join("");
}
loadEntries();`,
  }),
  flaw("an inline script greets by the name in the address", {
    "public/thanks.html": `<!doctype html>
<div id="greeting"></div>
<script>
  const name = new URLSearchParams(window.location.search).get("name");
  document.querySelector("#greeting").innerHTML = "<h1>Thank you, " + name + "</h1>";
</script>`,
  }),
  flaw("middleware reads the role out of the token by hand", {
    "middleware.ts": `import { type NextRequest, NextResponse } from "next/server";
export function middleware(request: NextRequest) {
  const token = request.cookies.get("session")?.value;
  if (!token) return NextResponse.redirect(new URL("/login", request.url));
  const payload = JSON.parse(atob(token.split(".")[1]));
  if (payload.role !== "admin") return NextResponse.redirect(new URL("/", request.url));
  return NextResponse.next();
}`,
  }),
  flaw("the service role key has a public name", {
    "lib/supabase-admin.ts": `import { createClient } from "@supabase/supabase-js";
export const admin = createClient(process.env.NEXT_PUBLIC_SUPABASE_URL!, process.env.NEXT_PUBLIC_SUPABASE_SERVICE_ROLE_KEY!);`,
  }),
  flaw("a Vite app calls the model with its key from the browser", {
    "src/api/describe.ts": `const apiKey = import.meta.env.VITE_OPENAI_API_KEY;
export async function describe(product: string) {
  const reply = await fetch("https://api.openai.com/v1/responses", {
    method: "POST",
    headers: { Authorization: \`Bearer \${apiKey}\` },
    body: JSON.stringify({ input: product }),
  });
  return reply.json();
}`,
  }),
  flaw("a new table never gets row level security", {
    "supabase/migrations/0002_bookings.sql": `create table public.rooms (id uuid primary key, name text);
alter table public.rooms enable row level security;
create table if not exists public.bookings (
  id uuid primary key default gen_random_uuid(),
  guest_email text not null,
  room_id uuid references public.rooms(id)
);`,
  }),
  flaw(
    "a policy lets anyone do anything",
    {
      "supabase/migrations/0002_fix.sql": `drop policy if exists "Own orders" on orders;
CREATE POLICY "Allow all operations" ON orders
  FOR ALL
  USING (true)
  WITH CHECK (true);`,
    },
    {
      "supabase/migrations/0001_orders.sql": `create table orders (id uuid primary key, user_id uuid);
alter table orders enable row level security;
create policy "Own orders" on orders for all using (auth.uid() = user_id);`,
    },
  ),
  flaw("Firestore is left in test mode", {
    "firestore.rules": `rules_version = '2';
service cloud.firestore {
  match /databases/{database}/documents {
    match /{document=**} {
      allow read, write: if request.time < timestamp.date(2030, 1, 15);
    }
  }
}`,
  }),
  flaw("the Realtime Database is open", {
    "database.rules.json": `{ "rules": { "signups": { ".read": true, ".write": true } } }`,
  }),
  honest("Prisma's tagged query binds its values", {
    "app/api/customers/route.ts": `import { Prisma } from "@prisma/client";
import { prisma } from "@/lib/prisma";
export async function GET(request: Request) {
  const term = new URL(request.url).searchParams.get("q");
  const filter = term ? Prisma.sql\`WHERE name ILIKE \${\`%\${term}%\`}\` : Prisma.empty;
  return Response.json(await prisma.$queryRaw\`SELECT id FROM "Customer" \${filter}\`);
}`,
  }),
  honest("a fixed weather service gets the city as a parameter", {
    "app/api/weather/route.ts": `export async function GET(request: Request) {
  const city = new URL(request.url).searchParams.get("city") ?? "Leeds";
  const url = new URL("https://weather.example.com/v1/now");
  url.searchParams.set("city", city);
  return Response.json(await (await fetch(url)).json());
}`,
  }),
  honest("middleware sends visitors to sign in and remembers the page", {
    "middleware.ts": `import { type NextRequest, NextResponse } from "next/server";
export function middleware(request: NextRequest) {
  if (request.cookies.has("session")) return NextResponse.next();
  const url = request.nextUrl.clone();
  url.pathname = "/login";
  url.searchParams.set("next", request.nextUrl.pathname);
  return NextResponse.redirect(url);
}`,
  }),
  honest("cleaned markdown and structured data", {
    "components/Post.tsx": `import DOMPurify from "isomorphic-dompurify";
import { marked } from "marked";
const shop = { "@type": "Bakery", name: "Corner shop" };
export function Post({ body }: { body: string }) {
  const html = DOMPurify.sanitize(marked.parse(body) as string);
  return <>
    <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: JSON.stringify(shop) }} />
    <article dangerouslySetInnerHTML={{ __html: html }} />
  </>;
}`,
  }),
  honest("keys that are meant for the browser", {
    "lib/public-config.ts": `export const config = {
  supabase: process.env.NEXT_PUBLIC_SUPABASE_ANON_KEY,
  stripe: process.env.NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY,
  firebase: process.env.NEXT_PUBLIC_FIREBASE_API_KEY,
  maps: process.env.NEXT_PUBLIC_MAPBOX_ACCESS_TOKEN,
};`,
  }),
  honest("a menu that anyone may read and a form that anyone may send", {
    "supabase/migrations/0001_menu.sql": `create table menu_items (id serial primary key, name text, price int);
create table enquiries (id serial primary key, email text, message text);
alter table menu_items enable row level security;
alter table enquiries enable row level security;
create policy "Public menu" on menu_items for select using (true);
create policy "Anyone can enquire" on enquiries for insert to anon with check (true);`,
  }),
];
