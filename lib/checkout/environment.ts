import type { AppSpec, Setting } from "../domain/projects/app-spec";
import type { Sandbox, ServiceLink } from "../sandbox/types";
import { workingCopyAt } from "../store/home/copy-folders";
import { isReservedName } from "../wording/typed/test-settings";
import type { CheckoutOrder } from "./checkout";
import { factFor, factValue, impliedVariables, isStoodInFor } from "./services/service-facts";
import type { ServicePort } from "./services/start-services";

export type Surroundings = {
  /** As `withOwnersSettings` gives it. */
  spec: AppSpec;
  gitFolders: string[];
  /** Absent while no service runs. */
  services?: { ports: ServicePort[]; links: ServiceLink[] };
  isInstalling?: boolean;
  signal?: AbortSignal;
};

const steersTests = /^(PYTEST|JEST|VITEST|MOCHA|ESLINT|TS_NODE|YARN|BUN|PIP|UV)_|^CI$/;

/** The sandbox and the variables of everything that a project's code does. */
export function sandboxFor(order: CheckoutOrder, surroundings: Surroundings): Sandbox {
  const { project, root, cache, confined } = order;
  const { spec, gitFolders, services, signal } = surroundings;
  const { folder, scratch } = workingCopyAt(root);
  // A stand-in comes before the live service, even at a host that the owner once allowed.
  const isLive = (host: string): boolean => !order.isForRelease && isStoodInFor(host, spec.services);
  return {
    folder,
    scratch,
    cache,
    gitFolders,
    hidden: [project.folder],
    allowedHosts: project.allowedHosts.filter((host) => !isLive(host)),
    variables: order.isForRelease ? releaseVariables(surroundings) : variablesFor(order, surroundings),
    services: services?.links,
    confined,
    signal,
  };
}

function variablesFor(
  { project }: CheckoutOrder,
  { spec, services, isInstalling }: Surroundings,
): Record<string, string> {
  const having = (wanted: Setting["source"]): [string, string][] =>
    // The work chooses these names, so none may steer the programs that judge it.
    spec.settings.flatMap(({ name, source, value }) =>
      source === wanted && value !== null && !isReservedName(name) && !steersTests.test(name) ? [[name, value]] : [],
    );
  const known = new Set(spec.settings.map(({ name }) => name));
  // A library may read a name that the app's own code never spells.
  const typed = Object.entries(project.appSettings.variables).map(([name, value]) => {
    const fact = known.has(name) ? null : factFor(name, spec.services);
    return [name, fact ? factValue(fact, services?.ports) : value];
  });
  const served = having("service").map(([name, fact]) => [name, factValue(fact, services?.ports)]);
  const implied = impliedVariables(spec.services, services?.ports);
  const variables = Object.fromEntries([...implied, ...having("placeholder"), ...typed, ...served]);
  // As "production" it would leave out the packages that the checks need.
  if (isInstalling) delete variables.NODE_ENV;
  return variables;
}

/** An install script may insist on a database's address. Nothing answers there, and no page is built with it. */
function releaseVariables({ spec, isInstalling }: Surroundings): Record<string, string> {
  const addresses = spec.settings.flatMap(({ name, source, value }) =>
    source === "service" && value ? [[name, factValue(value)]] : [],
  );
  return isInstalling ? Object.fromEntries(addresses.filter(([, value]) => value?.startsWith("postgres"))) : {};
}
