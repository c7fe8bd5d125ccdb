"use client";

import { AppWindow, CornerLeftUp, Folder, FolderSearch } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { browseFoldersAction } from "@/app/projects/new/actions";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { ProblemNotice } from "@/components/ui/notice";
import { type Problem, unexpected } from "@/lib/domain/problem";
import type { BrowsedFolder } from "@/lib/owner/projects/new/browse-folders";
import { count } from "@/lib/wording/count";

const rowClasses = "flex w-full items-center gap-3 px-4 py-2.5 text-left text-small -outline-offset-2 hover:bg-sunken";

/** The folder that is open is the one that is chosen, so there is no second step to forget. */
export function FolderPicker(): ReactNode {
  const [path, setPath] = useState("");
  const [listing, setListing] = useState<BrowsedFolder | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const browser = useRef<HTMLElement>(null);

  async function open(folder?: string): Promise<void> {
    const result = await browseFoldersAction(folder).catch(unexpected);
    setProblem(result.ok ? null : result.problem);
    if (!result.ok) return;
    setListing(result.value);
    setPath(result.value.path);
    // The row that was pressed is about to go, and would take the keyboard's place with it.
    browser.current?.focus();
  }

  return (
    <div className="space-y-3">
      <div className="grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <TextField
          alone
          label="Folder"
          hint="Browse to it, or paste where it is."
          name="path"
          spellCheck={false}
          value={path}
          onChange={({ target }) => setPath(target.value)}
        />
        <Button className="h-10.5" onClick={() => open(problem ? undefined : path.trim() || undefined)}>
          <FolderSearch /> {problem ? "Browse from the top" : "Browse"}
        </Button>
      </div>
      <div role="alert">{problem && <ProblemNotice problem={problem} />}</div>
      {listing && (
        <section
          ref={browser}
          tabIndex={-1}
          aria-label={`Inside ${listing.path}`}
          className="card overflow-hidden outline-none"
        >
          <Folders key={listing.path} listing={listing} onOpen={open} />
        </section>
      )}
    </div>
  );
}

function Folders({ listing, onOpen }: { listing: BrowsedFolder; onOpen: (path: string) => void }): ReactNode {
  const { parent, folders, more } = listing;
  return (
    <ul className="max-h-72 divide-y overflow-y-auto">
      {parent !== null && (
        <li>
          <button type="button" className={`${rowClasses} text-soft`} onClick={() => onOpen(parent)}>
            <CornerLeftUp className="size-4" /> Up one folder
          </button>
        </li>
      )}
      {folders.map(({ name, path, looksLikeApp }) => (
        <li key={path}>
          <button type="button" className={rowClasses} onClick={() => onOpen(path)}>
            {looksLikeApp ? <AppWindow className="size-4 text-accent" /> : <Folder className="size-4 text-soft" />}
            <bdi className="grow text-left">{name}</bdi>
            {looksLikeApp && <span className="shrink-0 text-caption text-soft">Looks like an app</span>}
          </button>
        </li>
      ))}
      {folders.length === 0 && <li className="px-4 py-2.5 text-small text-soft">There are no folders in this one.</li>}
      {more > 0 && (
        <li className="px-4 py-2.5 text-small text-soft">
          And {count(more, "more folder")}. Type a name to reach one.
        </li>
      )}
    </ul>
  );
}
