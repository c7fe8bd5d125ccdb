import { checkSetting } from "../../../wording/typed/test-settings";

const ownHost = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]|)$|\.(localhost|invalid|test)$/i;
const namesPlace = /(^|_)(HOST|HOSTNAME|DOMAIN|SERVER|ENDPOINT|ADDR|ADDRESS|ORIGINS?)$/i;
const usualEnding = /\.(com|net|org|io|co|dev|ai|cloud|tech|xyz|me|info|internal)$|^\d+(\.\d+){3}$/i;

/** Why a made-up setting cannot be used, or null when it can. */
export function whyNotSetting(name: string, value: string): string | null {
  const checked = checkSetting(name, value);
  if (!checked.ok) return checked.problem.cause;
  if (value.includes("\0")) return `${name} holds a character that no setting can.`;
  const inAddresses = [...value.matchAll(/\/\/(?:[^/\s]*@)?(\[[^\]]*\]|[^/\s:?#,"']*)/g)].map(([, host = ""]) => host);
  const bare = value
    .split(/[\s,;="']+/)
    .flatMap((word) => /^([\w-]+(?:\.[\w-]+)+)(?:[:/]|$)/.exec(word)?.[1] ?? [])
    .filter((host) => namesPlace.test(name) || usualEnding.test(host));
  const outside = [...inAddresses, ...bare].find((host) => !ownHost.test(host));
  return outside
    ? `${name} names the outside address ${outside}. Use localhost, or a name that ends in .invalid.`
    : null;
}
