import type { Host } from "../../model/live-settings";
import type { Project } from "../../model/project";
import { appNeeds } from "../../operate/online/app-needs";
import { type HostField, hosts } from "../../operate/release/hosts";
import { outsideAddress } from "../../store/outside-address";
import { publishSecrets, webhookSecrets } from "../../store/secrets";

export type HostView = { id: Host; label: string; hint: string; fields: HostField[] };

/** Of the secrets, it holds only the names. */
export type LiveSettingsView = {
  hosts: HostView[];
  /** The names of those that cannot run this app. */
  unfitHosts: string[];
  secretNames: string[];
  hasWebhook: boolean;
  outsideAddress: string | null;
};

export async function viewLiveSettings({ id, folder }: Project): Promise<LiveSettingsView> {
  const { need } = await appNeeds(folder);
  const all = Object.entries(hosts);
  return {
    hosts: all.flatMap(([host, { label, hint, fields, runs }]) =>
      runs.includes(need) ? { id: host as Host, label, hint, fields } : [],
    ),
    unfitHosts: all.flatMap(([, { label, runs }]) => (runs.includes(need) ? [] : label)),
    secretNames: Object.keys(publishSecrets.read(id) ?? {}),
    hasWebhook: webhookSecrets.read(id) !== null,
    outsideAddress: outsideAddress(),
  };
}
