/** Runs in the page. Text that is still fading in would be measured as faint. */
export async function comeToRest(): Promise<void> {
  const [quiet, longest] = [120, 2000];
  const start = performance.now();
  let changed = start;
  const observer = new MutationObserver(() => {
    changed = performance.now();
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  while (performance.now() - changed < quiet && performance.now() - start < longest)
    await new Promise((resume) => setTimeout(resume, 30));
  observer.disconnect();
  for (const animation of document.getAnimations()) {
    const ends = animation.playbackRate !== 0 && animation.effect?.getComputedTiming().endTime !== Infinity;
    if (ends) animation.finish();
    else animation.cancel();
  }
}
