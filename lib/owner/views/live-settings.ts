import type { Host } from "../../model/live-settings";
import type { Project } from "../../model/project";
import { type HostField, hosts } from "../../operate/release/hosts";
import { outsideAddress } from "../../store/outside-address";
import { publishSecrets, webhookSecrets } from "../../store/secrets";

export type HostView = { id: Host; label: string; hint: string; fields: HostField[] };

/** Of the secrets, it holds only the names. */
export type LiveSettingsView = {
  hosts: HostView[];
  secretNames: string[];
  hasWebhook: boolean;
  outsideAddress: string | null;
};

export function viewLiveSettings({ id }: Project): LiveSettingsView {
  return {
    hosts: Object.entries(hosts).map(([host, { label, hint, fields }]) => ({ id: host as Host, label, hint, fields })),
    secretNames: Object.keys(publishSecrets.read(id) ?? {}),
    hasWebhook: webhookSecrets.read(id) !== null,
    outsideAddress: outsideAddress(),
  };
}
