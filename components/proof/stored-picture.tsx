"use client";

import { type ComponentProps, createContext, type ReactNode, use } from "react";

const QueryContext = createContext("");

/** An `img` cannot send the owner's key, so its address carries a pass. */
export function PicturesPass({ query, children }: { query: string; children: ReactNode }): ReactNode {
  return <QueryContext value={query}>{children}</QueryContext>;
}

type Props = Omit<ComponentProps<"img">, "src"> & { pictureId: string; alt: string };

export function StoredPicture({ pictureId, alt, ...rest }: Props): ReactNode {
  return <img src={`/pictures/${pictureId}?${use(QueryContext)}`} alt={alt} {...rest} />;
}
