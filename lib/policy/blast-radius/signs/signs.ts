import type { BlastArea } from "../../../domain/goals/autonomy";

/** What gives each area away. */
export type AreaSigns = Record<BlastArea, RegExp>;

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "iu");
}

/** Whole words only, in any alphabet: `\b` knows only Latin letters without accents. */
export function words(...patterns: string[]): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${patterns.join("|")})(?![\p{L}\p{N}])`, "iu");
}

/** One phrase and then the other, with at most `gap` words between. */
export function near(first: string, second: string, gap = 3): string {
  return `(?:${first})(?: [^ .;!?]+){0,${gap}} ["'“‘]?(?:${second})`;
}
