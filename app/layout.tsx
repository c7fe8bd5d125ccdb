import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LiveUpdates } from "@/components/shell/live-updates";
import { TopBar } from "@/components/shell/top-bar";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Wheelhouse", template: "%s · Wheelhouse" } };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" className={GeistSans.variable}>
      <body>
        <TopBar />
        <LiveUpdates />
        <main id="main" className="mx-auto max-w-6xl px-4 pt-8 pb-24 sm:px-8 sm:pt-10 print:p-0">
          {children}
        </main>
      </body>
    </html>
  );
}
