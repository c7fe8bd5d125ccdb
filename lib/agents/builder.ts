import type { Role, Usage } from "../domain/builders/builder";
import type { Charge } from "../domain/builders/price";
import type { Outage } from "../domain/goals/supervision";
import type { Picture } from "../domain/picture";
import type { Result } from "../domain/problem";
import type { Toolbox } from "./tools/toolbox";

export type BriefPicture = { caption: string; picture: Picture };

/** One role's turn, with a fresh context. */
export type Assignment = {
  role: Role;
  /** Opens with the line `Role: NAME`. */
  instructions: string;
  brief: string;
  /** Shown after the brief. A builder that cannot take them goes on without, and calls `onBlind`. */
  pictures?: BriefPicture[];
  onBlind?: () => void;
  toolbox: Omit<Toolbox, "replay">;
  signal?: AbortSignal;
} & Meter;

/** How the engine keeps a hand on a builder's calls to its model. */
export type Meter = {
  /** Asked before each, with any usage that is not yet reported. After a no, the builder ends its turn. */
  mayCall: (unreported?: Usage) => Promise<boolean>;
  /** The most tokens that a call may write, given how it is priced. Zero is a no, like that of `mayCall`. */
  mayWrite?: (call: (written: number) => Charge, unreported?: Usage) => Promise<number>;
  /**
   * Counts a call before it is made, in place of what was last foreseen, so that it stays counted if we are cut off or
   * cannot write afterwards. Null is for one that the service turned away.
   */
  foresee?: (usage: Usage | null) => Promise<void>;
  /** What the calls really took, in place of what was foreseen. */
  onUsage: (usage: Usage) => Promise<void>;
  /** Waits for as long as is worth it. True when the call should be made again. */
  waitOut: (outage: Outage) => Promise<boolean>;
};

/** Works until the toolbox is finished or it gives up. A failure means that the builder itself is unavailable. */
export type Builder = (assignment: Assignment) => Promise<Result>;

/** The first gets a correction, and the second ends the turn. */
export const mostRepliesWithoutTools = 2;

export const withoutPicturesForBuilder = "There are pictures, but you cannot be shown them.";
