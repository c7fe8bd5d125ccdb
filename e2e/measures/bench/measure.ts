export type Figure = {
  what: string;
  measured: string;
  against?: string;
  result?: string;
  target?: string;
  holds?: boolean;
};

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const showMs = (ms: number): string =>
  ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;

export function faster(what: string, ms: number, againstMs: number, times: number): Figure {
  const result = `${(againstMs / ms).toFixed(1)} times faster`;
  const holds = againstMs / ms >= times;
  return { what, measured: showMs(ms), against: showMs(againstMs), result, target: `${times} times`, holds };
}

export function atMost(what: string, value: number, against: number, times: number, show = showMs): Figure {
  const result = `${(value / against).toFixed(2)} times`;
  const holds = value / against <= times;
  return { what, measured: show(value), against: show(against), result, target: `at most ${times}`, holds };
}
