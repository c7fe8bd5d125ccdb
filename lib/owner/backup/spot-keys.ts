import path from "node:path";
import { isCounted } from "../../analysis/secrets/counted";
import { isEnvFile, secretSettings } from "../../analysis/secrets/env-files";
import { isSourceCode, placeOf } from "../../analysis/secrets/place-of";
import { isDataFile, isPrivateFile } from "../../domain/file-kinds";
import { foldData } from "../../domain/secrets/embedded-data";
import { findSecrets, withoutOverlaps } from "../../domain/secrets/find-secrets";
import { redactedMark } from "../../domain/secrets/redact";
import type { SecretSighting } from "../../domain/secrets/sighting";
import { projectOverridesPath } from "../../policy/approvals/override-file";

/** A history has many versions of each file, and the large ones are nearly all pictures. */
export const largestSearchedBytes = { onDisk: 20_000_000, inHistory: 2_000_000 };

/** Named like local settings, as in `data/local-orders.json`. */
const localData = /(^|\/)(data|db|storage)\/(.*\/)?[^/]*local[^/]*\.json$/i;

/** Private settings and key files, and spare copies of them, wherever they lie. Our own rules are neither. */
export function isKeyFile(file: string): boolean {
  const name = path.basename(file).replace(/(\.(bak|backup|old|orig|save)|~| copy)$/i, "");
  if (localData.test(file) && isStoredData(file)) return false;
  return isPrivateFile(name) && !isDataFile(name) && !`/${file}`.endsWith(`/${projectOverridesPath}`);
}

/** What an app has stored. A token or a password in it is part of the data, which is no use with holes in it. */
export function isStoredData(file: string): boolean {
  const isSettings = /config|setting|key|token|secret|credential|auth|env|mcp/i.test(path.basename(file));
  return isDataFile(file) || (/\.(json|jsonl|ndjson|csv|tsv|sql)$/i.test(file) && !isSettings);
}

export function keysIn(file: string, text: string): SecretSighting[] {
  const [place, isCode] = [placeOf(file), isSourceCode(file)];
  const search = (within: string): SecretSighting[] =>
    withoutOverlaps([...findSecrets(within), ...(isEnvFile(file) ? secretSettings(within) : [])]).filter((sighting) =>
      isCounted(sighting, place, isCode),
    );
  // Megabytes of a picture hold the start of some key's format by chance.
  const folded = foldData(text).text;
  const found = search(folded);
  if (folded === text || found.length === 0) return found;
  return search(text).filter(({ value }) => found.some((each) => each.value === value));
}

export function isSecretSetting(name: string, value: string): boolean {
  return keysIn(".env", `${name}=${value}`).length > 0;
}

export function blackOut(text: string, keys: SecretSighting[]): string {
  return keys.reduceRight((rest, { start, end }) => rest.slice(0, start) + redactedMark + rest.slice(end), text);
}

/** An encoding that gives the very same bytes back. Null for a picture or the like; a database is searched as it lies. */
export function encodingOf(file: string, bytes: Buffer): BufferEncoding | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe && bytes.length % 2 === 0) return "utf16le";
  const isDatabase = isDataFile(path.basename(file));
  return isDatabase || !bytes.subarray(0, 8000).includes(0) ? "latin1" : null;
}

export function holdsKey(file: string, bytes: Buffer): boolean {
  const encoding = encodingOf(file, bytes);
  return encoding ? keysIn(file, bytes.toString(encoding)).length > 0 : isKeyFile(file);
}
