import { frontPart, type Part } from "../../domain/projects/app-spec";
import { isOwnAddress, isServerAddress } from "./address-names";

const localAddress = /^(https?|wss?):\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[^\s,]*)?(,.*)?$/;

/** The address of the part that a variable stands for, with the path that its example shows. Null for any other. */
export function partAddress(name: string, example: string, parts: Part[]): string | null {
  const [, scheme, shownPort, localPath] = localAddress.exec(example) ?? [];
  const front = frontPart({ parts });
  const server = parts.find((part) => part !== front && part.start?.kind === "server");
  const byPort = parts.find((part) => shownPort && portOf(part) === Number(shownPort));
  const isCallback = /(CALLBACK|REDIRECT)_UR[LI]$/.test(name) && scheme;
  // An app of one part that calls "the API" may mean one that lives elsewhere.
  const byName = isServerAddress(name) ? server : isOwnAddress(name) || isCallback ? front : undefined;
  const port = portOf(byPort ?? byName);
  if (!port) return null;
  const path = localPath ?? /^\w+:\/\/[^/]+(\/[\w/-]*)$/.exec(example)?.[1] ?? "";
  const isSocket = (scheme ?? example).startsWith("ws") || (!example && /(^|_)(WS|WEBSOCKET)_/.test(name));
  const address = `${isSocket ? "ws" : "http"}://localhost:${port}${path}`;
  return example.startsWith("[") ? JSON.stringify([address]) : address;
}

function portOf(part: Part | undefined): number | null {
  return part?.start && part.start.kind !== "files" ? part.start.port : null;
}
