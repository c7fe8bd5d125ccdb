import { isOwnAddress } from "../../settings/address-names";
import { appSources } from "../app-sources";
import type { Draft } from "../draft";
import { envFileNames, isEnvExample, readEnvFile } from "../env-files";
import { readAll } from "../project-files";

const localAddress = /\b(?:https?|wss?):\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0):(\d{4,5})\b/g;
/** Supabase's, Ollama's and a test inbox's. */
const notAParts = [54321, 54323, 11434, 8025];

type Clues = { own: number; calls: number[]; readsOwnAddress: boolean };

/** Gives each part that runs the port that the others expect it on. A part on its own keeps none that it does not need. */
export async function assignPorts(drafts: Draft[]): Promise<Draft[]> {
  const running = drafts.filter(({ start }) => start && start.kind !== "files");
  const shown = drafts.filter(({ start }) => start);
  const clues = new Map(await Promise.all(shown.map(async (draft) => [draft, await cluesIn(draft)] as const)));
  const ports = new Map<Draft, number>();
  const give = (draft: Draft, candidates: (number | null | undefined)[]): void => {
    const port = candidates.find((each) => each && ![...ports.values()].includes(each));
    if (port && !ports.has(draft)) ports.set(draft, port);
  };
  const fixedPort = ({ start }: Draft): number | null => (start && start.kind !== "files" ? start.port : null);
  const ownPort = (draft: Draft): number => clues.get(draft)?.own ?? 0;
  const calledByOthers = (draft: Draft): number[] =>
    shown.flatMap((other) => (other === draft ? [] : (clues.get(other)?.calls ?? [])));

  for (const draft of running) give(draft, [fixedPort(draft)]);
  const movable = running.filter((draft) => fixedPort(draft) === null);
  if (shown.length === 1) {
    for (const draft of movable) {
      const { calls = [], readsOwnAddress } = clues.get(draft) ?? {};
      if (readsOwnAddress || calls.includes(ownPort(draft))) give(draft, [ownPort(draft)]);
    }
  } else {
    // A site's call to a server matters more than a server's list of the sites that it lets in.
    const serversFirst = movable.toSorted((a, b) => Number(a.hasPages) - Number(b.hasPages));
    for (const draft of serversFirst)
      give(
        draft,
        calledByOthers(draft).filter((port) => port === ownPort(draft) && !isSitesOwn(draft, port)),
      );
    for (const draft of serversFirst) {
      const unclaimed = calledByOthers(draft).filter((port) => !running.some((other) => ownPort(other) === port));
      const isOwnKept = draft.hasPages || !isSitesOwn(draft, ownPort(draft));
      const spare = running.map((_, index) => 4100 + index);
      give(draft, [...(draft.hasPages ? [] : unclaimed), isOwnKept ? ownPort(draft) : null, ...unclaimed, ...spare]);
    }
  }
  function isSitesOwn(server: Draft, port: number): boolean {
    return !server.hasPages && running.some((other) => other.hasPages && ownPort(other) === port);
  }
  return drafts.map((draft) =>
    draft.start && draft.start.kind !== "files"
      ? { ...draft, start: { ...draft.start, port: ports.get(draft) ?? null } }
      : draft,
  );
}

async function cluesIn({ files, usualPort = 3000, start }: Draft): Promise<Clues> {
  const envFiles = [...envFileNames.toReversed().filter(files.has), ...files.paths.filter(isEnvExample)];
  const values = (await Promise.all(envFiles.map((file) => readEnvFile(files, file)))).flat();
  const texts = [
    ...(await readAll(files, ["package.json", "proxy.conf.json"])),
    ...values.map((pair) => pair.join("=")),
  ];
  const text = [...texts, ...(await appSources(files)).map((source) => source.text)].join("\n");
  const set = start?.kind === "server" ? Number(values.find(([name]) => name === "PORT")?.[1]) : 0;
  return {
    own: set > 0 && set < 65_536 ? set : usualPort,
    calls: [...text.matchAll(localAddress)]
      .map(([, port]) => Number(port))
      .filter((port) => port < 65_536 && !notAParts.includes(port)),
    readsOwnAddress:
      /next-auth/.test(texts[0] ?? "") || (text.match(/\b[A-Z][A-Z_]{2,60}\b/g) ?? []).some(isOwnAddress),
  };
}
