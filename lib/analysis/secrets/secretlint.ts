import { isDummyKey, looksRandom } from "../../domain/secrets/looks";
import type { SecretSighting } from "../../domain/secrets/sighting";

type Report = { message: { id: string; value: string }; range: [number, number] };

/**
 * `filter-comments` is what obeys `secretlint-disable`, and `gcp` opens files by itself. The other three look for
 * what `findSecrets` finds too, without telling an example from the real thing.
 */
const notRun = /-(filter-comments|gcp|basicauth|database-connection-string|privatekey)$/;

/**
 * Calls secretlint's rules directly. Its `lintSource` keeps timing marks for every file for ever, and searches them
 * all for each new one, which a worker that runs for days cannot afford.
 */
export async function loadSecretlint(): Promise<(file: { path: string; text: string }) => SecretSighting[]> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  const running = rules.filter(({ meta }) => !notRun.test(meta.id));
  return ({ path, text }) =>
    running.flatMap(({ meta, create }) => {
      const reports: Report[] = [];
      const context = { createTranslator: () => toMessage, report: (report: Report) => reports.push(report) };
      create(context as never, { enableIDScanRule: true }).file?.({ content: text, filePath: path } as never);
      return reports.flatMap((report) => toSighting(report, meta.id.replace(/.*-rule-/, ""), text));
    });
}

function toMessage(id: string, values: Record<string, string> = {}): Report["message"] {
  return { id, value: values.KEY ?? values.TOKEN ?? Object.values(values)[0] ?? "" };
}

function toSighting({ message: { id, value }, range: [from] }: Report, label: string, text: string): SecretSighting[] {
  // The ids of AWS accounts, users and roles open nothing.
  const isOnlyAnId = id === "AWSAccountID" || (id === "AWSAccessKeyID" && !/^A[KS]IA/.test(value));
  if (isOnlyAnId || !looksRandom(value) || isDummyKey(value)) return [];
  const start = Math.max(from, text.indexOf(value, from));
  const kind = label === "aws" ? "cloud-key" : "service-key";
  return [{ kind, certainty: "certain", start, end: start + value.length, value, label }];
}
