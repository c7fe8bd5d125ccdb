import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import type { BackedUpApp, BackupAccount } from "../../domain/backup";
import { inHome } from "../../store/paths";
import { quoted } from "../../wording/count";
import { packWholeHistory } from "./gather-history";
import { blackOut, encodingOf, isKeyFile, isStoredData, keysIn, largestSearchedBytes } from "./spot-keys";
import { walkApp } from "./walk-app";

/** `asTheyAre` are read from the home. What had to be changed or held still lies in `staging`, at the same path. */
export type Gathering = { staging: string; asTheyAre: string[]; account: BackupAccount };

/** Takes all of an app in the home but its keys. `top` is its folder, from the top of the home. */
export async function gatherApp(gathering: Gathering, app: BackedUpApp, top: string): Promise<void> {
  const { asTheyAre, account } = gathering;
  const withhold = (file: string, what: string): void => {
    const page = app.id && `/projects/${app.id}/settings`;
    account.withheld.push({ app, what, place: { file: `${top}/${file}` }, page });
  };
  for await (const { file, kind } of walkApp(inHome(top))) {
    const name = `${top}/${file}`;
    if (kind === "repository") await gatherRepository(gathering, app, name, file === ".git");
    else if ((kind === "uncommitted" || kind === "link") && isKeyFile(file)) withhold(file, `the file ${quoted(file)}`);
    else if (kind !== "uncommitted") asTheyAre.push(name);
    else if ((await stat(inHome(name))).size > largestSearchedBytes.onDisk) {
      asTheyAre.push(name);
      if (isStoredData(path.basename(file))) account.heldKeys.push({ app: app.name, in: "unsearched", file });
    } else {
      const read = await readText(name);
      const keys = read ? keysIn(file, read.text) : [];
      if (read && keys.length > 0 && !isStoredData(file)) {
        await stage(gathering, name, Buffer.from(blackOut(read.text, keys), read.encoding));
        withhold(file, `a key inside ${quoted(file)}`);
      } else {
        asTheyAre.push(name);
        if (keys.length > 0) account.heldKeys.push({ app: app.name, in: "data", file });
      }
    }
  }
}

/** Its names are copied before its objects are packed, so that none leads to nothing while work goes on. */
async function gatherRepository(gathering: Gathering, app: BackedUpApp, top: string, isOwn: boolean): Promise<void> {
  const { staging, asTheyAre, account } = gathering;
  const take = async (name: string, skipped: string[] = []): Promise<void> => {
    await mkdir(path.join(staging, name), { recursive: true });
    for (const entry of await readdir(inHome(name), { withFileTypes: true })) {
      const inner = `${name}/${entry.name}`;
      if (skipped.includes(entry.name) || entry.name.endsWith(".lock")) continue;
      if (entry.isDirectory()) await take(inner);
      else if (/\/objects\//.test(inner.slice(top.length)) || !entry.isFile()) asTheyAre.push(inner);
      else await stageWithoutSignIns(gathering, app, inner);
    }
  };
  await take(top, ["objects", "worktrees"]);
  const objects = path.join(staging, top, "objects");
  await mkdir(objects);
  try {
    const files = await packWholeHistory(inHome(path.dirname(top)), isOwn ? app.id : null, objects);
    account.heldKeys.push(...files.map((file) => ({ app: app.name, in: "history" as const, file })));
  } catch {
    // A history that git cannot walk is the more worth keeping as it lies.
    await rm(objects, { recursive: true });
    if (existsSync(inHome(top, "objects"))) await take(`${top}/objects`);
    account.heldKeys.push({ app: app.name, in: "unsearched", file: ".git" });
  }
}

/** Git keeps a token in a remote's address or in a header, and repeats the address in its logs. */
async function stageWithoutSignIns(gathering: Gathering, app: BackedUpApp, name: string): Promise<void> {
  const text = await readFile(inHome(name), "latin1").catch((error: NodeJS.ErrnoException) => {
    // A goal that ends meanwhile takes its branch away.
    if (error.code !== "ENOENT") throw error;
  });
  if (text === undefined) return;
  let kept = text.includes("\0") ? text : text.replace(/(https?:\/\/)[^\s/"]+@/gi, "$1");
  if (/\/config(\.worktree)?$/.test(name)) {
    kept = kept.replace(/^\s*extraheader\s*=.*\n/gim, "");
    kept = blackOut(kept, keysIn("config", kept));
    const place = { file: name };
    if (kept !== text)
      gathering.account.withheld.push({ app, what: "the sign-in in its Git settings", place, page: null });
  }
  await stage(gathering, name, Buffer.from(kept, "latin1"));
}

async function readText(name: string): Promise<{ text: string; encoding: BufferEncoding } | null> {
  const bytes = await readFile(inHome(name));
  const encoding = encodingOf(name, bytes);
  return encoding && { text: bytes.toString(encoding), encoding };
}

async function stage({ staging }: Gathering, name: string, bytes: Buffer): Promise<void> {
  const mode = (await stat(inHome(name)).catch(() => null))?.mode;
  await mkdir(path.dirname(path.join(staging, name)), { recursive: true });
  await writeFile(path.join(staging, name), bytes, { mode });
}
