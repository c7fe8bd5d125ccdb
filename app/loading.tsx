import type { ReactNode } from "react";

export default function Loading(): ReactNode {
  return (
    <div role="status" className="mx-auto max-w-3xl animate-appear">
      <span className="sr-only">Loading</span>
      <div className="h-4 w-24 rounded bg-line" />
      <div className="mt-4 h-8 w-2/3 rounded-lg bg-line" />
      <div className="card mt-10 space-y-4 p-6">
        <div className="h-4 w-1/2 rounded bg-sunken" />
        <div className="h-4 w-5/6 rounded bg-sunken" />
        <div className="h-4 w-2/3 rounded bg-sunken" />
      </div>
    </div>
  );
}
