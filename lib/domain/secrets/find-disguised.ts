import { findInAddresses } from "./find-in-addresses";
import { findKeys } from "./find-keys";
import { fromBase64, fromHex, looksRandom } from "./looks";
import type { SecretSighting } from "./sighting";

const piece = /(["'`])([\w.:/+=@-]{1,400}|Bearer |Basic )\1/g;
const glue = /^[\s\\]*(\+|\.|\.\.|\.concat\(|\)\.concat\()?[\s\\]*$/;
const keyStart = /^([sr]k_live_|sk-(proj|ant-\w+)-|gh[pos]_|github_pat_|AKIA|AIza(Sy)?|sb_secret_)\w{0,12}$/;
// Not `{26,}`, which runs out of stack on a run of megabytes.
const encoded = /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{26}[A-Za-z0-9+/]*={0,2}/g;
const longestEncoded = 8000;

/** Keys that are split into several strings, or written in base64 or hex. */
export function findDisguised(text: string): SecretSighting[] {
  return [...split(text), ...inEncoding(text)];
}

function split(text: string): SecretSighting[] {
  const chains: RegExpExecArray[][] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const each of text.matchAll(piece)) {
    const gap = each.index - end <= 60 ? text.slice(end, each.index).trim() : "none";
    // A string that ends like the start of a key is continued by the next one, whatever lies between.
    const isOpen = gap !== "none" && keyStart.test(chains.at(-1)?.at(-1)?.[2] ?? "") && looksRandom(each[2] ?? "");
    if (isOpen || glue.test(gap) || (gap === "," && isJoinedList(text, each.index))) chains.at(-1)?.push(each);
    else chains.push([each]);
    end = each.index + each[0].length;
  }
  return chains.flatMap((chain) => {
    const [first, last] = [chain[0], chain.at(-1)];
    if (!first || !last || first === last) return [];
    const [start, end] = [first.index + 1, last.index + last[0].length - 1];
    const separator = /^[\s,]{0,20}\]\.join\(["']([_.-])/.exec(text.slice(end + 1, end + 32))?.[1] ?? "";
    return within(chain.map((each) => each[2]).join(separator), start, end);
  });
}

function isJoinedList(text: string, position: number): boolean {
  return (
    /^[^[\]]*\]\.join\(["'`][_.-]?["'`]/.test(text.slice(position, position + 200)) ||
    text.slice(Math.max(0, position - 200), position).match(/["']{2}\.join\([[(][^\])]*$/) !== null
  );
}

function inEncoding(text: string): SecretSighting[] {
  return [...text.matchAll(encoded)].flatMap(({ 0: run, index }) => {
    const decode = /^[\da-f]+$/i.test(run) ? fromHex : fromBase64;
    if (run.length > longestEncoded || !/^[\s!-~]{12}/.test(decode(run.slice(0, 24)))) return [];
    return within(decode(run), index, index + run.length);
  });
}

function within(plain: string, start: number, end: number): SecretSighting[] {
  const found = [...findKeys(plain), ...findInAddresses(plain)].find(({ certainty }) => certainty !== "harmless");
  return found ? [{ ...found, start, end }] : [];
}
