// Runs first in each page of a preview. It leads the addresses that the page puts together as it runs to our names for them.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const given = new URL(script.src).searchParams;
  /** Where a browser cannot resolve our names, each has a port instead. @type {Record<string, string>} */
  const hosts = JSON.parse(script.dataset.hosts ?? "{}");
  /** @param {string} name */
  const hostOf = (name) => hosts[name] ?? `${name}.${location.host}`;
  // A framework that takes the page over must find only what it sent.
  script.remove();
  const loopback = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", location.hostname];

  /** @param {unknown} address @returns {string | null} Null for one that stays as it is. */
  function ours(address) {
    if (!URL.canParse(String(address), location.href)) return null;
    const url = new URL(String(address), location.href);
    if (url.host === location.host || !loopback.includes(url.hostname)) return null;
    if (url.port === given.get("pages")) url.host = location.host;
    else if (given.getAll("port").includes(url.port)) url.host = hostOf(`port-${url.port}`);
    else return null;
    return url.href;
  }

  /** @param {unknown[]} args @param {number} at */
  const led = (args, at = 0) => (args.length > at ? args.with(at, ours(args[at]) ?? args[at]) : args);
  for (const name of /** @type {const} */ (["Request", "WebSocket", "EventSource"])) {
    Object.assign(window, {
      [name]: new Proxy(window[name], { construct: (type, args, as) => Reflect.construct(type, led(args), as) }),
    });
  }
  window.fetch = new Proxy(fetch, { apply: (call, self, args) => Reflect.apply(call, self, led(args)) });
  XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
    apply: (call, self, args) => Reflect.apply(call, self, led(args, 1)),
  });

  // A picture gets its address in many ways, so it is mended once the page's policy has refused it.
  addEventListener(
    "error",
    (event) => {
      const picture = event.target;
      if (!(picture instanceof HTMLImageElement) || !URL.canParse(picture.currentSrc || picture.src)) return;
      const { href, hostname, pathname, search } = new URL(picture.currentSrc || picture.src);
      const fromCdn = given.getAll("cdn").includes(hostname) && `//${hostOf(`${hostname}.cdn`)}${pathname}${search}`;
      const src = ours(href) || fromCdn;
      if (!src) return;
      event.stopImmediatePropagation();
      Object.assign(picture, { srcset: "", src });
    },
    true,
  );
})();
