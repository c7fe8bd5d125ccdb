import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PicturesPass } from "@/components/proof/stored-picture";
import { LiveUpdates } from "@/components/shell/live-updates";
import { TopBar } from "@/components/shell/top-bar";
import { passParameter, picturesPass } from "@/lib/owner/sign-in/credentials";
import { requireOwner } from "./authenticate";
import { sendKeyScript } from "./key-scripts";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Wheelhouse", template: "%s · Wheelhouse" },
  icons: { icon: { url: "/icon.svg", type: "image/svg+xml" } },
  manifest: "/manifest.webmanifest",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireOwner();
  return (
    <html lang="en" className={GeistSans.variable}>
      <head>
        <script>{sendKeyScript()}</script>
      </head>
      <body>
        <TopBar />
        <LiveUpdates />
        <main id="main" className="mx-auto max-w-6xl px-4 pt-8 pb-24 sm:px-8 sm:pt-10 print:p-0">
          <PicturesPass query={`${passParameter}=${picturesPass()}`}>{children}</PicturesPass>
        </main>
      </body>
    </html>
  );
}
