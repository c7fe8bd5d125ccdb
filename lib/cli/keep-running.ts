import { setTimeout as sleep } from "node:timers/promises";
import type { Problem } from "../domain/problem";
import type { ChildService } from "../sandbox/start-service";

const restartAfterMs = 500;
const minuteMs = 60_000;
/** More than it takes to find and set aside a goal that kills the worker. */
const mostDeathsInAMinute = 10;

/** Starts a service again each time that it dies, until `stop`. Gives a problem if it cannot be kept running. */
export async function keepRunning(name: string, start: () => ChildService, stop: AbortSignal): Promise<Problem | null> {
  let deaths: number[] = [];
  let hasRun = false;
  while (!stop.aborted) {
    const service = start();
    void service.ready.then(() => {
      hasRun = true;
    });
    stop.addEventListener("abort", service.stop);
    const details = await service.ended;
    stop.removeEventListener("abort", service.stop);
    if (stop.aborted) break;

    deaths = [...deaths.filter((at) => Date.now() - at < minuteMs), Date.now()];
    if (!hasRun || deaths.length >= mostDeathsInAMinute) {
      const cause = `Wheelhouse has closed, because its ${name} ${hasRun ? "keeps stopping" : "would not start"}.`;
      return { cause, next: "Your work is saved. Start Wheelhouse again to carry on.", details };
    }
    console.error(`The ${name} stopped by itself, and is being started again. ${details}`);
    await sleep(restartAfterMs);
  }
  return null;
}
