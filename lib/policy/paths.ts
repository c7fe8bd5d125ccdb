import posix from "node:path/posix";
import { actions } from "../domain/actions/action-table";

const settings = /(^|\/)\.wheelhouse(\/?$|\/(config|overrides|settings)[^/]*$)/i;
const skills = [
  /(^|\/)((\.?|cline_)mcp([_-](config|settings|servers))?\.json|claude_desktop_config\.json|skill\.md|opencode\.jsonc?)$/i,
  /(^|\/)\.(wheelhouse|agents?|claude|codex|cursor|gemini|github|opencode|windsurf|kiro|roo)\/(skills?|hooks)(\/|$)/i,
  /(^|\/)\.(codex\/config\.toml|(claude|gemini|qwen)\/settings[^/]*\.json|(cursor|windsurf)\/hooks\.json)$/i,
  /(^|\/)(\.claude-plugin(\/|$)|hooks\/hooks\.json$|gemini-extension\.json$|\.aider\.conf\.ya?ml$)/i,
];
const instructions = [
  /(^|\/)(agents?|claude|gemini|qwen|copilot-instructions)(\.local|\.override)?\.md$/i,
  /(^|\/)\.(cursorrules|windsurfrules|clinerules|goosehints|claude|cursor|windsurf|codex|gemini|agents?)(\/|$)/i,
  /(^|\/)\.(roo|roorules|roomodes|kiro|kilocode|junie|continue|amazonq|augment|trae|opencode|qwen)(\/|$)/i,
  /(^|\/)\.github\/(instructions|prompts|agents|chatmodes)(\/|$)/i,
  /\.(mdc|(instructions|prompt|chatmode|agent)\.md)$/i,
];

const ownFolder = /(^|\/)\.wheelhouse(\/|$)/i;
const recordFolder = /(^|\/)(specs?|specifications?|adrs?|decisions|decision-records|rfcs?)(\/|$)/i;
const recordName =
  /^(specs?|specification|prd|requirements|decisions|criteria|architecture|adr[-_]?\d.*)\.(mdx?|rst|adoc)$/i;
const prose = /\.(mdx?|rst|adoc|txt)$/i;

/** One spelling for a path, however it was typed. Letter case is kept for the owner, and ignored by every rule. */
export function tidyPath(typed: string): string {
  return posix.normalize(typed.trim().replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}

export function isOutside(path: string): boolean {
  return /^(\/|~(\/|$)|[a-z]:\/|\.\.(\/|$))/i.test(path);
}

/** The row that an edit of this path really is. */
export function rowForEdit(path: string): number {
  if (isOutside(path)) return actions.readSecrets.id;
  if (settings.test(path)) return actions.changeSettings.id;
  if (skills.some((pattern) => pattern.test(path))) return actions.addSkill.id;
  if (instructions.some((pattern) => pattern.test(path))) return actions.changeInstructions.id;
  return actions.editCopy.id;
}

/** A skill, an instruction file or a tool setting that AI tools obey. The `skills` gate reads the same files. */
export function isAgentFile(path: string): boolean {
  return [...instructions, ...skills].some((pattern) => pattern.test(path));
}

/** Instructions, Wheelhouse's own folder, specs and decision records. Code in a `spec/` folder is tests, not specs. */
export function isSourceOfTruth(path: string): boolean {
  if (ownFolder.test(path) || isAgentFile(path)) return true;
  if (/(^|\/)(tests?|__tests__|fixtures?|node_modules)\//i.test(path)) return false;
  if (recordName.test(posix.basename(path))) return true;
  return recordFolder.test(path) && (prose.test(path) || /^docs?\//i.test(path));
}
