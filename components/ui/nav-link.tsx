"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "./link";

export function NavLink(props: { href: string; className: string; children: ReactNode }): ReactNode {
  return <Link {...props} aria-current={usePathname() === props.href ? "page" : undefined} />;
}
