import type { Service, TableStep } from "../../domain/projects/app-spec";
import type { AppReading } from "./detect/read-app";

/** `index` is the module through which its program imports the packages. `setUp` runs once, from its `program/`. */
export type InstallRecipe = {
  title: string;
  megabytes: number;
  packages: Record<string, string>;
  index: string;
  setUp?: string;
};

export type StandInPort = {
  name: string;
  usual: number;
  /** The app's pages may call it, and not only its server. */
  isForBrowsers: boolean;
  /** The live hosts that it answers in place of. Null when this app does not need the port. */
  hosts: (service: Service) => string[] | null;
};

/** Something that an app must be told of a stand-in, such as its address. */
export type StandInFact = {
  /** It is stored in a spec's settings, so it never changes. */
  id: string;
  /** The variables that want it, in capitals. */
  variable: RegExp;
  /** What sets this app's value apart, if anything. `value` gets it back. */
  variant?: (service: Service) => string | undefined;
  value: (portOf: (name: string) => number, variant?: string) => string;
};

/** An app has at most one service that holds its tables. */
export type DatabaseTraits = {
  migrationsFolder: string;
  /** What makes the live database's tables, once a goal's work has its own steps and has `added` files. */
  historyOfWork: (live: TableStep[], works: TableStep[], added: string[]) => TableStep[];
};

/**
 * Everything about what stands in for one service. Beside it, `program/open.mjs` runs in the services' sandbox: see
 * `program/main.mjs` for what that gives.
 */
export type ServiceStandIn = {
  /** The name of its folder. It is stored in specs, and with a capital it is the name that the owner reads. */
  kind: string;
  /** It runs on these, so they are started with it, and an app that has it is not also given them. */
  buildsOn: ServiceStandIn[];
  words: {
    /** Completes "a React site, with …". */
    inApp: string;
    /** Completes "Each copy gets a stand-in for Postgres: …". */
    forOwner: string;
    /** Follows "Your app ran on a stand-in for Postgres." */
    afterRun: string;
    forBuilder: string;
  };
  /** From the app's files alone. Null when it has no need of this service. */
  detect: (app: AppReading) => Promise<Omit<Service, "kind"> | null>;
  install: InstallRecipe;
  ports: StandInPort[];
  /** The first that fits a variable's name has it. */
  facts: StandInFact[];
  /** What clients read for themselves, so that the app's own code may never spell it. */
  impliedVariables: string[];
  /** No copy with this stand-in reaches these, even if the owner once allowed one. */
  liveHosts: RegExp;
  /** Putting its data back ends connections that the app holds, so the app is started again. */
  endsConnections: boolean;
  /** Handed to its program, as JSON. */
  programSettings: (service: Service) => object;
  database: DatabaseTraits | null;
};
