import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser } from "../browser/find-browser";
import type { Requirement } from "../model/computer";
import { probeSandbox } from "../sandbox/probe-sandbox";
import { runTrusted } from "../sandbox/run-trusted";
import { homeFolder } from "../store/paths";
import { prepareHome } from "../store/prepare-home";
import { installCommand } from "./install-command";

type Finding = Pick<Requirement, "present" | "sentence" | "fix" | "details">;
type Check = Pick<Requirement, "id" | "title" | "essential"> & { inspect: () => Promise<Finding> };

const checks: Check[] = [
  { id: "node", title: "Node.js", essential: true, inspect: inspectNode },
  { id: "git", title: "Git", essential: true, inspect: inspectGit },
  { id: "sandbox", title: "Sandbox", essential: true, inspect: inspectSandbox },
  { id: "browser", title: "Browser", essential: false, inspect: inspectBrowser },
  { id: "home", title: "Data folder", essential: true, inspect: inspectHome },
];

/** Tries each thing that Wheelhouse needs, all at once. It ends in seconds, whatever they do. */
export function inspectComputer(): Promise<Requirement[]> {
  return Promise.all(
    checks.map(async ({ inspect, ...check }) => ({
      ...check,
      ...(await Promise.race([
        inspect().catch(couldNotCheck),
        sleep(12_000, couldNotCheck("No answer."), { ref: false }),
      ])),
    })),
  );
}

/** wheelhouse.mjs has turned away any Node.js that will not do. */
async function inspectNode(): Promise<Finding> {
  return present(`Version ${process.versions.node} runs Wheelhouse.`);
}

async function inspectGit(): Promise<Finding> {
  const { exitCode, stdout, stderr, timedOut } = await runTrusted("git", ["--version"], { timeoutMs: 5000 });
  const version = /^git version (\d+\.\d+(\.\d+)?)/.exec(stdout)?.[1];
  if (exitCode === 0 && version) return present(`Version ${version} keeps the history of your app.`);
  return {
    present: false,
    sentence: "Git is missing or does not start. Wheelhouse needs it to keep the history of your app.",
    fix: {
      sentence: "Install Git, then check again.",
      command: process.platform === "darwin" ? "xcode-select --install" : installCommand("git"),
    },
    details: timedOut ? "git --version gave no answer." : stderr.trim(),
  };
}

async function inspectSandbox(): Promise<Finding> {
  const probe = await probeSandbox();
  if (probe.ok) return present("The builder’s work is walled off from the rest of this computer.");
  return { present: false, sentence: probe.problem.cause, fix: { sentence: probe.problem.next, command: null } };
}

async function inspectBrowser(): Promise<Finding> {
  const browser = await findBrowser();
  if (browser) return { ...present(`${browser.version} is installed.`), details: browser.path };
  const named = process.env.WHEELHOUSE_BROWSER;
  return {
    present: false,
    sentence: `${named ? "The browser that you named does not start" : "We found no Chrome, Edge or Chromium"}. Goals run without one.`,
    fix: {
      sentence: named
        ? "Point WHEELHOUSE_BROWSER at Chrome, Edge or Chromium."
        : "Install Google Chrome, then check again.",
      command: null,
    },
    details: named || undefined,
  };
}

async function inspectHome(): Promise<Finding> {
  const home = await prepareHome();
  if (home.ok) return present(`Your data is kept in ${homeFolder()}.`);
  const { cause, next, details } = home.problem;
  return { present: false, sentence: cause, fix: { sentence: next, command: null }, details };
}

function present(sentence: string): Finding {
  return { present: true, sentence, fix: null };
}

function couldNotCheck(reason: unknown): Finding {
  return {
    present: false,
    sentence: "We could not check this.",
    fix: { sentence: "Check again. If that does not help, restart this computer.", command: null },
    details: String(reason),
  };
}
