export type NotifyPermission = NotificationPermission | "unsupported";

/** An event on `window`. */
export const permissionChanged = "notify-permission-changed";

export function notifyPermission(): NotifyPermission {
  return "Notification" in window ? Notification.permission : "unsupported";
}

export async function askToNotify(): Promise<void> {
  await Notification.requestPermission();
  window.dispatchEvent(new Event(permissionChanged));
}

/** The owner can also change it in the browser's own settings, and come back. */
export function watchPermission(changed: () => void): () => void {
  const events = [permissionChanged, "focus"];
  for (const event of events) window.addEventListener(event, changed);
  return () => {
    for (const event of events) window.removeEventListener(event, changed);
  };
}
