import { fail, ok } from "../../domain/problem";
import { emptySpec } from "../../domain/projects/app-spec";
import type { ProcessResult } from "../../sandbox/types";
import { workingCopyAt } from "../../store/home/copy-folders";
import type { Checkout, CheckoutHooks, CheckoutOrder } from "../checkout";
import { filesInMemory } from "./files-in-memory";
import { historyInMemory } from "./history-in-memory";
import { copyPaths, differingPaths, type FileMap, type StoredVersions } from "./stored-versions";

/** What a checkout leaves for the next one that is opened at the same place. `head` is null while it is not laid out. */
export type CopyInMemory = { head: string | null; files: FileMap; staged: FileMap };

export type AppInMemory = {
  stored: StoredVersions;
  /** By their roots. */
  copies: Map<string, CopyInMemory>;
  /** Stands in for the sandbox. It may change `files`. */
  runCommand: (command: string | string[], files: FileMap, signal?: AbortSignal) => Promise<ProcessResult>;
};

const nothingToStart = fail("An app in memory has no pages.", "Use a checkout on this computer.");

/** For the engine's tests: an app of text files, with no packages, services, pages or commands of its own. */
export function checkoutInMemory(app: AppInMemory, order: CheckoutOrder, { signal }: CheckoutHooks = {}): Checkout {
  const { stored, copies } = app;
  const { folder, scratch } = workingCopyAt(order.root);
  const { ownFiles = [] } = order;
  const copy = copies.get(order.root) ?? { head: null, files: new Map(), staged: new Map() };
  copies.set(order.root, copy);

  const head = (): string => {
    if (copy.head === null) throw new Error(`No copy is laid out at ${order.root}`);
    return copy.head;
  };
  const reset = async (commit: string, tree = commit): Promise<void> => {
    Object.assign(copy, { head: commit, files: stored.filesAt(tree), staged: stored.filesAt(tree) });
  };
  const revertFiles = async (paths: string[]): Promise<string> =>
    stored.storeTree(copyPaths(copy.staged, stored.filesAt(head()), paths));
  const nothing = async (): Promise<void> => undefined;

  return {
    folder,
    scratch,
    confined: order.confined,
    files: filesInMemory(folder, copy),
    history: historyInMemory(stored, head),

    create: async ({ commit }) => (commit ? ok(await reset(commit)) : nothingToStart),
    reopen: async () => copy.head !== null,
    reset,
    snapshot() {
      copy.staged = new Map(copy.files);
      return revertFiles(ownFiles);
    },
    async restoreTracked(tree) {
      const wanted = stored.filesAt(tree);
      copyPaths(copy.files, wanted, [...copy.staged.keys(), ...wanted.keys()]);
      copy.staged = wanted;
    },
    revertFiles,
    async replay(commits, tip) {
      const replayed = replayOnto(stored, commits, tip);
      await reset(replayed ? (replayed[commits.head] ?? tip) : commits.head);
      return replayed;
    },
    ignoreLeftovers: nothing,
    ignoreLeftoversOf: nothing,
    async writeOwnFile(file, content) {
      if (copy.head !== null && ownFiles.includes(file)) copy.files.set(file, content);
    },

    detectSpec: async () => emptySpec,
    spec: async () => emptySpec,
    allowHosts: nothing,
    registryHosts: async () => [],
    install: async () => ok(),
    isInstalled: async () => true,
    scrub: nothing,
    prepareData: async () => ok({ notes: [] }),
    trySample: async () => [],

    run: ({ command }) => app.runCommand(command, copy.files, signal),
    runCommands: async () => [],
    async runCheck(command) {
      const { ending, exitCode, output } = await app.runCommand(command, copy.files, signal);
      if (ending !== "exited") return { outcome: "could-not-check", excerpt: output };
      return exitCode === 0 ? { outcome: "green", excerpt: "" } : { outcome: "red", excerpt: output };
    },

    visit: async () => nothingToStart,
    askAsOthers: async () => nothingToStart,
    start: async () => nothingToStart,
    previewEntries: async () => undefined,
    ended: async () => nothingToStart.problem.cause,
    stop: async () => "",
    upset: async () => null,
    close: nothing,
    async remove() {
      Object.assign(copy, { head: null, files: new Map(), staged: new Map() });
    },
  };
}

/** Unlike git, it takes any two changes to one file for a clash. */
function replayOnto(
  stored: StoredVersions,
  { base, head }: { base: string; head: string },
  tip: string,
): Record<string, string> | null {
  const commits = stored.ancestry(head);
  const replayed: Record<string, string> = {};
  let parent = base;
  for (const commit of commits.slice(0, commits.indexOf(base)).reverse()) {
    const onto = replayed[parent] ?? tip;
    const [was, is, theirs] = [stored.filesAt(parent), stored.filesAt(commit), stored.filesAt(onto)];
    const changed = differingPaths(was, is);
    if (changed.some((file) => ![was.get(file), is.get(file)].includes(theirs.get(file)))) return null;
    replayed[commit] = stored.storeCommit(stored.storeTree(copyPaths(theirs, is, changed)), onto, commit);
    parent = commit;
  }
  return replayed;
}
