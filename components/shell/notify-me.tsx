"use client";

import { Bell } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { Button } from "@/components/ui/button";
import { ToneIcon } from "@/components/ui/tone";
import { askToNotify, type NotifyPermission, notifyPermission, watchPermission } from "./notify-permission";

/** One quiet line, shown only until the owner has given their browser an answer. */
export function NotifyOffer(): ReactNode {
  if (usePermission() !== "default") return null;
  return (
    <p className="flex items-center gap-2 text-small print:hidden">
      <Bell className="size-4 text-soft" />
      <button type="button" className="link min-h-6 text-left" onClick={askToNotify}>
        Notify me when I am needed
      </button>
    </p>
  );
}

const states = {
  default: { tone: "neutral", title: "Notices are off", next: "Your browser will ask you to allow them." },
  granted: {
    tone: "good",
    title: "Notices are on",
    next: "Keep a Wheelhouse tab open. To turn them off, use the icon beside this page’s address.",
  },
  denied: {
    tone: "attention",
    title: "Your browser blocks our notices",
    next: "To allow them, use the icon beside this page’s address.",
  },
  unsupported: {
    tone: "neutral",
    title: "This browser cannot show notices",
    next: "The tab’s title still counts what needs you.",
  },
} as const;

export function NotifySetting(): ReactNode {
  const permission = usePermission();
  const { tone, title, next } = states[permission ?? "default"];
  return (
    <div className="card p-5">
      <div className={`flex flex-wrap items-start justify-between gap-4 ${permission ? "" : "invisible"}`}>
        <div role="status" className="flex grow basis-72 gap-3">
          <ToneIcon tone={tone} />
          <div>
            <p className="font-medium">{title}</p>
            <p className="text-small text-soft">{next}</p>
          </div>
        </div>
        {permission === "default" && (
          <Button onClick={askToNotify}>
            <Bell /> Turn on notices
          </Button>
        )}
      </div>
    </div>
  );
}

/** Null on the server, which cannot know. */
function usePermission(): NotifyPermission | null {
  return useSyncExternalStore(watchPermission, notifyPermission, () => null);
}
