import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Fetches nothing ahead: every live update would fetch each linked page again. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
