import { isForTests, placeOf } from "../../../analysis/secrets/place-of";
import { ok } from "../../../domain/problem";
import { findSecrets } from "../../../domain/secrets/find-secrets";
import { isPlaceholder, looksRandom } from "../../../domain/secrets/looks";
import { quoted } from "../../../wording/count";
import { type Adapter, newHits, scanBoth, sidesOf } from "../scan";
import { minorUnless, type ScannerFinding } from "../scanner-result";
import { type GitleaksHit, runGitleaks } from "./run";

/** Rules for what is often meant to be seen: ids, keys for a web page, keys for tests, tokens in examples. */
const oftenPublic = /-id$|-pub(lic)?-|-browser-|-test-|^(jwt|curl|gcp|algolia|mapbox|contentful|kubernetes|pkcs12)\b/;

export const scan: Adapter = async (scanner, subject) => {
  const sides = sidesOf(subject.change);
  const scans = await scanBoth(sides, (files) => runGitleaks(scanner, subject, files));
  if (!scans.ok) return scans;
  const added = newHits(scans.value, ({ rule, secret }) => secret || rule);
  // Our own rules can tell a dummy, or a key that a web page must show, from a real one.
  const harmless = sides.after
    .filter(({ path }) => added.some(({ file }) => file === path))
    .flatMap(({ text }) => findSecrets(text).filter(({ certainty }) => certainty === "harmless"));
  const leaks = added.filter(({ secret }) => !harmless.some(({ value }) => value === secret));
  return ok({ ...scans.value.after, findings: leaks.map(findingOf) });
};

function findingOf(hit: GitleaksHit): ScannerFinding {
  const { file, line, endLine, rule, description } = hit;
  const certain = isCertain(hit);
  return {
    file,
    line,
    endLine,
    rule: `gitleaks#${rule}`,
    headline: certain
      ? `A secret key is written in ${quoted(file)}, where anyone with a copy could use it.`
      : `Some text in ${quoted(file)} looks like a key. It may be harmless.`,
    fix: `Take any real key out of ${quoted(file)}, and read it from private settings.`,
    detail: `Gitleaks (${rule}) at ${file}:${line}: ${description} Read the value from an environment variable, or use an obvious dummy in a test. No comment or ignore file turns this check off.`,
    ...minorUnless(certain),
  };
}

function isCertain({ file, rule, secret, lead }: GitleaksHit): boolean {
  if (oftenPublic.test(rule) || isPlaceholder(secret) || /^[sr]k_test_/.test(secret)) return false;
  if (rule === "private-key") return !isForTests(file) && /[A-Za-z0-9+/]{60}/.test(secret);
  // A rule that matched no name went by a shape that only one maker's keys have.
  if (!/[a-z]{2}/i.test(lead)) return true;
  if (placeOf(file) !== "live" || /public|publishable|anon/i.test(lead)) return false;
  return rule !== "generic-api-key" || (/secret|passw/i.test(lead) && looksRandom(secret));
}
