import type { Host } from "../../model/live-settings";
import type { Project } from "../../model/project";
import { type HostField, hosts } from "../../operate/release/hosts";
import { dashboardPort } from "../../store/launcher-claim";
import { outsideAddress } from "../../store/outside-address";
import { publishSecrets, webhookSecrets } from "../../store/secrets";

export type HostView = { id: Host; label: string; hint: string; fields: HostField[] };

/** Of the secrets, it holds only the names. */
export type LiveSettingsView = {
  hosts: HostView[];
  secretNames: string[];
  hasWebhook: boolean;
  /** For a program on this computer, and for one elsewhere. Each is null where there is no such way in. */
  webhookAt: { local: string | null; outside: string | null };
};

export function viewLiveSettings({ id }: Project): LiveSettingsView {
  const [port, outside] = [dashboardPort(), outsideAddress()];
  return {
    hosts: Object.entries(hosts).map(([host, { label, hint, fields }]) => ({ id: host as Host, label, hint, fields })),
    secretNames: Object.keys(publishSecrets.read(id) ?? {}),
    hasWebhook: webhookSecrets.read(id) !== null,
    // By number, since a program may not know a name such as the dashboard's own.
    webhookAt: { local: port && `http://127.0.0.1:${port}/hooks/${id}`, outside: outside && `${outside}/hooks/${id}` },
  };
}
