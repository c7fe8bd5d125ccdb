import path from "node:path";
import { readSteps } from "../../../browser/grammar/read-steps";
import { isDatabase } from "../../../checkout/services/known";
import { readManifest } from "../../../checkout/stacks/node/manifest";
import { findPackageManager } from "../../../checkout/stacks/node/package-manager";
import { inFolder, isBelow, type ProjectFiles, readAll, shellWord } from "../../../checkout/stacks/project-files";
import { makeEnvironment } from "../../../checkout/stacks/python/install";
import { actions } from "../../../domain/actions/action-table";
import type { AppSettings } from "../../../domain/projects/app-settings";
import type { AppSpec } from "../../../domain/projects/app-spec";
import type { SetUp } from "../../../domain/projects/set-up";
import type { Policy } from "../../../policy/policy";
import { classifyShell } from "../../../policy/shell/classify-shell";
import type { SetUpAnswer } from "./answer";
import { withPasswordHashes } from "./password-hashes";
import { whyNotSetting } from "./vet-settings";
import { whyNotSql } from "./vet-sql";
import { whyNotStart } from "./vet-start";

/** `detected` is the spec with no set-up. */
export type Grounds = { files: ProjectFiles; detected: AppSpec; appSettings: AppSettings; policy: Policy };

type Start = SetUpAnswer["starts"][number];

const packageList = /^package\.json$|^([\w-]+\/)*[\w.-]*(req|dep|packages)[\w./-]*\.(txt|in|pip)$/i;

/** A model's proposal as a set-up that is safe to try, or all that is wrong with it. */
export async function vetProposal(given: SetUpAnswer, grounds: Grounds): Promise<SetUp | string[]> {
  const tidy = <Each extends { folder: string }>(each: Each): Each => ({
    ...each,
    folder: path.posix.normalize(each.folder).replace(/^\.\/?$|(?<=.)\/$/, ""),
  });
  const starts = given.starts
    .map(tidy)
    .map((start) => ({ ...start, shows_pages: start.shows_pages || given.starts.length === 1 }));
  const [tablesCommand, sampleCommand] = [given.tables_command, given.sample_command].map((each) => each && tidy(each));
  const faults = [
    ...[...starts, tablesCommand, sampleCommand].map((each) => each && whyNotCommand(each, grounds)),
    ...(await Promise.all(starts.map((start) => whyNotPart(start, grounds)))),
    starts.length > 0 &&
      starts.filter((start) => start.shows_pages).length !== 1 &&
      "Exactly one start has shows_pages.",
    ...given.settings.map(({ name, value }) => whyNotSetting(name, value)),
    await whyNotData(given, grounds),
    ...readSteps(given.sign_in_steps, { mustCheck: false }).faults.map(
      ({ step, sentence }) => `Sign-in step ${step}: ${sentence}`,
    ),
  ].flatMap((fault) => fault || []);
  if (faults.length > 0) return faults;

  return {
    starts: await Promise.all(starts.map((start) => toStart(start, grounds))),
    service: given.service ?? null,
    settings: Object.fromEntries(given.settings.map(({ name, value }) => [name, value])),
    tables: {
      sqlBefore: given.sql_before,
      skippedFiles: given.skip_migrations,
      command: tablesCommand ?? null,
      sqlAfter: given.sql_after,
    },
    sample: {
      accounts: given.accounts.map(({ username, ...account }) => ({ ...account, ...(username && { username }) })),
      sql: await withPasswordHashes(given.sample_sql),
      ...(sampleCommand && { command: sampleCommand }),
      ...(given.sign_in_steps.length > 0 && { signInSteps: given.sign_in_steps }),
    },
  };
}

function whyNotCommand(
  { folder, command }: Pick<Start, "folder" | "command">,
  { files, policy }: Grounds,
): string | null {
  if (!files.paths.some((file) => isBelow(folder, file))) return `${folder} is no folder of the app.`;
  const {
    class: actionClass,
    trace,
    parts,
  } = classifyShell(`cd ${shellWord(`./${folder}`)} && ${command || ":"}`, "set-up", policy);
  if (parts.some(({ request }) => request.actionId === actions.addPackage.id || request.host !== undefined))
    return `\`${command}\` may not fetch or install anything. Name a list of packages in packages_from.`;
  return actionClass === "A" ? null : `\`${command}\` would need the owner's say. ${trace.join(" ")}`;
}

async function whyNotPart(start: Start, { files, detected, appSettings }: Grounds): Promise<string | null> {
  const { folder, command, packages_from: list } = start;
  const own = inFolder(files, folder);
  if (appSettings.start) return "The owner typed the start command, and it stands. Leave starts empty.";
  if (list && !(packageList.test(list) && own.has(list)))
    return `${list} is not a package.json or a requirements file in ${folder || "the top folder"}.`;
  const found = detected.parts.flatMap((part) => (part.folder === folder && part.start) || []);
  if (!command)
    return found.length > 0 ? null : `No start was detected in ${folder || "the top folder"}. Give its command.`;
  if (found.some((each) => "command" in each && each.command === command)) return null;
  const hasServerCode = detected.parts.some((part) => part.language !== "html" && (part.start || part.hasPages));
  return whyNotStart(command, own, hasServerCode);
}

async function whyNotData(given: SetUpAnswer, { files, detected, appSettings }: Grounds): Promise<string | null> {
  const written = [given.sql_before, given.sql_after, given.sample_sql];
  const needsService = written.some(Boolean) || given.tables_command || given.skip_migrations.length > 0;
  if (appSettings.usesLiveServices && (needsService || given.service || given.accounts.length > 0))
    return "The owner chose that copies use the live services, so there is no stand-in to fill.";
  if (needsService && !given.service && !detected.services.some(isDatabase))
    return "SQL and tables_command need a service. For data in a file, such as SQLite, use sample_command.";
  const migrations = detected.services.flatMap(({ tables }) =>
    tables.flatMap((step) => ("files" in step ? step.files : [])),
  );
  const unknown = given.skip_migrations.find((file) => !migrations.includes(file));
  if (unknown) return `${unknown} is not one of the migrations that the brief lists.`;
  const kept = migrations.filter((file) => !given.skip_migrations.includes(file));
  return whyNotSql(written, { skipped: await readAll(files, given.skip_migrations), kept: await readAll(files, kept) });
}

/** The install command is ours, so that it can only install what the app's own list names. */
async function toStart(start: Start, { files, detected }: Grounds): Promise<SetUp["starts"][number]> {
  const { folder, command, port = null, shows_pages: hasPages, packages_from: list } = start;
  const isPython = list
    ? list !== "package.json"
    : /\b(python[\d.]*|flask|\w+corn|daphne|streamlit|fastapi)\b/.test(command);
  const language = isPython
    ? "python"
    : list || /\b(node|npm|pnpm|yarn|bun|tsx|npx)\b/.test(command)
      ? "node"
      : "unknown";
  const part = { folder, command: command || null, language, port, hasPages } as const;
  if (list && isPython) return { ...part, install: `${makeEnvironment} && pip install -r ${shellWord(list)}` };
  const isInstalled = detected.parts.some((each) => each.folder === folder && each.language === "node");
  if (!list || isInstalled) return { ...part, install: null };
  const own = inFolder(files, folder);
  const { fetch, install } = await findPackageManager(own, readManifest(await own.read(list)));
  return { ...part, install: [fetch ?? [], install].flat().join(" && ") };
}
