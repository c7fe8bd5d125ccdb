import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import type { AppSpec, Part } from "../../domain/projects/app-spec";
import type { Sandbox } from "../../sandbox/types";
import type { Replay } from "../cdn/open-replay";
import type { Outward } from "../front/relay";
import type { RunningServices } from "../services/start-services";

/** All that starting an app takes. Its database holds the right tables already. */
export type AppOrder = {
  sandbox: Sandbox;
  spec: AppSpec;
  /** The owner's command that adds test data. */
  seed?: string | null;
  services?: Omit<RunningServices, "prepare" | "stop">;
  replay?: Replay;
  /** Gives, once, an app that is running already, to be used in place of a new start. */
  takeRunning?: () => RunningApp | undefined;
};

/** For a start on the data that is there. */
export function withoutSeed(order: AppOrder): AppOrder {
  return { ...order, seed: null, spec: { ...order.spec, sample: { ...order.spec.sample, command: undefined } } };
}

/** An app that is ready for visitors. It has no port on this computer's side: a server of ours hands it each request. */
export type RunningApp = {
  /** The port that shows its pages or, for plain files, our own answer. */
  pages: number | ((request: IncomingMessage, response: ServerResponse, outward: Outward) => Promise<void>);
  /** The part that listens on each port of the sandbox's loopback. */
  parts: Map<number, Part>;
  connect: (port: number) => Promise<Duplex | null>;
  /** With a sentence for the owner. Never settles for plain files, where nothing runs. */
  ended: Promise<string>;
  /** Gives what it printed. */
  stop: () => Promise<string>;
};
