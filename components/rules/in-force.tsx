import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { Exception } from "@/lib/owner/rules/views/in-force";

/** Where a project is allowed more than the owner's rules for all projects. Nothing, when none is. */
export function Exceptions({ exceptions }: { exceptions: Exception[] }): ReactNode {
  if (exceptions.length === 0) return null;
  return (
    <Notice tone="attention" title="Your rules have exceptions.">
      {exceptions.map(({ sentence, href }) => (
        <p key={href + sentence}>
          {sentence}{" "}
          <Link href={href} className="link">
            See its rules
          </Link>
        </p>
      ))}
    </Notice>
  );
}

/** The rules that say Never to what this page offers. Nothing, when there are none. */
export function Barred({ projectId, title, rules }: { projectId: string; title: string; rules: string[] }): ReactNode {
  if (rules.length === 0) return null;
  return (
    <Notice tone="attention" title={title}>
      <p>
        {rules.join(" ")}{" "}
        <Link href={`/projects/${projectId}/rules`} className="link">
          Change your rules
        </Link>
      </p>
    </Notice>
  );
}
