import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { channelSchema } from "../../domain/notice";
import { inHome } from "../paths";

type Drawer<Value> = {
  fileOf: (name: string) => string;
  read: (name: string) => Value | null;
  write: (name: string, value: Value | null) => void;
};

/** By project: the variables that its publish command gets, and nothing else does. */
export const publishSecrets = drawer("publish", z.record(z.string(), z.string()));
/** By project: what its webhook's callers sign with. */
export const webhookSecrets = drawer("webhook", z.string());
/** By project. The key is sent to `api` alone. */
export const githubKeys = drawer("github", z.object({ api: z.string(), key: z.string() }));
/** By the channel's name. One on trial cannot replace one that works. */
export const channels = drawer("channel", channelSchema);
export const channelsOnTrial = drawer("channel-on-trial", channelSchema);
/** By agent: the code that the owner pasted, on its way to a sign-in that waits. No code calls the sign-in off. */
export const signInReplies = drawer("sign-in", z.object({ code: z.string().nullable() }));

export function forgetProjectSecrets(projectId: string): void {
  for (const each of [publishSecrets, webhookSecrets, githubKeys]) each.write(projectId, null);
}

/** Secrets stay out of the database, in files that only the owner can read. */
function drawer<Value>(kind: string, schema: z.ZodType<Value>): Drawer<Value> {
  const fileOf = (name: string): string => inHome("keys", `${kind}-${encodeURIComponent(name)}.json`);
  return {
    fileOf,
    read(name) {
      try {
        return schema.parse(JSON.parse(readFileSync(fileOf(name), "utf8")));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
        throw error;
      }
    },
    write(name, value) {
      if (value === null) return rmSync(fileOf(name), { force: true });
      mkdirSync(inHome("keys"), { recursive: true, mode: 0o700 });
      const draft = `${fileOf(name)}.${process.pid}`;
      writeFileSync(draft, JSON.stringify(value), { mode: 0o600 });
      renameSync(draft, fileOf(name));
    },
  };
}
