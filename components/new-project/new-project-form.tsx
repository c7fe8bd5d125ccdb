"use client";

import { AppWindow, CloudDownload, FileArchive, FolderOpen, Globe } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { FormOutcome } from "@/app/forms";
import { createProjectAction } from "@/app/projects/new/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Choice, Choices } from "@/components/ui/choice";
import { TextField } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import { ok } from "@/lib/domain/problem";
import { FolderPicker } from "./folder-picker";
import { sendZip, ZipField } from "./zip-field";

const sources = [
  {
    value: "web-app",
    icon: AppWindow,
    label: "Start a new web app",
    hint: "For something that people use, such as a shop or a booking form.",
  },
  {
    value: "website",
    icon: Globe,
    label: "Start a new website",
    hint: "For pages that people read, such as a menu or opening times.",
  },
  {
    value: "folder",
    icon: FolderOpen,
    label: "In a folder on this computer",
    hint: "We work in a copy, and ask before we change your app.",
  },
  {
    value: "zip",
    icon: FileArchive,
    label: "In a zip file",
    hint: "Such as a download from Bolt, v0, Replit or GitHub.",
  },
  {
    value: "git",
    icon: CloudDownload,
    label: "Online, such as on GitHub",
    hint: "We download it to this computer. Nothing online is changed.",
  },
];

export function NewProjectForm(): ReactNode {
  const [from, setFrom] = useState("web-app");
  const [zip, setZip] = useState<File | null>(null);
  const router = useRouter();

  async function createFromZip(): Promise<FormOutcome> {
    const created = await sendZip(zip);
    if (!created.ok) return created;
    router.push(`/projects/${created.value}`);
    return ok(undefined);
  }

  return (
    <ActionForm action={from === "zip" ? createFromZip : createProjectAction}>
      <Choices legend="Where is your app?">
        {sources.map((source) => (
          <Choice
            key={source.value}
            {...source}
            name="from"
            checked={from === source.value}
            onChange={() => setFrom(source.value)}
          />
        ))}
      </Choices>
      {/* Hidden, not removed, so that a look at another choice loses nothing. */}
      <div className="mt-8">
        <div hidden={from !== "web-app" && from !== "website"}>
          <TextField
            alone
            label="Name"
            hint="Such as the name of your business. You can change it later."
            name="name"
          />
        </div>
        <div hidden={from !== "folder"}>
          <FolderPicker />
          <p className="mt-3 text-small text-soft">
            If the folder has no history of its changes, we start one in a hidden folder inside it. None of your files
            are changed.
          </p>
        </div>
        <div hidden={from !== "zip"}>
          <ZipField file={zip} onChoose={setZip} />
        </div>
        <div hidden={from !== "git"}>
          <TextField
            alone
            label="Address"
            hint="Copy it from the project’s page. It looks like https://github.com/name/project"
            name="address"
            inputMode="url"
            spellCheck={false}
          />
        </div>
      </div>
      <SubmitButton look="primary" className="mt-8">
        Create the project
      </SubmitButton>
    </ActionForm>
  );
}
