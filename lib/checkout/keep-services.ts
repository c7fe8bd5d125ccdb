import path from "node:path";
import { ok, type Problem, type Result } from "../domain/problem";
import type { Service } from "../domain/projects/app-spec";
import { offerOnSockets } from "../sandbox/server/offer-on-sockets";
import type { ServiceLink } from "../sandbox/types";
import type { CheckoutHooks, CheckoutOrder } from "./checkout";
import type { RunningServices } from "./services/start-services";

export type LinkedServices = RunningServices & { links: ServiceLink[] };

export type KeptServices = {
  /** Starts these unless they are running. An app that needs none gets undefined, and pays nothing. */
  take: (services: Service[]) => Promise<Result<LinkedServices | undefined>>;
  upset: () => Problem | null;
  stop: () => Promise<void>;
};

/** A checkout's services, from the first call that needs them until it closes. */
export function keepServices(
  { root, confined }: CheckoutOrder,
  { signal, onInstallService }: CheckoutHooks,
): KeptServices {
  let current: { key: string; starting: Promise<Result<LinkedServices>> } | undefined;
  let upset: Problem | null = null;

  const start = async (services: Service[]): Promise<Result<LinkedServices>> => {
    const { startServices } = await import("./services/start-services");
    const folder = path.join(root, "services");
    const started = await startServices({ services, folder, confined, signal, onInstall: onInstallService });
    if (!started.ok) {
      upset = started.problem;
      return started;
    }
    const running = started.value;
    const { links, close } = await offerOnSockets(running.ports, running.connect);
    let isWanted = true;
    void running.ended.then((problem) => {
      if (isWanted) upset = problem;
    });
    const stop = async (): Promise<void> => {
      isWanted = false;
      await Promise.all([close(), running.stop()]);
    };
    return ok({ ...running, links, stop });
  };
  const stop = async (): Promise<void> => {
    const last = current;
    current = undefined;
    const started = await last?.starting;
    if (started?.ok) await started.value.stop();
  };
  const take: KeptServices["take"] = async (services) => {
    if (services.length === 0) return ok(undefined);
    if (upset) return { ok: false, problem: upset };
    const key = JSON.stringify(services.map(({ kind, hosts, usesNeon }) => [kind, hosts, usesNeon]));
    if (current?.key !== key) {
      const stopping = stop();
      current = { key, starting: stopping.then(() => start(services)) };
    }
    return current.starting;
  };
  return { take, upset: () => upset, stop };
}
