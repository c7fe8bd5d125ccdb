import type { PackageRequest } from "./read-request";

/** `version` is the one that was vetted. */
export type VettedPackage = PackageRequest & { version: string };

/** How to add packages to one project, in two parts, so that what they bring with them is vetted in between. */
export type InstallPlan = {
  manifest: string;
  /** Put back as they were if the packages are not added. */
  touched: string[];
  /** A lockfile that the project does not keep, made only to see what would be installed. */
  passing: string[];
  /** The manifest's new text, where we write it ourselves. */
  text?: string;
  /** Brings the manifest and lockfile up to date, and runs no npm package's scripts. */
  record: string[] | null;
  install: () => Promise<string | null>;
};
