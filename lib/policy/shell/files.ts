import posix from "node:path/posix";
import { actions } from "../../domain/actions/action-table";
import { isDataFile, isTestFile } from "../../domain/file-kinds";
import { named, reaches, rewrites } from "./effects";
import { type Location, locate } from "./locate";
import { literal } from "./options";
import type { Arg, Effect, ShellScope } from "./types";

const madeByTools = [
  /(^|\/)(node_modules|\.?venv|__pycache__|[^/]*\.egg-info|\.(pytest|mypy|ruff)_cache|\.(next|nuxt|turbo|cache|parcel-cache|svelte-kit|vite|output|tox|nyc_output))(\/|$)/i,
  /^((apps|packages)\/[^/]+\/|(client|server|web|frontend|backend)\/)?(dist|build|out|target|coverage|htmlcov|\.?te?mp|test-results|playwright-report)(\/|$)/i,
  /(\.(log|py[co]|tmp|bak|orig|tsbuildinfo)|(^|\/)\.(DS_Store|coverage|eslintcache))$/i,
];
const dataFolder = /^(data|storage|pgdata)(\/|$)|(^|\/)(data|db|database|uploads|backups?|media)$/i;
const history = /(^|\/)\.git(\/|$)/i;
const homeKeys =
  /(^|\/)(\.(ssh|aws|gnupg|azure|kube|netrc|git-credentials|pgpass|npmrc|pypirc|docker|claude|claude\.json|codex|gemini|password-store|wheelhouse)|\.config\/(gh|gcloud|op)|Library\/Keychains)(\/|$)|^\/etc\/(g?shadow|sudoers|ssh)|^\/proc\/[^/]+\/environ$/i;
const projectKeys =
  /^(\.env(\*|\..*)?|\.dev\.vars|\.netrc|id_(rsa|ed25519|ecdsa)|(secrets?|credentials?)\.(json|ya?ml|toml)|service[-_]?account.*\.json|.+\.(key|p12|pfx))$/i;

/** Keys that the owner keeps outside the project, and Wheelhouse's data: no program has a reason to be handed these. */
export function namesKeys(arg: Arg, scope: ShellScope): Effect[] {
  // As in `--key=~/.ssh/id_rsa` and `curl -d @~/.netrc`.
  const place = locate({ ...arg, text: arg.text.replace(/^[\w-]*=/, "").replace(/^(@|file:\/\/)/, "") }, scope);
  const isSecret = place.kind === "own-data" || (place.kind === "outside" && homeKeys.test(place.path));
  return isSecret ? [secretEffect(place)] : [];
}

/** For a file whose contents would be shown or copied. An app that loads its own `.env` is not that. */
export function reads(file: Arg, scope: ShellScope): Effect[] {
  const place = locate(file, scope);
  const name = posix.basename(place.path);
  const isKeyFile = projectKeys.test(name) && !/\.(example|sample|template|dist)$/i.test(name);
  if (isKeyFile && place.kind !== "scratch" && !isTestFile(posix.join(posix.dirname(place.path), "/")))
    return [secretEffect(place)];
  return socket(place) ?? namesKeys(file, scope);
}

export function writes(file: Arg, scope: ShellScope, { keepsContents = true } = {}): Effect[] {
  if (/^[<>]\(/.test(file.text) && !file.known) return [];
  const place = locate(file, scope);
  const { kind, path } = place;
  if (kind === "scratch" || (kind === "project" && isMadeByTools(path))) return [];
  if (kind !== "project") return socket(place) ?? [outsideEffect(place)];
  if (history.test(path)) return [rewrites];
  const edit = { actionId: actions.editCopy.id, path, effect: `It would change the file ${named(path)}.` };
  const wipes = !keepsContents && isDataFile(posix.basename(path)) && !isTestFile(path);
  return wipes ? [edit, loses(`It would write over the data in ${named(path)}.`)] : [edit];
}

export function deletes(file: Arg, scope: ShellScope, { recursive = false } = {}): Effect[] {
  const place = locate(file, scope);
  // `src/*` is as good as `src`.
  const path = place.path.replace(/(^|\/)(\.?\*+|\*\.\*)(\/\*+)*$/, "") || (place.path.startsWith("/") ? "/" : ".");
  const isFolder = path !== place.path || (recursive && !/[^/]\.[\w*]+$/.test(path));
  if (place.kind === "scratch" || file.text === "") return [];
  if (place.kind === "own-data") return [outsideEffect(place)];
  if (place.kind === "outside") return [loses(`It would delete files outside your app: ${named(file.text)}.`)];
  if (history.test(path)) return [rewrites];
  if (isMadeByTools(path)) return [];
  if (path === ".") return [loses("It would delete all of your app's files.")];
  if (!file.known && (isFolder || file.many)) return [loses("It would delete files that are named only once it runs.")];

  const effect = `It would delete ${isFolder ? "the folder" : /[*?]/.test(path) ? "each file like" : "the file"} ${named(path)}.`;
  const edit = { actionId: actions.editCopy.id, path, effect };
  const isData = (isDataFile(path) || dataFolder.test(path)) && !isTestFile(path);
  // Parsing cannot count files, so a whole top folder, or a search by pattern, is taken to be most of them.
  const isMost = (isFolder && !path.includes("/")) || (file.many === true && /[*?]/.test(path));
  return isData || isMost ? [loses(effect), edit] : [edit];
}

function isMadeByTools(path: string): boolean {
  return !/(^|\/)\.env/i.test(path) && madeByTools.some((pattern) => pattern.test(path));
}

function loses(effect: string): Effect {
  return { actionId: actions.deleteData.id, effect };
}

/** Bash opens a connection for `/dev/tcp/HOST/PORT`. */
function socket({ path }: Location): Effect[] | null {
  const host = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1];
  return host ? reaches(literal(host)) : null;
}

function secretEffect({ kind, path }: Location): Effect {
  const what = kind === "own-data" ? "Wheelhouse's own data" : `${named(path)}, where secret keys are kept`;
  return { actionId: actions.readSecrets.id, effect: `It would open ${what}.` };
}

function outsideEffect({ path }: Location): Effect {
  return { actionId: actions.readSecrets.id, effect: `It would change ${named(path)}, which is outside your app.` };
}
