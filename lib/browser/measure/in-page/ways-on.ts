export type WaysOn = { links: string[]; asksForPassword: boolean };

/** Runs in the page. */
export function findWaysOn(): WaysOn {
  const links = [...document.querySelectorAll("a[href]:not([download], [data-method], [data-turbo-method])")]
    .filter((link) => link instanceof HTMLAnchorElement)
    .filter(({ origin }) => origin === location.origin)
    .map(({ pathname, search, hash }) => pathname + search + (/^#!?\/./.test(hash) ? hash : ""));
  return {
    links: [...new Set(links)].slice(0, 500),
    asksForPassword: [...document.querySelectorAll("input[type=password]")].some((field) => field.checkVisibility()),
  };
}
