import type { Role, Usage } from "../model/builder";
import type { Picture } from "../model/picture";
import type { Result } from "../model/problem";
import type { Toolbox } from "../tools/toolbox";

export type Exhibit = { caption: string; picture: Picture };

/** One role's turn, with a fresh context. */
export type Assignment = {
  role: Role;
  /** Opens with the line `Role: NAME`. */
  instructions: string;
  brief: string;
  /** Shown after the brief. A builder that cannot take them goes on without, and calls `onBlind`. */
  exhibits?: Exhibit[];
  onBlind?: () => void;
  toolbox: Omit<Toolbox, "replay">;
  signal?: AbortSignal;
  onUsage: (usage: Usage) => Promise<void>;
};

/** Works until the toolbox is finished or it gives up. A failure means that the builder itself is unavailable. */
export type Builder = (assignment: Assignment) => Promise<Result>;
