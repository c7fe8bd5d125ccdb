import { existsSync } from "node:fs";
import path from "node:path";
import type { BackupAccount, BackupCell, Withheld } from "../../domain/backup";
import type { Project } from "../../domain/projects/project";
import { findKeys } from "../../domain/secrets/find-keys";
import { findSecrets } from "../../domain/secrets/find-secrets";
import { looksStrong } from "../../domain/secrets/looks";
import { redactedMark } from "../../domain/secrets/redact";
import { rewriteTexts, type StoredText } from "../../store/database/database-file";
import { keyFile } from "../../store/home/keys";
import { channels, githubKeys, publishSecrets, webhookSecrets } from "../../store/home/secrets";
import { homeFolder } from "../../store/paths";
import { connectedBuilder } from "../../store/settings";
import { quoted } from "../../wording/count";
import { blackOut, isSecretSetting } from "./spot-keys";

/** The columns that hold what the owner typed, just as they typed it. `page` is under the project's own. */
const typedColumns: Record<string, { what: string; page?: string }> = {
  "Project.appSettings": { what: "a key in the commands that start the app", page: "settings" },
  "Project.commands": { what: "a key in the commands that check the app", page: "settings" },
  "Project.live": { what: "a key in how the app is published or watched", page: "live/settings" },
  "Goal.text": { what: "a key in the words of a goal" },
  "Goal.hints": { what: "a key in a hint" },
  "Goal.builder": { what: "a key in the command of an agent" },
  "Release.plan": { what: "a key in the record of a release" },
};

/** The log is a chain that no edit survives, and a check depends on its every letter. */
const mustStayWhole = /^(AuditRow|AppPromise|Criterion)\./;

/** Takes the secrets out of a copy of the database. Those that cannot come out are put in the account too. */
export async function withholdSecrets(file: string, projects: Project[], account: BackupAccount): Promise<void> {
  const taken = new Set<string>();
  const takeOut = (stored: StoredText): string => {
    const { table, id, column } = stored;
    const typed = typedColumns[`${table}.${column}`];
    if (!typed || id === null) return stored.text;
    const project = table === "Project" ? projects.find((each) => each.id === id) : undefined;
    const withhold = (what: string, at: BackupCell["at"], values: string[]): void => {
      const page = typed.page ? `/projects/${id}/${typed.page}` : null;
      account.withheld.push({
        app: project ? { id, name: project.name } : null,
        what,
        place: { table, id, column, at },
        page,
      });
      for (const value of values) if (value.length >= 10) taken.add(value);
    };
    return mapStrings(stored, (text, at) => {
      const [part, name = ""] = column === "appSettings" ? at : [];
      const isSetting = part === "variables" && isSecretSetting(name, text);
      if (isSetting || (part === "account" && name === "password" && text)) {
        const what = isSetting ? `the test setting ${quoted(name)}` : "the password of the test account";
        withhold(what, at, looksStrong(text) ? [text] : []);
        return isSetting ? undefined : "";
      }
      const keys = findSecrets(text).filter(({ certainty }) => certainty === "certain" || certainty === "likely");
      const values = keys.map(({ start, end }) => text.slice(start, end));
      if (keys.length > 0) withhold(typed.what, at, values);
      return blackOut(text, keys);
    });
  };
  await rewriteTexts(file, takeOut, ["Project", "Goal", "Release"]);

  // Other records repeat what was typed.
  const holding = new Set<string>();
  await rewriteTexts(file, (stored) => {
    const repeated = [...taken].filter((value) => stored.text.includes(JSON.stringify(value).slice(1, -1)));
    const mayChange = repeated.length > 0 && !mustStayWhole.test(`${stored.table}.${stored.column}`);
    const without = (text: string): string =>
      repeated.reduce((rest, value) => rest.replaceAll(value, redactedMark), text);
    const text = mayChange ? mapStrings(stored, without) : stored.text;
    if ((repeated.length > 0 && !mayChange) || findKeys(text).some(({ certainty }) => certainty === "certain"))
      holding.add(`${stored.table}.${stored.column}`);
    return text;
  });
  account.heldKeys.push(...[...holding].map((place) => ({ app: null, in: "records" as const, file: place })));
}

/** Each string in a column, with the way to it. Undefined takes it away. A text with no change stays as it was written. */
function mapStrings({ text }: StoredText, change: (text: string, at: string[]) => string | undefined): string {
  const visit = (value: unknown, at: string[]): unknown => {
    if (typeof value === "string") return change(value, at);
    if (Array.isArray(value)) return value.map((each, index) => visit(each, [...at, String(index)]));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, visit(each, [...at, key])]));
  };
  const parsed = parseStructure(text);
  if (!parsed) return change(text, []) ?? "";
  const changed = JSON.stringify(visit(parsed, []));
  return changed === JSON.stringify(parsed) ? text : changed;
}

function parseStructure(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

/** Those in `keys/`, none of which is ever in a backup. */
export async function listKeptKeys(projects: Project[]): Promise<Withheld[]> {
  const kept = (file: string, what: string, page: string | null, app: Withheld["app"] = null): Withheld[] =>
    existsSync(file) ? [{ app, what, page, place: { file: path.relative(homeFolder(), file) } }] : [];
  const builder = await connectedBuilder();
  return [
    // Settings itself says whether the builder has what it needs.
    ...(builder ? kept(keyFile(builder, "saved"), "the builder's key", null) : []),
    ...kept(channels.fileOf("slack"), "the address for notices in Slack", "/settings#notices"),
    ...kept(channels.fileOf("email"), "the sign-in for notices by email", "/settings#notices"),
    ...projects.flatMap(({ id, name }) => [
      ...kept(publishSecrets.fileOf(id), "the keys for publishing", `/projects/${id}/live/settings`, { id, name }),
      ...kept(webhookSecrets.fileOf(id), "the key of the webhook", `/projects/${id}/live/settings`, { id, name }),
      ...kept(githubKeys.fileOf(id), "the key for GitHub", `/projects/${id}`, { id, name }),
    ]),
  ];
}
