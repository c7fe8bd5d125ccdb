import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { inHome } from "../paths";

/** The origin of the owner's tunnel or proxy. It is a file, since each request is judged before the database is opened. */
export function outsideAddress(): string | null {
  const file = inHome("outside-address");
  return existsSync(file) ? (URL.parse(readFileSync(file, "utf8"))?.origin ?? null) : null;
}

export function setOutsideAddress(origin: string | null): void {
  if (origin === null) rmSync(inHome("outside-address"), { force: true });
  else writeFileSync(inHome("outside-address"), origin, { mode: 0o600 });
}
