import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import type { WaitingCount } from "@/app/live/waiting/route";
import { notifyPermission, permissionChanged } from "./notify-permission";

/** A hidden tab has no live connection, and is just where the count and a notification matter most. */
const hiddenLookMs = 5000;

/** Keeps the count in the tab's title, and announces each new question, stop or problem. It looks again whenever `changes` rises. */
export function useWaiting(changes: number): void {
  const router = useRouter();
  const [count, setCount] = useState(0);
  const latest = useRef(0);

  useEffect(() => {
    if (changes === 0 && !document.hidden) return;
    const look = async (): Promise<void> => {
      const turn = ++latest.current;
      const waiting = await fetchWaiting();
      if (waiting && turn === latest.current) setCount(waiting.count);
      for (const news of waiting?.notifications ?? []) {
        const [address, id] = placeOf(news);
        const notification = new Notification("Wheelhouse needs you", {
          body: news.text,
          tag: id,
          icon: "/icon.svg",
        });
        notification.onclick = () => {
          window.focus();
          router.push(address);
          notification.close();
        };
      }
    };
    void look();
    const timer = window.setInterval(() => document.hidden && look(), hiddenLookMs);
    window.addEventListener(permissionChanged, look);
    return () => {
      window.clearInterval(timer);
      window.removeEventListener(permissionChanged, look);
    };
  }, [changes, router]);

  // Next.js writes the title again on each visit and redraw, and not always in the head.
  useEffect(() => {
    const mark = (): void => {
      const bare = document.title.replace(/^\(\d+\) /, "");
      const title = count > 0 && bare ? `(${count}) ${bare}` : bare;
      if (document.title !== title) document.title = title;
    };
    mark();
    const observer = new MutationObserver(mark);
    observer.observe(document.documentElement, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, [count]);
}

function placeOf(news: WaitingCount["notifications"][number]): [address: string, id: string] {
  if ("goalId" in news) return [`/goals/${news.goalId}`, news.goalId];
  if ("key" in news) return [`/projects/${news.projectId}/live#problems`, news.key];
  return [`/decisions/${news.proposalId}`, news.proposalId];
}

/** Null when Wheelhouse does not answer, which the page already says. */
function fetchWaiting(): Promise<WaitingCount | null> {
  const body = JSON.stringify({ canNotify: notifyPermission() === "granted" });
  return fetch("/live/waiting", { method: "POST", body })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}
