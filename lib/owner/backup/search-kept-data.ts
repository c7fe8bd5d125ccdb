import { keptAsText } from "../../checkout/kept-data/kept-data";
import type { BackupAccount } from "../../domain/backup";
import type { Project } from "../../domain/projects/project";
import { withDatabaseFile } from "../../store/database/database-file";
import { keysIn, largestSearchedBytes } from "./spot-keys";

const file = "What you entered in Try it";

/** Like an app's own data, it goes into a backup whole, and the owner is told of any key in it. */
export function searchKeptData(database: string, projects: Project[], account: BackupAccount): Promise<void> {
  return withDatabaseFile(database, async (client) => {
    for (const { id, name } of projects) {
      const { rows } = await client.execute("SELECT bytes FROM PreviewData WHERE projectId = ?", [id]);
      const bytes = rows[0]?.bytes;
      if (!(bytes instanceof ArrayBuffer)) continue;
      const text = await keptAsText(new Uint8Array(bytes)).catch(() => null);
      if (text === null || text.length > largestSearchedBytes.onDisk)
        account.heldKeys.push({ app: name, in: "unsearched", file });
      // Files and stored values are JSON inside JSON.
      else if (keysIn("entries.json", text.replace(/\\+n/g, "\n").replace(/\\+"/g, '"')).length > 0)
        account.heldKeys.push({ app: name, in: "data", file });
    }
  });
}
