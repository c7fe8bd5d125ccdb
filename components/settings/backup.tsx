import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClasses } from "@/components/ui/button";

export function Backup({ command }: { command: string }): ReactNode {
  return (
    <div className="card space-y-4 p-5">
      <p>
        It holds your goals, proof, history and rules, and each app that Wheelhouse made or fetched for you. It leaves
        out the keys that you gave us, and any app whose folder you chose yourself.
      </p>
      <a href="/settings/backup" download className={buttonClasses("secondary")}>
        <Download /> Download a backup
      </a>
      <p className="text-small text-soft">
        To put one back, quit Wheelhouse. Then type <code className="font-mono">{command} restore</code> and a space in
        its window. Drag the file there, and press Enter.
      </p>
    </div>
  );
}
