import { existsSync } from "node:fs";
import { rm, statfs, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { homeFolder, inHome } from "../paths";

export const leastRoomBytes = 100_000_000;
const reserveBytes = 4_000_000;

/**
 * A folder that the work writes to and whose disk is all but full. While there is room, a little of it is held back; it is given
 * up here, so that the stop itself can still be saved.
 */
export async function findFullDisk(projectFolder: string): Promise<string | null> {
  const reserve = inHome("reserve");
  for (const folder of [homeFolder(), projectFolder, tmpdir()]) {
    const disk = await statfs(folder).catch(() => null);
    // Some network drives report no size at all.
    if (!disk || disk.blocks === 0 || disk.bavail * disk.bsize >= leastRoomBytes) continue;
    await rm(reserve, { force: true });
    return folder;
  }
  if (!existsSync(reserve)) await writeFile(reserve, Buffer.alloc(reserveBytes));
  return null;
}
