/** What our functions in one page share. `restless` things never come to rest, and `shown` are those of the last reading. */
export type PageMemory = { restless?: WeakSet<Node>; shown?: Element[]; hasScrolled?: boolean };

/** Runs in the page. Waits until nothing has changed for `quiet` milliseconds, and nothing says that it is loading. */
export async function settle(_: unknown, quiet: number): Promise<void> {
  const memory = globalThis as PageMemory;
  memory.restless ??= new WeakSet();
  const { restless } = memory;
  const changed = new Map<Node, number>();
  const pause = (time: number): Promise<unknown> => new Promise((resume) => setTimeout(resume, time));
  const note = (node: Node | null): void => {
    if (node && !restless.has(node)) changed.set(node, performance.now());
  };
  const observer = new MutationObserver((records) => {
    for (const { target } of records) note(target instanceof Element ? target : target.parentElement);
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  const isWaiting = (element: Element): boolean =>
    element.matches("[aria-busy=true], .animate-spin, .spinner") ||
    (element.childElementCount === 0 && /^\s*\p{L}+ing\b[\p{L} ]{0,30}(\.{3}|…)\s*$/u.test(element.textContent ?? ""));

  const rest = async (): Promise<void> => {
    const start = performance.now();
    const isQuiet = (): boolean => performance.now() - Math.max(start, ...changed.values()) >= quiet;
    while (performance.now() - start < 2000) {
      await pause(15);
      if (!isQuiet()) continue;
      for (const element of document.querySelectorAll("body *"))
        if (isWaiting(element) && element.checkVisibility()) note(element);
      if (isQuiet()) return;
    }
    for (const [node, time] of changed) if (performance.now() - time < quiet + 100) restless.add(node);
  };
  const finishAnimations = (): void => {
    for (const animation of document.getAnimations()) {
      const ends = animation.playbackRate !== 0 && animation.effect?.getComputedTiming().endTime !== Infinity;
      if (ends) animation.finish();
      else animation.cancel();
    }
  };

  for (const picture of document.querySelectorAll("img[loading=lazy]")) picture.setAttribute("loading", "eager");
  await rest();
  finishAnimations();
  // Some parts fade in only once they have been scrolled to.
  const isStillToCome = (element: Element): boolean =>
    element.checkVisibility() &&
    !element.checkVisibility({ opacityProperty: true }) &&
    element.getBoundingClientRect().top > innerHeight * 0.6;
  if (!memory.hasScrolled && [...document.querySelectorAll("h1, h2, h3, p, img")].some(isStillToCome)) {
    memory.hasScrolled = true;
    const height = Math.min(document.documentElement.scrollHeight, innerHeight * 25);
    for (let top = 0; top < height; top += innerHeight * 0.8) {
      scrollTo({ top, behavior: "instant" });
      await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume, 20)));
    }
    scrollTo({ top: 0, behavior: "instant" });
    await rest();
    finishAnimations();
  }
  observer.disconnect();
}
