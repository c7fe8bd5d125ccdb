import { runEnclosed } from "./run-enclosed";
import type { Enclosure, ProcessResult, RunOptions } from "./types";

/** The confined profile, for anything a builder wrote. A string goes to `sh -c`; an array is run as it is. */
export function runConfined(
  enclosure: Enclosure,
  command: string | string[],
  options: RunOptions = {},
): Promise<ProcessResult> {
  return runEnclosed(enclosure, command, options);
}
