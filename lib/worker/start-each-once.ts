import { setTimeout } from "node:timers/promises";

/** After a fault outside any step, such as a full disk, so that the run does not spin on it. */
const backOffMs = 5000;

export type Runs = {
  /** Starts those that this process is not running already. */
  start: (due: { id: string }[]) => void;
  ended: () => Promise<unknown>;
};

/** The worker's goals, or its releases. `run` comes back at once from one that another process holds. */
export function startEachOnce(run: (id: string) => Promise<unknown>, report: (error: unknown) => void): Runs {
  const running = new Map<string, Promise<unknown>>();
  const backOff = (error: unknown): Promise<void> => {
    report(error);
    return setTimeout(backOffMs, undefined, { ref: false });
  };
  return {
    start(due) {
      for (const { id } of due.filter(({ id }) => !running.has(id))) {
        const ended = run(id)
          .catch(backOff)
          .finally(() => running.delete(id));
        running.set(id, ended);
      }
    },
    ended: () => Promise.all(running.values()),
  };
}
