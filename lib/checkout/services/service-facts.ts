import type { Service } from "../../domain/projects/app-spec";
import { standInOf, standIns, standInsFor } from "./known";

export type ServicePort = { name: string; port: number; hosts: string[] };

const allPorts = standIns.flatMap(({ ports }) => ports);

const otherDatabase =
  /MONGO|MYSQL|MARIA|REDIS|SQLITE|TURSO|LIBSQL|FIREBASE|MSSQL|ORACLE|NOTION|INFLUX|VECTOR|ASTRA|SHADOW/;

/** Which fact of a service a variable wants, if any. */
export function factFor(settingName: string, services: Service[]): string | null {
  const name = settingName.toUpperCase();
  if (otherDatabase.test(name)) return null;
  for (const { standIn, service } of standInsFor(services)) {
    const fact = standIn.facts.find(({ variable }) => variable.test(name));
    if (fact) return [fact.id, fact.variant?.(service)].filter(Boolean).join("+");
  }
  return null;
}

/** Empty for a fact that `factFor` never gives. */
export function factValue(fact: string, ports: ServicePort[] = []): string {
  const portOf = (name: string): number =>
    ports.find((each) => each.name === name)?.port ?? allPorts.find((each) => each.name === name)?.usual ?? 0;
  const [id, variant] = fact.split("+");
  const known = standIns.flatMap(({ facts }) => facts).find((each) => each.id === id);
  return known?.value(portOf, variant) ?? "";
}

export function impliedVariables(services: Service[], ports?: ServicePort[]): [name: string, value: string][] {
  const names = services.flatMap((service) => standInOf(service).impliedVariables);
  return names.map((name) => [name, factValue(factFor(name, services) ?? "", ports)]);
}

/** At their usual numbers. */
export function wantedPorts(services: Service[]): ServicePort[] {
  return standInsFor(services)
    .toReversed()
    .flatMap(({ standIn, service }) =>
      standIn.ports.flatMap(({ name, usual, hosts: hostsFor }) => {
        const hosts = hostsFor(service);
        return hosts ? [{ name, hosts, port: usual }] : [];
      }),
    );
}

export function isForBrowsers({ name }: ServicePort): boolean {
  return allPorts.some((each) => each.name === name && each.isForBrowsers);
}

/** Whether a stand-in takes the place of what is at this host. */
export function isStoodInFor(host: string, services: Service[]): boolean {
  return standInsFor(services).some(
    ({ standIn, service }) => service.hosts.includes(host) || standIn.liveHosts.test(host),
  );
}
