import type { Event } from "../flow/run";
import type { Value } from "../flow/value";
import { flawAt, type SecurityFlaw } from "./flaw";

const isOn = (value: Value | undefined): boolean => value?.truth === true && /^true$/i.test(value.text ?? "");
const isOff = (value: Value | undefined): boolean => value?.truth === false && value.text === "false";

/** Certificate checks that are switched off. */
export function tlsFlaws(event: Event): SecurityFlaw[] {
  // A library that lets its caller ask for it has switched nothing off.
  const isAskedFor = (): boolean => /\bif\b[ (!]*(not )?(verify|insecure)/.test(event.within?.text() ?? "");
  return switchesOffTls(event) && !isAskedFor() ? [flawAt("tls", event)] : [];
}

function switchesOffTls(event: Event): boolean {
  if (event.kind === "record")
    return (
      ["rejectUnauthorized", "strictSSL"].some((key) => isOff(event.value.fields?.get(key))) ||
      event.value.fields?.get("tlsAllowInvalidCertificates")?.text === "true"
    );
  if (event.kind === "read") return /^ssl\._create_unverified_context$/.test(event.name);
  if (event.kind === "set") {
    const { name, value } = event;
    if (/\.NODE_TLS_REJECT_UNAUTHORIZED$/.test(name)) return value.text === "0";
    if (/\.verify_mode$/.test(name)) return value.name === "ssl.CERT_NONE";
    return /^requests\..*\.verify$|\.rejectUnauthorized$/.test(name) && isOff(value);
  }
  if (event.kind !== "call") return false;
  const option = (key: string): Value | undefined => event.options.fields?.get(key);
  if (
    event.name === "ssl._create_unverified_context" ||
    /CERT_NONE$/.test(option("cert_reqs")?.name ?? option("cert_reqs")?.text ?? "")
  )
    return true;
  if (event.name.startsWith("aiohttp.")) return isOff(option("ssl")) || isOff(option("verify_ssl"));
  return /^(requests|httpx|boto3)\.|\.(get|post|put|patch|delete|request)$/.test(event.name) && isOff(option("verify"));
}

/** Any website may call the app as the signed-in visitor. */
export function corsFlaws(event: Event): SecurityFlaw[] {
  return opensCors(event) ? [flawAt("cors", event)] : [];
}

const allowOrigin = /^access-control-allow-origin$/i;
const sendsCredentials = /access-control-allow-credentials["'\]\s,:=]+(value["':\s]+)?true/i;

function opensCors(event: Event): boolean {
  const withCredentials = (): boolean =>
    sendsCredentials.test(event.file.text) && !/\bif\b[ (]*[\w.]*credentials/i.test(event.file.text);
  if (event.kind === "set") {
    if (/^CORS_(ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL)$/.test(event.name))
      return isOn(event.value) && /^CORS_ALLOW_CREDENTIALS\s*=\s*True/m.test(event.file.text);
    return allowOrigin.test(event.written.split(".").at(-1) ?? "") && isAnyone(event.value) && withCredentials();
  }
  if (event.kind === "call") {
    const { name, args, options } = event;
    if (allowOrigin.test(args[0]?.text ?? "")) return isAnyone(args[1]) && withCredentials();
    if (!/^flask_cors\./.test(name) || !isOn(options.fields?.get("supports_credentials"))) return false;
    const resources = [...(options.fields?.get("resources")?.fields?.values() ?? [])].map(({ fields }) =>
      fields?.get("origins"),
    );
    const origins = [options.fields?.get("origins"), ...resources].filter((each) => each !== undefined);
    return origins.length > 0 ? origins.some(isAnyone) : !event.file.text.includes("CORS_ORIGINS");
  }
  if (event.kind !== "record") return false;
  const fields = event.value.fields ?? new Map<string, Value>();
  const header =
    [...fields].find(([key]) => allowOrigin.test(key))?.[1] ??
    (allowOrigin.test(fields.get("key")?.text ?? "") ? fields.get("value") : undefined);
  if (header) return isAnyone(header) && withCredentials();
  if (!isOn(fields.get("credentials") ?? fields.get("allow_credentials"))) return false;
  return ["origin", "allow_origins", "allow_origin_regex"].some((key) => isAnyone(fields.get(key)));
}

function isAnyone(origin: Value | undefined): boolean {
  if (!origin) return false;
  if (origin.isList) return [...(origin.fields?.values() ?? [])].some(({ text }) => text === "*");
  const check = origin.closures?.[0]?.func.at.text();
  if (check) return /\(null,\s*(true|origin)\)|=>\s*origin$/.test(check) && !/\bif\b|\?|&&/.test(check);
  if (origin.taints.length > 0)
    return origin.taints.some(
      ({ origin, marks }) => origin === "input" && !marks.includes("*") && !marks.includes("redirect"),
    );
  return isOn(origin) || /^(\*|\/?\^?(https\?:\/\/)?\.[*+]\$?\/?)$/.test(origin.text ?? "");
}
