import type { AccessRefusal } from "../lib/owner/sign-in/access";
import { keepKeyScript, retryScript } from "./key-scripts";

const refusals: Record<AccessRefusal, { status: number; title: string; reason: string }> = {
  "signed-out": {
    status: 401,
    title: "Open Wheelhouse with your link",
    reason: "This browser is not signed in yet. There is no password: a private link lets you in.",
  },
  "old-link": {
    status: 401,
    title: "This link no longer works",
    reason: "Wheelhouse makes a new link each time it starts. This one is old, or part of it is missing.",
  },
  "foreign-host": {
    status: 403,
    title: "Wheelhouse does not open at this address",
    reason: "To keep your work private, it answers only at its own address on this computer.",
  },
  "foreign-origin": {
    status: 403,
    title: "Wheelhouse turned this request down",
    reason: "It did not come from one of Wheelhouse’s own pages. Nothing was changed.",
  },
};

const style = `
  :root { color-scheme: light dark; --page: #fafafa; --ink: #18181b; --soft: #52525b; --line: #e4e4e7; --accent: #0f5e8c }
  @media (prefers-color-scheme: dark) {
    :root { --page: #111113; --ink: #f4f4f5; --soft: #a9a9b3; --line: #2e2e33; --accent: #7cc4ee }
  }
  body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.6 system-ui, sans-serif }
  main { max-width: 33rem; margin: 0 auto; padding: 14vh 1.5rem 3rem }
  header { display: flex; align-items: center; gap: .5rem; font-weight: 600 }
  svg { color: var(--accent) }
  h1 { margin: 2.5rem 0 .75rem; font-size: 1.75rem; font-weight: 600; line-height: 1.2; letter-spacing: -.02em }
  h2 { margin: 0 0 .25rem; font-size: 1rem; font-weight: 600 }
  p { margin: 0; color: var(--soft) }
  ol { margin: 2rem 0; padding: 0; list-style: none; counter-reset: step }
  li { position: relative; margin-top: 1rem; padding-left: 2.5rem; counter-increment: step }
  li::before {
    content: counter(step); position: absolute; left: 0; width: 1.5rem; border: 1px solid var(--accent);
    border-radius: 50%; color: var(--accent); font-size: .8125rem; font-weight: 600; line-height: 1.5rem; text-align: center
  }
  section { padding-top: 1.5rem; border-top: 1px solid var(--line) }
  code { padding: .1rem .35rem; border-radius: .25rem; background: var(--line); color: var(--ink); white-space: nowrap }
`;

export function signInPage(): string {
  return `<!doctype html><meta name="color-scheme" content="light dark"><script>${keepKeyScript()}</script>`;
}

/**
 * Nothing from the request is repeated in it. A browser cannot send its key when it opens an address, so a signed-in one
 * gets this page too, and its script goes on before anything is drawn.
 */
export function refusalPage(why: AccessRefusal): { status: number; html: string } {
  const { status, title, reason } = refusals[why];
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>${style}</style>
${status === 401 ? `<script>${retryScript(why === "old-link")}</script>` : ""}
<title>${title}</title>
<main>
  <header>
    <svg width="22" height="22" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2"
      stroke-linecap="round" aria-hidden="true">
      <circle cx="12" cy="12" r="7.5"/><circle cx="12" cy="12" r="2"/>
      <path d="M12 1v9m0 4v9M1 12h9m4 0h9M4.2 4.2l6.4 6.4m2.8 2.8 6.4 6.4m0-15.6-6.4 6.4m-2.8 2.8-6.4 6.4"/>
    </svg>
    Wheelhouse
  </header>
  <h1>${title}</h1>
  <p>${reason}</p>
  <ol>
    <li>Go to the window where you started Wheelhouse.</li>
    <li>Find the link under “Wheelhouse is ready”.</li>
    <li>Copy the whole link into this browser’s address bar. This browser will then stay signed in.</li>
  </ol>
  <section>
    <h2>Cannot find that window?</h2>
    <p>Start Wheelhouse again the way you did before, such as with <code>npm start</code>.
      It opens your browser and signs you in. Your work is saved.</p>
  </section>
</main>
</html>`;
  return { status, html };
}
