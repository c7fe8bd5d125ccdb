"use client";

import { Plus, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { linesOf, readRow } from "@/lib/wording/typed/parse-criteria";
import { isPlainEnter } from "@/lib/wording/typed/plain-enter";

/**
 * `was` is what the row held when it was saved, so that its steps follow it through an edit. `pasted` is its line with
 * the marker that we took off.
 */
type Row = { key: number; text: string; was: string; pasted?: string };

/** `saved` may grow while the owner types, as suggestions arrive. `children` sit beside "Add another". */
export function CriteriaRows({ saved, children }: { saved: string[]; children: ReactNode }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [rows, setRows] = useState(() => newRows([], saved.length > 0 ? saved : [""]));
  const [known, setKnown] = useState(saved);
  if (saved.join("\n") !== known.join("\n")) {
    setKnown(saved);
    setRows(
      withArrivals(
        rows.map((row) => (saved.includes(row.text.trim()) ? { ...row, was: row.text.trim() } : row)),
        saved.filter((text) => !known.includes(text)),
      ),
    );
  }

  function show(next: Row[], focusOn: number): void {
    flushSync(() => setRows(next.length > 0 ? next : newRows(rows, [""])));
    const box = list.current?.querySelectorAll("textarea")[Math.max(0, focusOn)];
    box?.focus();
    box?.setSelectionRange(box.value.length, box.value.length);
  }

  function edit(index: number, text: string): void {
    if (text.split("\n").length > (rows[index]?.text.split("\n").length ?? 1)) {
      const lines = linesOf(text);
      const pasted = newRows(rows, readRow(text)).map((row, at) => ({
        ...row,
        was: at === 0 ? (rows[index]?.was ?? "") : "",
        pasted: lines.includes(row.text) ? undefined : lines.find((line) => line.endsWith(row.text)),
      }));
      show(rows.toSpliced(index, 1, ...pasted), index + pasted.length - 1);
    } else {
      setRows(rows.map((row, at) => (at === index ? { ...row, text, pasted: undefined } : row)));
    }
  }

  const addAt = (index: number): void => show(rows.toSpliced(index, 0, ...newRows(rows, [""])), index);

  function addOnEnter(event: KeyboardEvent, index: number): void {
    if (!isPlainEnter(event.nativeEvent)) return;
    event.preventDefault();
    addAt(index + 1);
  }

  return (
    <>
      <ol ref={list} className="space-y-2.5">
        {rows.map(({ key, text, was }, index) => (
          <li key={key} className="flex items-start gap-2">
            <input type="hidden" name="was" value={was} />
            <span aria-hidden="true" className="w-5 shrink-0 pt-2.5 text-small text-soft tabular-nums">
              {index + 1}
            </span>
            {/* An unseen twin of the text makes the box as tall as it needs to be. */}
            <div className="grid min-w-0 grow *:col-start-1 *:row-start-1">
              <span className="control invisible whitespace-pre-wrap">{`${text} `}</span>
              <textarea
                name="criteria"
                aria-label={`Thing to prove ${index + 1}`}
                dir="auto"
                rows={1}
                value={text}
                placeholder="Type one thing, or paste a list"
                onChange={({ target }) => edit(index, target.value)}
                onKeyDown={(event) => addOnEnter(event, index)}
                className="control resize-none overflow-hidden"
              />
            </div>
            <Button
              look="quiet"
              aria-label={`Remove number ${index + 1}`}
              onClick={() => show(rows.toSpliced(index, 1), index - 1)}
            >
              <X />
            </Button>
          </li>
        ))}
      </ol>
      <div role="status" className="pl-7 text-small text-soft">
        {rows.some(({ pasted }) => pasted) && (
          <p className="mt-2">
            We took the bullets or numbers off your list.{" "}
            <Button
              look="link"
              onClick={() =>
                show(
                  rows.map(({ pasted, ...row }) => ({ ...row, text: pasted ?? row.text })),
                  rows.length - 1,
                )
              }
            >
              Put them back
            </Button>
          </p>
        )}
      </div>
      <div className="mt-2 flex flex-wrap gap-x-2 pl-4">
        <Button look="quiet" onClick={() => addAt(rows.length)}>
          <Plus /> Add another
        </Button>
        {children}
      </div>
    </>
  );
}

function newRows(existing: Row[], texts: string[]): Row[] {
  const firstKey = Math.max(0, ...existing.map(({ key }) => key)) + 1;
  return texts.map((text, index) => ({ key: firstKey + index, text, was: text }));
}

/** Suggestions go after what is typed and before any empty row, which may be where the owner is about to type. */
function withArrivals(rows: Row[], arrivals: string[]): Row[] {
  const typed = rows.map(({ text }) => text.trim());
  const fresh = arrivals.filter((text) => !typed.includes(text));
  return rows.toSpliced(rows.findLastIndex(({ text }) => text !== "") + 1, 0, ...newRows(rows, fresh));
}
