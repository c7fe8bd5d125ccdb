import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { uncoveredWords } from "@/lib/wording/goals/uncovered";

type Props = { wishes: string[]; className?: string; children?: ReactNode };

/** The wishes in a goal that nothing on its list covers. `children` say what the owner can do about them. */
export function Uncovered({ wishes, className, children }: Props): ReactNode {
  if (wishes.length === 0) return null;
  return (
    <Notice tone="attention" title={uncoveredWords.title} className={className}>
      <ul className="list-disc space-y-1 pl-4">
        {wishes.map((wish) => (
          <li key={wish}>
            <bdi>{wish}</bdi>
          </li>
        ))}
      </ul>
      <p>{children ?? uncoveredWords.after}</p>
    </Notice>
  );
}
