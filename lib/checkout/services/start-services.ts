import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import type { Duplex } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import { shellQuoted } from "../../domain/escaping/shell-quoted";
import { fail, ok, type Problem, type Result, unexpected } from "../../domain/problem";
import type { Service } from "../../domain/projects/app-spec";
import { type RunningServer, startServer } from "../../sandbox/server/start-server";
import { openControl } from "./control";
import { countUse, type UseCounter } from "./count-use";
import { installService, programFolderOf, sharedProgramFolder } from "./install-service";
import { standInsFor } from "./known";
import { type ServicePort, wantedPorts } from "./service-facts";
import { type Database, steerDatabase } from "./steer-database";

export type { ServicePort } from "./service-facts";
export type { TablesOrder } from "./tables/prepare-tables";

export type ServicesOrder = {
  services: Service[];
  /** Private, and kept for as long as the copy of the app. One start uses it at a time. */
  folder: string;
  confined: boolean;
  signal?: AbortSignal;
  onInstall?: (kind: Service["kind"]) => unknown;
};

export type RunningServices = Database & {
  ports: ServicePort[];
  /** Null for a port that is not among `ports`, and once the services have ended. */
  connect: (port: number) => Promise<Duplex | null>;
  watchUse: UseCounter["watchUse"];
  /** Settles when they end, for any reason. */
  ended: Promise<Problem>;
  stop: () => Promise<void>;
};

const portsSchema = z.record(z.string(), z.number().int());

/** Starts an app's services in a sandbox of their own, which has no network and no sight of the app. */
export function startServices(order: ServicesOrder): Promise<Result<RunningServices>> {
  return start(order).catch(unexpected);
}

async function start(order: ServicesOrder): Promise<Result<RunningServices>> {
  if (!order.confined && process.getuid?.() === 0) {
    const cause = "The test database will not run under this computer's root account without the sealed space.";
    return fail(cause, "Set up the sealed space, or start Wheelhouse from another account.", { remedy: "computer" });
  }
  const installs: Record<string, string> = {};
  for (const { standIn } of standInsFor(order.services).toReversed()) {
    const installed = await installService(standIn.kind, order);
    if (!installed.ok) return installed;
    installs[standIn.kind] = installed.value;
  }

  const token = randomUUID();
  const server = await launch(order, installs, token);
  const ended = server.ended.then(({ output }) => ({
    cause: "The app's test database stopped.",
    next: "Check that the disk is not full, then try again.",
    details: output.slice(-2000),
  }));
  const control = await openControl(server, token);
  if (!control) {
    await server.stop();
    return { ok: false, problem: { ...(await ended), cause: "The app's test database did not start." } };
  }
  const numbers = portsSchema.parse(await control("ports"));
  const ports = wantedPorts(order.services).map((wanted) => ({ ...wanted, port: numbers[wanted.name] ?? 0 }));
  const { count, watchUse } = countUse();
  return ok({
    ...steerDatabase(control, ended),
    ports,
    connect: async (port) => {
      const name = ports.find((each) => each.port === port)?.name;
      const owner = standInsFor(order.services).find(({ standIn }) => standIn.ports.some((each) => each.name === name));
      const socket = owner ? await server.connect({ host: "127.0.0.1", port }) : null;
      if (owner && socket) count(owner.service.kind, socket);
      return socket;
    },
    watchUse,
    ended,
    stop: async () => {
      // Postgres gives its shared memory back only if it is asked to stop.
      control("stop").catch(() => {});
      await Promise.race([ended, delay(2000, undefined, { ref: false })]);
      await server.stop();
    },
  });
}

async function launch(order: ServicesOrder, installs: Record<string, string>, token: string): Promise<RunningServer> {
  const { services, confined, signal } = order;
  // Side by side, so that nothing inside can put a link where the next start would mount it.
  const inFolder = (name: string): string => path.join(order.folder, name);
  const folders = { folder: inFolder("data"), scratch: inFolder("scratch"), cache: inFolder("cache") };
  await mkdir(folders.folder, { recursive: true, mode: 0o700 });
  const hasOwnLoopback = confined && process.platform === "linux";
  const ports = Object.fromEntries(wantedPorts(services).map(({ name, port }) => [name, hasOwnLoopback ? port : 0]));
  const running = standInsFor(services);
  const programFolders = running.map(({ standIn }) => programFolderOf(standIn.kind));
  const programs = programFolders.map((folder) => path.join(folder, "open.mjs"));
  const own = Object.fromEntries(
    running.map(({ standIn, service }) => [standIn.kind, standIn.programSettings(service)]),
  );
  return startServer(
    { ...folders, gitFolders: [], confined, signal, avoidsRoot: true },
    `exec ${shellQuoted(process.execPath)} ${shellQuoted(path.join(sharedProgramFolder, "main.mjs"))}`,
    {
      env: { WHEELHOUSE_SERVICES: JSON.stringify({ token, programs, installs, own, ports }) },
      readable: [sharedProgramFolder, ...programFolders, ...Object.values(installs)],
      onRefused: () => {},
    },
  );
}
