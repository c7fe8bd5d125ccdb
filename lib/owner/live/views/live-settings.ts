import type { Project } from "../../../domain/projects/project";
import { hosts } from "../../../release/hosts";
import type { Host, HostField } from "../../../release/hosts/host";
import { appNeeds } from "../../../release/online/app-needs";
import { dashboardPort } from "../../../store/home/launcher-claim";
import { outsideAddress } from "../../../store/home/outside-address";
import { publishSecrets, webhookSecrets } from "../../../store/home/secrets";

export type HostView = Pick<Host, "id" | "label" | "hint" | "takesOtherSecrets"> & {
  fields: Omit<HostField, "check">[];
};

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
  const [port, outside] = [dashboardPort(), outsideAddress()];
  return {
    hosts: hosts.filter(({ runs }) => runs.includes(need)).map(viewHost),
    unfitHosts: hosts.flatMap(({ label, runs }) => (runs.includes(need) ? [] : label)),
    secretNames: Object.keys(publishSecrets.read(id) ?? {}),
    hasWebhook: webhookSecrets.read(id) !== null,
    // By number, since a program may not know a name such as the dashboard's own.
    webhookAt: { local: port && `http://127.0.0.1:${port}/hooks/${id}`, outside: outside && `${outside}/hooks/${id}` },
  };
}

/** It goes to the owner's browser, so it holds no function. */
function viewHost({ id, label, hint, takesOtherSecrets, fields }: Host): HostView {
  return { id, label, hint, takesOtherSecrets, fields: fields.map(({ check: _, ...field }) => field) };
}
