import { html } from "./html.js";

const appName = "My app";

export function homePage({ notes, text = "", error }) {
  return layout(
    "Notes",
    html`<h1>Notes</h1>
      <p class="lead">Jot something down. It will be here when you come back.</p>
      <form class="add" method="post" action="/notes">
        <label for="text">New note</label>
        <input id="text" name="text" value="${text}" autocomplete="off"
          ${error && html`aria-invalid="true" aria-describedby="error"`}>
        <button>Add note</button>
        ${error && html`<p id="error" class="error" role="alert">${error}</p>`}
      </form>
      ${notes.length > 0 ? html`<ul class="list">${notes.map(noteRow)}</ul>` : html`<p class="empty">No notes yet.</p>`}`,
  );
}

export function messagePage(message) {
  return layout(message, html`<h1>${message}</h1><p class="lead"><a href="/">Go to the home page</a></p>`);
}

function noteRow({ id, text }) {
  return html`<li>
    <span>${text}</span>
    <form method="post" action="/notes/remove">
      <button class="quiet" name="id" value="${id}" aria-label="Remove ${text}">Remove</button>
    </form>
  </li>`;
}

function layout(title, content) {
  return html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · ${appName}</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/style.css">
  </head>
  <body>
    <header><a href="/">${appName}</a></header>
    <main>${content}</main>
  </body>
</html>`;
}
