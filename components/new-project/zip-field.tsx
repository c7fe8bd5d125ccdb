"use client";

import { FileArchive } from "lucide-react";
import { type ReactNode, useContext, useId } from "react";
import { useFormStatus } from "react-dom";
import { ProblemId } from "@/components/ui/action-form";
import { buttonClasses } from "@/components/ui/button";
import { limits } from "@/lib/domain/goals/limits";
import type { Result } from "@/lib/domain/problem";
import { zipLimitWords, zipRefusals } from "@/lib/wording/projects/zip-refusals";

type Props = { file: File | null; onChoose: (file: File) => void };

/** The input has no name, so the file never travels with the form. */
export function ZipField({ file, onChoose }: Props): ReactNode {
  const hint = useId();
  const problem = useContext(ProblemId);
  const { pending } = useFormStatus();
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <label
          className={buttonClasses(
            "secondary",
            "relative cursor-pointer outline-accent outline-offset-2 has-focus-visible:outline-2",
          )}
        >
          <FileArchive /> {file ? "Choose another zip file" : "Choose a zip file"}
          <input
            type="file"
            accept=".zip,application/zip"
            aria-describedby={problem ? `${hint} ${problem}` : hint}
            className="sr-only"
            onChange={({ target }) => {
              if (target.files?.[0]) onChoose(target.files[0]);
              // Or a file that was downloaded again under the same name could not be chosen.
              target.value = "";
            }}
          />
        </label>
        <p role="status" className="min-w-0 font-medium">
          {file && <bdi>{file.name}</bdi>}
          {file && pending && <span className="block font-normal text-small text-soft">We are unpacking it.</span>}
        </p>
      </div>
      <p id={hint} className="text-small text-soft">
        Up to {zipLimitWords}. We unpack it into a folder of its own. Your zip file is not changed.
      </p>
    </div>
  );
}

/** Gives the new project's id. A file that is too large is refused here, before the wait to send it. */
export async function sendZip(file: File | null): Promise<Result<string>> {
  if (!file) return zipRefusals.noneChosen;
  if (file.size > limits.zipBytes) return zipRefusals.tooLarge;
  const address = `/projects/new/zip?${new URLSearchParams({ name: file.name })}`;
  return (await fetch(address, { method: "POST", body: file })).json();
}
