/** `soonest` is the length of the shortest timer that has yet to fire. `reading` lists answers whose whole body is awaited. */
export type Pulse = { hasChanged: boolean; isDrawing: boolean; soonest: number; reading: string[] };

/** Runs before the app's own scripts, in their world, as only there can its timers be seen. */
export function installPulse(stillDrawing: string): void {
  const key = Symbol.for("wheelhouse.pulse");
  if (key in window) return;
  const { setTimeout, setInterval, clearTimeout } = window as Window;
  const timers = new Map<number, number>();
  let hasChanged = true;
  const track =
    (start: Window["setTimeout"], firings: (delay: number) => number) =>
    (handler: TimerHandler, delay?: number, ...values: unknown[]) => {
      if (typeof handler !== "function") return start(handler, delay, ...values);
      let left = firings(Number(delay) || 0);
      const id = start(() => {
        if (--left <= 0) timers.delete(id);
        handler.apply(window, values);
      }, delay);
      // A timer that repeats is more often a clock than a step on the way, so it never holds up a step that can go on.
      timers.set(id, Math.max(Number(delay) || 0, start === setInterval ? 2000 : 0));
      return id;
    };
  const clear = (id?: number) => {
    timers.delete(Number(id));
    clearTimeout(id);
  };
  Object.assign(window, {
    setTimeout: track(setTimeout, () => 1),
    setInterval: track(setInterval, (delay) => (delay <= 1000 ? 4 : 1)),
    clearTimeout: clear,
    clearInterval: clear,
  });
  const reading = new Set<Response>();
  for (const name of ["json", "text"] as const) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () {
      reading.add(this);
      return read.call(this).finally(() => reading.delete(this));
    };
  }
  new MutationObserver(() => {
    hasChanged = true;
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  const isMoving = (animation: Animation) =>
    animation.playState === "running" && Number(animation.effect?.getComputedTiming().endTime) <= 1500;
  const beat = async (): Promise<Pulse> => {
    await new Promise((done) => setTimeout(done, 40));
    const pulse = {
      hasChanged: hasChanged || document.readyState === "loading" || document.getAnimations().some(isMoving),
      isDrawing: document.querySelector(stillDrawing) !== null,
      soonest: Math.min(60_000, ...timers.values()),
      reading: [...reading].map(({ url }) => url),
    };
    hasChanged = false;
    return pulse;
  };
  Object.defineProperty(window, key, { value: beat });
}
