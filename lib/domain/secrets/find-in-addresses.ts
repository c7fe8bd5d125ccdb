import { fromBase64, isDummyKey, isPlaceholder, isSlot, isStockPassword, looksRandom, looksStrong } from "./looks";
import type { Certainty, SecretSighting } from "./sighting";

const signIn = /:\/\/([^\s:/"'`]{0,100}):([^\s/"'`]{1,256})@([\w.${}[\]<>-]{1,200})/g;
const header = /\b(Bearer|Basic|Token|token|bearer) ([\w.~+/=-]{12,})/g;
const database = /(postgres|mysql|maria|mongo|redis|amqp|mssql|sqlserver|oracle|cockroach|clickhouse|neo4j)[\w+]*$/i;
const madeUpHost = /(^|[.-])(example|your|my-?host|host(name)?$|domain\.|test$|invalid$|xxx)|^[<[]/i;

/** Passwords inside addresses, and what follows `Bearer` or `Basic` in a request. */
export function findInAddresses(text: string): SecretSighting[] {
  return [...passwords(text), ...headers(text)];
}

function passwords(text: string): SecretSighting[] {
  return [...text.matchAll(signIn)].flatMap(({ 1: user = "", 2: value = "", 3: host = "", index }) => {
    if (isSlot(value)) return [];
    const start = index + "://:".length + user.length;
    const kind = database.test(text.slice(Math.max(0, index - 30), index)) ? "database-password" : "password";
    return { kind, certainty: certaintyOf(user, value, host), start, end: start + value.length, value, label: "URL" };
  });
}

function certaintyOf(user: string, password: string, host: string): Certainty {
  const isLocal = !host.includes(".") || /^(127\.|0\.0\.0\.0|host\.docker)|\.local(host)?$/.test(host);
  const isMadeUp = madeUpHost.test(host);
  if (isPlaceholder(password) || /^[A-Z_]+$|^x-oauth-basic$/.test(password)) return "harmless";
  if (looksStrong(password)) return isLocal || isMadeUp ? "likely" : "certain";
  if (isLocal) return password === user || isStockPassword(password) || !/\d/.test(password) ? "harmless" : "possible";
  if (/^(my|db)?_?pass(word)?$/i.test(password)) return "harmless";
  return isMadeUp && isStockPassword(password) ? "harmless" : "possible";
}

function headers(text: string): SecretSighting[] {
  return [...text.matchAll(header)].flatMap(({ 0: whole, 1: scheme = "", 2: value = "", index }) => {
    const isSecret = scheme === "Basic" ? /^[!-~]+:[ -~]+$/.test(fromBase64(value).slice(0, 200)) : looksRandom(value);
    const isProse = /^token$/i.test(scheme) && !/authorization/i.test(text.slice(Math.max(0, index - 40), index));
    if (!isSecret || isProse) return [];
    const end = index + whole.length;
    const certainty = isDummyKey(value) ? "harmless" : "likely";
    const kind = scheme === "Basic" ? "password" : "service-key";
    return { kind, certainty, start: end - value.length, end, value, label: "Authorization" };
  });
}
