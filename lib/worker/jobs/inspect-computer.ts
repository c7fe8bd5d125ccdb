import { findBrowser } from "../../browser/find-browser";
import type { Requirement } from "../../domain/computer";
import { installCommand } from "../../sandbox/install/install-command";
import { askVersion } from "../../sandbox/programs/ask-version";
import { findGit } from "../../sandbox/programs/find-git";
import { probeSandbox } from "../../sandbox/walls/probe-sandbox";
import { migrate } from "../../store/database/migrate";
import { homeFolder } from "../../store/paths";

/** For `git init --initial-branch`. */
const oldestGit = "2.28";

/** Tries each thing that Wheelhouse needs, all at once. Every trial has a time limit of seconds. */
export function inspectComputer(): Promise<Requirement[]> {
  return Promise.all([inspectNode(), inspectGit(), probeSandbox(), inspectBrowser(), inspectHome()]);
}

/** wheelhouse.mjs has turned away any Node.js that will not do. */
function inspectNode(): Requirement {
  const node = { id: "node", title: "Node.js", essential: true } as const;
  return { ...node, ...present(`Version ${process.versions.node} runs Wheelhouse.`) };
}

async function inspectGit(): Promise<Requirement> {
  const git = { id: "git", title: "Git", essential: true } as const;
  const answer = await askVersion(await findGit({ again: true }));
  const version = /^git version (\d+(\.\d+)+)/.exec(answer)?.[1];
  if (version && version.localeCompare(oldestGit, "en", { numeric: true }) >= 0) {
    return { ...git, ...present(`Version ${version} keeps the history of your app.`) };
  }
  if (version) {
    const sentence = `Version ${version} is too old to keep the history of your app.`;
    return { ...git, ...missing(sentence, `Install Git ${oldestGit} or newer, then check again.`) };
  }
  const sentence = "Git is missing or does not start. We need it to keep the history of your app.";
  const command = process.platform === "darwin" ? "xcode-select --install" : installCommand("git");
  return { ...git, ...missing(sentence, "Install Git, then check again.", command), details: answer };
}

async function inspectBrowser(): Promise<Requirement> {
  const browser = { id: "browser", title: "A browser for checks", essential: false } as const;
  const found = await findBrowser();
  if (found) return { ...browser, ...present(`${found.version} is installed.`), details: found.path };
  const named = process.env.WHEELHOUSE_BROWSER;
  if (named) {
    const fix = "Set WHEELHOUSE_BROWSER to the path of Chrome, Edge or Chromium.";
    return { ...browser, ...missing("The browser that you named does not start.", fix), details: named };
  }
  const sentence = "We found no Chrome, Edge or Chromium. We need one to check an app that has pages.";
  return { ...browser, ...missing(sentence, "Install Google Chrome, then check again.") };
}

async function inspectHome(): Promise<Requirement> {
  const home = { id: "home", title: "A place for your data", essential: true } as const;
  const opened = await migrate();
  if (opened.ok) return { ...home, ...present(`It is kept in ${homeFolder()}.`) };
  return { ...home, ...missing(opened.problem.cause, opened.problem.next), details: opened.problem.details };
}

type Finding = Pick<Requirement, "present" | "sentence" | "fix">;

function present(sentence: string): Finding {
  return { present: true, sentence, fix: null };
}

function missing(sentence: string, fix: string, command: string | null = null): Finding {
  return { present: false, sentence, fix: { sentence: fix, command } };
}
