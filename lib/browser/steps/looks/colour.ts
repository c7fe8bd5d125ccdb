/** Red, green and blue, from 0 to 255. */
export type Rgb = [number, number, number];

/** In CIE94, about the least step that the eye notices. Snow is 2.2 from white, and ivory 7.6. */
const leastNoticed = 2;

export function looksLike(painted: Rgb, wanted: Rgb): boolean {
  return distance(painted, wanted) < leastNoticed;
}

/** The share of these colours that look like `wanted`. */
export function shareOf(colours: Rgb[], wanted: Rgb): number {
  return colours.filter((colour) => looksLike(colour, wanted)).length / Math.max(1, colours.length);
}

export function commonest(colours: Rgb[]): Rgb | undefined {
  const counts = new Map<string, number>();
  let best: { colour: Rgb; count: number } | undefined;
  for (const colour of colours) {
    const count = (counts.get(String(colour)) ?? 0) + 1;
    counts.set(String(colour), count);
    if (count > (best?.count ?? 0)) best = { colour, count };
  }
  return best?.colour;
}

/** For a sentence: its name if it has one, and else its code with the nearest name. */
export function colourWords(colours: Rgb[], named: [string, Rgb][]): string {
  const main = commonest(colours);
  if (!main || shareOf(colours, main) < 0.4) return "a mix of colours";
  const [name, value = main] = named.toSorted(([, a], [, b]) => distance(main, a) - distance(main, b))[0] ?? [];
  const code = `#${main.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  return name && looksLike(main, value) ? name : `${code} (near ${name})`;
}

function distance(painted: Rgb, wanted: Rgb): number {
  const [one, other] = [labOf(wanted), labOf(painted)];
  const chroma = Math.hypot(one.a, one.b);
  const inChroma = chroma - Math.hypot(other.a, other.b);
  const inHue = Math.sqrt(Math.max(0, (one.a - other.a) ** 2 + (one.b - other.b) ** 2 - inChroma ** 2));
  return Math.hypot(one.light - other.light, inChroma / (1 + 0.045 * chroma), inHue / (1 + 0.015 * chroma));
}

/** CIELAB, in daylight. */
function labOf(colour: Rgb): { light: number; a: number; b: number } {
  const [red = 0, green = 0, blue = 0] = colour.map((channel) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  const [x = 0, y = 0, z = 0] = [
    (0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505,
    0.2126 * red + 0.7152 * green + 0.0722 * blue,
    (0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089,
  ].map((share) => (share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116));
  return { light: 116 * y - 16, a: 500 * (x - y), b: 200 * (y - z) };
}
