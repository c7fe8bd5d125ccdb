import type { ActionClass } from "../goals/autonomy";

export const groupTitles = {
  planning: "Planning",
  building: "Building and checking",
  tools: "Files and tools",
  app: "Your app and your settings",
} as const;
export type ActionGroup = keyof typeof groupTitles;

export type ActionRule = {
  id: number;
  /** The default. */
  class: ActionClass;
  /** Nothing loosens a locked row. */
  locked: boolean;
  title: string;
  /** Why the default is what it is. */
  reason: string;
  group: ActionGroup;
  /** The engine does or refuses this today. Only these rows are shown as settings. */
  performed: boolean;
};
