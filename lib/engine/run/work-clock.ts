const tickMs = 1000;
const sleepMs = 45_000;

export type WorkClock = {
  /** The clock runs while at least one of the goal's builders or checks is at work. */
  setWorking: (working: boolean) => void;
  /** The working time since the last take. */
  take: () => number;
  /** Fires when the computer turns out to have slept. `look` finds that out at once, where the timer might be too late. */
  woke: () => AbortSignal;
  look: () => void;
  end: () => void;
};

export function startWorkClock(): WorkClock {
  let last = { at: Date.now(), cpu: process.cpuUsage() };
  let [isWorking, workedMs, wake] = [false, 0, new AbortController()];

  const look = (): void => {
    const gapMs = Date.now() - last.at;
    const { user, system } = process.cpuUsage(last.cpu);
    last = { at: Date.now(), cpu: process.cpuUsage() };
    // Hard work holds the timer up too, but shows in the processor's time.
    if (gapMs > sleepMs && (user + system) / 1000 < gapMs / 20) {
      wake.abort();
      wake = new AbortController();
    } else if (isWorking) workedMs += Math.max(0, gapMs);
  };
  const timer = setInterval(look, tickMs);

  return {
    setWorking(working) {
      look();
      isWorking = working;
    },
    take() {
      look();
      const taken = workedMs;
      workedMs = 0;
      return taken;
    },
    woke: () => wake.signal,
    look,
    end: () => clearInterval(timer),
  };
}
