import type { AppSpec, Setting } from "../../domain/projects/app-spec";
import { partsOfWork } from "./parts-of-work";
import { servicesOfWork } from "./services-of-work";

const isSecretOrAddress = /SECRET|KEY|TOKEN|PASS|SALT|CLIENT_ID|URL$|ORIGINS?$/;

/**
 * The spec of a goal's work. How it installs and starts, and what it needs, follow the work, which may add a part or a
 * service. What judges it does not, and nor do the CDN files that are fetched with nobody asked.
 */
export function followWork(frozen: AppSpec, found: AppSpec): AppSpec {
  // Of an app that we knew nothing about, we cannot tell what is new.
  const isKnown = frozen.services.length > 0 || frozen.parts.some(({ stack }) => stack !== "unknown");
  return {
    ...found,
    parts: partsOfWork(frozen, found, isKnown),
    services: isKnown ? servicesOfWork(frozen, found) : found.services,
    settings: settingsOfWork(frozen.settings, found.settings),
    cdnAddresses: frozen.cdnAddresses,
  };
}

/** The work gets made-up secrets, but cannot give itself a switch that the live app would lack, or take a stand-in's value away. */
function settingsOfWork(frozen: Setting[], found: Setting[]): Setting[] {
  const settings = new Map(found.map((setting) => [setting.name, setting]));
  for (const { name, source } of found) {
    if (source === "placeholder" && !isSecretOrAddress.test(name))
      settings.set(name, { name, source: "owner", value: null });
  }
  for (const old of frozen) {
    const isSwitch = old.source === "placeholder" && !isSecretOrAddress.test(old.name);
    if (old.source === "service" || (isSwitch && settings.get(old.name)?.source !== "service"))
      settings.set(old.name, old);
  }
  return [...settings.values()];
}
