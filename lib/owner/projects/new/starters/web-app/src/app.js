import { createServer } from "node:http";
import { isFromAnotherSite, page, publicFile, readForm, redirect } from "./http.js";
import { addNote, listNotes, removeNote } from "./notes.js";
import { homePage, messagePage } from "./pages.js";
import { openStore } from "./store.js";

/** Each route is given `{ store, form, query }` and returns a reply. */
const routes = {
  "GET /": ({ store }) => page(homePage({ notes: listNotes(store) })),

  "POST /notes": ({ store, form }) => {
    const text = form.get("text") ?? "";
    const { error } = addNote(store, text);
    return error ? page(homePage({ notes: listNotes(store), text, error }), 422) : redirect("/");
  },

  "POST /notes/remove": ({ store, form }) => {
    removeNote(store, form.get("id"));
    return redirect("/");
  },
};

export function createApp({ dataFolder }) {
  const store = openStore(dataFolder);
  return createServer(async (request, response) => {
    const reply = await answer(request, store).catch((error) => {
      console.error(error);
      return page(messagePage("Something went wrong"), 500);
    });
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
}

async function answer(request, store) {
  const { pathname, searchParams: query } = new URL(request.url, "http://localhost");
  const route = routes[`${request.method} ${pathname}`];
  if (!route) return (await publicFile(pathname)) ?? page(messagePage("Page not found"), 404);
  if (request.method !== "GET" && isFromAnotherSite(request)) return page(messagePage("That is not allowed"), 403);
  const form = await readForm(request);
  return form ? route({ store, form, query }) : page(messagePage("That was too much to send"), 413);
}
