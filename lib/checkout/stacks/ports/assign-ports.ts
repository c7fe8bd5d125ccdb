import { isOwnAddress } from "../../settings/address-names";
import { appSources } from "../app-sources";
import type { DraftPart } from "../draft";
import { envFileNames, isEnvExample, readEnvFile } from "../env-files";
import { readAll } from "../project-files";

const localAddress = /\b(?:https?|wss?):\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0):(\d{4,5})\b/g;
/** Supabase's, Ollama's and a test inbox's. */
const notAParts = [54321, 54323, 11434, 8025];

const firstSpare = 4100;

/** `own` is the port that a part has for its maker, and `calls` are those that its files name. */
type Clues = { draft: DraftPart; fixed: number | null; own: number; calls: number[]; readsOwnAddress: boolean };

/** Gives each part that runs the port that the others expect it on. A part on its own keeps none that it does not need. */
export async function assignPorts(drafts: DraftPart[]): Promise<DraftPart[]> {
  const shown = await Promise.all(drafts.filter(({ start }) => start).map(cluesIn));
  const running = shown.filter(({ draft }) => draft.start?.kind !== "files");
  const ports = new Map<DraftPart, number>();
  const give = ({ draft }: Clues, candidates: (number | null)[]): void => {
    const port = candidates.find((each) => each && ![...ports.values()].includes(each));
    if (port && !ports.has(draft)) ports.set(draft, port);
  };
  for (const each of running) give(each, [each.fixed]);
  const movable = running.filter(({ draft, fixed }) => fixed === null || draft.whenMoved);

  if (shown.length === 1) {
    for (const each of movable) if (each.readsOwnAddress || each.calls.includes(each.own)) give(each, [each.own]);
  } else {
    const calledByOthers = (part: Clues): number[] => shown.flatMap((other) => (other === part ? [] : other.calls));
    // Where a site and a server have the same usual port, the site keeps it.
    const usual = ({ draft, own }: Clues): number | null =>
      !draft.hasPages && running.some((other) => other.draft.hasPages && other.own === own) ? null : own;
    const spare = running.map((_, index) => firstSpare + index);
    for (const each of movable) if (calledByOthers(each).includes(each.own)) give(each, [usual(each)]);
    // A site's call to a server matters more than a server's list of the sites that it lets in.
    for (const each of movable.toSorted((a, b) => Number(a.draft.hasPages) - Number(b.draft.hasPages))) {
      const unclaimed = calledByOthers(each).filter((port) => !running.some(({ own }) => own === port));
      give(each, [...(each.draft.hasPages ? [] : unclaimed), usual(each), ...unclaimed, ...spare]);
    }
  }
  return drafts.map((draft) => {
    const { start, whenMoved } = draft;
    if (!start || start.kind === "files") return draft;
    const port = ports.get(draft) ?? null;
    const command = whenMoved && start.port !== null && port !== start.port ? whenMoved : start.command;
    return { ...draft, start: { ...start, command, port } };
  });
}

async function cluesIn(draft: DraftPart): Promise<Clues> {
  const { files, usualPort = 3000, start } = draft;
  const fixed = start && start.kind !== "files" ? start.port : null;
  const envFiles = [...envFileNames.toReversed().filter(files.has), ...files.paths.filter(isEnvExample)];
  const values = (await Promise.all(envFiles.map((file) => readEnvFile(files, file)))).flat();
  const texts = [
    ...(await readAll(files, ["package.json", "proxy.conf.json"])),
    ...values.map((pair) => pair.join("=")),
  ];
  const text = [...texts, ...(await appSources(files)).map((source) => source.text)].join("\n");
  const set = start?.kind === "server" ? Number(values.find(([name]) => name === "PORT")?.[1]) : 0;
  return {
    draft,
    fixed,
    own: fixed ?? (set > 0 && set < 65_536 ? set : usualPort),
    calls: [...text.matchAll(localAddress)]
      .map(([, port]) => Number(port))
      .filter((port) => port < 65_536 && !notAParts.includes(port)),
    readsOwnAddress:
      /next-auth/.test(texts[0] ?? "") || (text.match(/\b[A-Z][A-Z_]{2,60}\b/g) ?? []).some(isOwnAddress),
  };
}
