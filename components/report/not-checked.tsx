import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";

export function NotChecked({ sentences }: { sentences: string[] }): ReactNode {
  return (
    <ul className="space-y-2 rounded-xl bg-attention-wash px-5 py-4 text-small print:border">
      {[...new Set(sentences)].map((sentence) => (
        <li key={sentence} className="flex gap-3">
          <EyeOff className="mt-0.5 size-4 text-attention" /> {sentence}
        </li>
      ))}
    </ul>
  );
}
