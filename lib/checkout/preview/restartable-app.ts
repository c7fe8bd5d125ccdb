import { ok, type Result, unexpected } from "../../domain/problem";
import { type AppOrder, type RunningApp, withoutSeed } from "../app/running-app";
import { startApp } from "../app/start-app";
import { type Router, routeToApp } from "../front/route-to-app";

/** A preview's app, which may be stopped and started again under the same name. */
export type RestartableApp = {
  current: () => RunningApp & { router: Router };
  /** On the data that it has by now: nothing is seeded twice. */
  startAgain: () => Promise<Result>;
};

export async function startRestartable(order: AppOrder, hostname: string): Promise<Result<RestartableApp>> {
  const start = async (given: AppOrder): Promise<Result<ReturnType<RestartableApp["current"]>>> => {
    const started = await startApp(given).catch(unexpected);
    // A website can point its own name at this computer. Its requests still carry that name, and have no route.
    return started.ok
      ? ok({ ...started.value, router: routeToApp(started.value, order, { hostname, isProxied: false }) })
      : started;
  };
  const first = await start(order);
  if (!first.ok) return first;
  let current = first.value;
  const startAgain = async (): Promise<Result> => {
    const again = await start(withoutSeed(order));
    if (again.ok) current = again.value;
    return again.ok ? ok() : again;
  };
  return ok({ current: () => current, startAgain });
}
