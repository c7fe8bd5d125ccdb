import { parse } from "unbash";
import { texts } from "./options";
import { wordsOf } from "./words";

export type PlainInstall = { ecosystem: "npm" | "pypi"; packages: string[]; dev: boolean };

const adding: Record<PlainInstall["ecosystem"], RegExp> = {
  npm: /^(npm (i|in|install|add)|(pnpm|bun) (i|install|add)|yarn add)(?= )/,
  pypi: /^((python[\d.]* -m ?|uv )?pip[\d.]* install|(uv|poetry|pdm) add|pipenv install)(?= )/,
};
const devFlag = /^(-D|--save-dev|--dev|--group=dev)$/;
/** These change nothing in what is added, or where from. */
const idleFlag =
  /^(-[SPqU]|--(save|save-prod|quiet|silent|no-audit|no-fund|upgrade|no-cache-dir|disable-pip-version-check))$/;

/** The packages that a command adds by name, when that is all that it does. */
export function readPlainInstall(command: string): PlainInstall | null {
  const words = wordsIfSimple(command.trim().replace(/ 2>&1$/, ""));
  for (const ecosystem of ["npm", "pypi"] as const) {
    const start = adding[ecosystem].exec(words.join(" "))?.[0];
    if (!start) continue;
    const rest = words.slice(start.split(" ").length);
    const given = rest.flatMap((word, index) =>
      word === "--group" ? [] : rest[index - 1] === "--group" ? `--group=${word}` : word,
    );
    const packages = given.filter((word) => !devFlag.test(word) && !idleFlag.test(word));
    const isPlain = packages.length > 0 && packages.every((word) => /^[@\w]/.test(word));
    return isPlain ? { ecosystem, packages, dev: given.some((word) => devFlag.test(word)) } : null;
  }
  return null;
}

/** None unless it is one command, with no variable, redirection or word that is filled in later. */
function wordsIfSimple(command: string): string[] {
  const { commands, errors } = parse(command);
  const [statement, ...others] = commands;
  if (!statement || others.length > 0 || errors?.length || statement.background) return [];
  const simple = statement.command;
  if (simple.type !== "Command" || simple.prefix.length > 0 || simple.suffix.some(({ type }) => type !== "Word"))
    return [];
  const words = wordsOf(simple, { folder: ".", scratchNames: new Set(), places: undefined, depth: 0 });
  return words.every(({ known }) => known) ? texts(words) : [];
}
