"use client";

import { TriangleAlert } from "lucide-react";
import type { ErrorInfo } from "next/error";
import type { ReactNode } from "react";
import { Restart } from "@/components/settings/restart";
import { WholePageMessage } from "@/components/shell/whole-page-message";
import { Button } from "@/components/ui/button";
import { Details } from "@/components/ui/fold";

export default function ErrorPage({ error, retry }: ErrorInfo): ReactNode {
  return (
    <WholePageMessage icon={TriangleAlert} title="We could not show this page">
      <p>The fault is in Wheelhouse, not in your app. Your work is saved.</p>
      <p>Try again. If that does not help, restart Wheelhouse.</p>
      <Button look="primary" onClick={retry}>
        Try again
      </Button>
      <Restart />
      <Details text={`${String(error)}\nThe window where you started Wheelhouse has the whole message.`} />
    </WholePageMessage>
  );
}
