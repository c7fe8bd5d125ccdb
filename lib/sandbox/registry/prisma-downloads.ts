import { readFile } from "node:fs/promises";
import { isOffline } from "../is-offline";

const makersHost = "https://binaries.prisma.sh";

/** Prisma's engines are in no package: it downloads them as it is installed, from its maker or the user's mirror. */
export async function prismaDownloads(files: string[]): Promise<{ addresses: string[]; env: Record<string, string> }> {
  const none = { addresses: [], env: {} };
  if (isOffline()) return none;
  for (const file of files.filter((each) => each.endsWith("/package.json"))) {
    if (!/"(prisma|@prisma\/client)"\s*:\s*"/.test(await readFile(file, "utf8").catch(() => ""))) continue;
    const given = process.env.PRISMA_ENGINES_MIRROR ?? "";
    const { origin, pathname } = new URL(/^https?:/.test(given) && URL.canParse(given) ? given : makersHost);
    const address = origin + pathname.replace(/\/$/, "");
    return { addresses: [address], env: { PRISMA_ENGINES_MIRROR: address } };
  }
  return none;
}
