import { settings as all } from "../../../program/packages.mjs";

export const settings =
  /** @type {{ keys: { anonKey: string, serviceKey: string, jwtSecret: string }, serviceKeyHashes: string[] }} */ (
    all.own.supabase
  );
