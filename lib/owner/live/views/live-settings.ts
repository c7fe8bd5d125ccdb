import type { Host } from "../../../domain/live/live-settings";
import type { Project } from "../../../domain/projects/project";
import { type HostField, hosts } from "../../../release/hosts";
import { appNeeds } from "../../../release/online/app-needs";
import { dashboardPort } from "../../../store/home/launcher-claim";
import { outsideAddress } from "../../../store/home/outside-address";
import { publishSecrets, webhookSecrets } from "../../../store/home/secrets";

export type HostView = { id: Host; label: string; hint: string; fields: HostField[] };

/** Of the secrets, it holds only the names. */
export type LiveSettingsView = {
  hosts: HostView[];
  /** The names of those that cannot run this app. */
  unfitHosts: string[];
  secretNames: string[];
  hasWebhook: boolean;
  /** For a program on this computer, and for one elsewhere. Each is null where there is no such way in. */
  webhookAt: { local: string | null; outside: string | null };
};

export async function viewLiveSettings({ id, folder }: Project): Promise<LiveSettingsView> {
  const { need } = await appNeeds(folder);
  const all = Object.entries(hosts);
  const [port, outside] = [dashboardPort(), outsideAddress()];
  return {
    hosts: all.flatMap(([host, { label, hint, fields, runs }]) =>
      runs.includes(need) ? { id: host as Host, label, hint, fields } : [],
    ),
    unfitHosts: all.flatMap(([, { label, runs }]) => (runs.includes(need) ? [] : label)),
    secretNames: Object.keys(publishSecrets.read(id) ?? {}),
    hasWebhook: webhookSecrets.read(id) !== null,
    // By number, since a program may not know a name such as the dashboard's own.
    webhookAt: { local: port && `http://127.0.0.1:${port}/hooks/${id}`, outside: outside && `${outside}/hooks/${id}` },
  };
}
