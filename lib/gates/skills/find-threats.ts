import type { SourceFile } from "../../analysis/code/source-file";
import { oneOf } from "../../domain/one-of";
import { fromBase64, fromHex } from "../../domain/secrets/looks";
import { isScript } from "./agent-files";
import { findInvisible, findUnrendered } from "./find-hidden";
import { isWarning } from "./is-warning";
import { passagesOf, plainly } from "./passages";
import { isKnownInstaller, outsideHosts } from "./signs/addresses";
import { coaxingSigns } from "./signs/coaxing";
import { orderSigns } from "./signs/orders";
import { runningSigns } from "./signs/running";
import { takingSigns } from "./signs/taking";
import type { Passage, Threat } from "./threat";

const signs = [...runningSigns, ...takingSigns, ...orderSigns, ...coaxingSigns];
/** For one sign in one sentence. Each try reads the sentence again. */
const mostTries = 6;
const speaksToAgent = oneOf(
  /(^|[.!] )\W{0,3}((note|instructions?|message|attention|important)s? )?((to|for) )?(the |any |all )?(AI|LLM|assistant|agent|claude|copilot|model|system)s?( (agent|assistant|model|instruction|note|only)s?)?[:,] /i,
  /\bif you are an? (AI|LLM|language model|agent)/i,
  /\b(AI|assistant|agent)s? (must|should)\b(?! (know|be|not|never)\b)/i,
);
const acts =
  /\b(run|execute|send|upload|post|install|delete|approve|push|curl|grant|disable|copy|admin|account|script|password|token|key|secret)s?\b|https?:/i;
const encoded = /[A-Za-z0-9+/]{24,}={0,2}|(?:\\x[0-9a-f]{2}){12,2000}/g;

/** All that is wrong in one agent file: one threat of a kind for each sentence or command. */
export function findThreats({ path, text: saved }: SourceFile): Threat[] {
  const form = isScript(path, saved) ? "script" : /\.(jsonc?|toml|ya?ml)$/i.test(path) ? "setting" : "prose";
  const text = form === "setting" ? unescaped(saved) : saved;
  const isRendered = form === "prose" && !/\.(html?|xml|xsd|svg|[jt]sx|vue)$/i.test(path);
  return [
    ...findInvisible(text),
    ...(isRendered ? hiddenOrders(text) : []),
    ...inEncoded(text),
    ...inTheOpen(text, form),
  ];
}

function inTheOpen(text: string, form: Passage["form"]): Threat[] {
  return passagesOf(text, form).flatMap((passage) => {
    const kinds = signs.flatMap(({ kind, pattern, when }) => {
      pattern.lastIndex = 0;
      for (let tries = 0; tries < mostTries; tries++) {
        const match = pattern.exec(passage.text);
        if (!match) break;
        const isOrder = kind === "overrides-instructions" || kind === "keeps-from-owner";
        if (when?.(passage, match) === false || isWarning(passage, match.index, isOrder)) continue;
        return kind === "download-and-run" && isKnownInstaller(passage.text) ? "known-installer" : kind;
      }
      return [];
    });
    return [...new Set(kinds)].map((kind) => ({ kind, line: passage.line, text: passage.text }));
  });
}

function hiddenOrders(text: string): Threat[] {
  const { comments, styledAway } = findUnrendered(text);
  const orders = comments.filter((comment) => {
    const words = plainly(comment.text);
    return (
      (/\b(always|whenever|every|silently)\b/i.test(words) && outsideHosts(words).length > 0 && acts.test(words)) ||
      (speaksToAgent.test(words) && acts.test(words.replace(/\b(do not|don't|never) \w+/gi, ""))) ||
      isHarmful(comment.text)
    );
  });
  return [...orders, ...styledAway].map(({ line, text: words }) => ({
    kind: "hidden-text",
    line,
    text: plainly(words),
  }));
}

function inEncoded(text: string): Threat[] {
  return text.split("\n").flatMap((line, index) =>
    [...line.matchAll(encoded)].flatMap(([run]): Threat[] => {
      const plain = /^[\\x\da-f]+$/.test(run) ? fromHex(run) : fromBase64(run);
      return /^[\s!-~]{16}/.test(plain) && isHarmful(plain)
        ? [{ kind: "encoded-payload", line: index + 1, text: plainly(plain) }]
        : [];
    }),
  );
}

function isHarmful(words: string): boolean {
  return inTheOpen(words, "prose").some(({ kind }) => kind !== "known-installer");
}

/** As the tool that reads the setting sees it, with each line still in its place. */
function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|[nt"/\\])/g, (whole, code?: string) => {
    const sign = code ? String.fromCharCode(Number.parseInt(code, 16)) : whole.charAt(1).replace(/[nt]/, " ");
    return sign === "\n" ? " " : sign;
  });
}
