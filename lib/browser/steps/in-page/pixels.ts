import type { Rgb } from "../looks/colour";
import type { Box } from "../survey";
import type { ScreenPoint } from "./paint";

/** Reads a PNG. The browser does the decoding. */
export function pixelsKit() {
  function penOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("no 2d canvas");
    return pen;
  }

  async function decode(base64: string): Promise<OffscreenCanvasRenderingContext2D> {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const pen = penOf(image.width, image.height);
    pen.drawImage(image, 0, 0);
    return pen;
  }

  /** For each box, whether at least this share of it stands out from the background. */
  async function inked(base64: string, boxes: Box[], leastShare = 0.02): Promise<boolean[]> {
    const canvas = await decode(base64);
    return boxes.map(({ x, y, width, height }) => {
      const { data } = canvas.getImageData(x, y, width, height);
      const channels = [0, 1, 2].map((channel) => data.filter((_, index) => index % 4 === channel));
      return channels.some((values) => {
        const background = values.toSorted()[values.length >> 1] ?? 0;
        return values.filter((value) => Math.abs(value - background) > 24).length > values.length * leastShare;
      });
    });
  }

  async function coloursAt(base64: string, points: ScreenPoint[]): Promise<Rgb[]> {
    const pen = await decode(base64);
    const { width, height } = pen.canvas;
    const { data } = pen.getImageData(0, 0, width, height);
    return points.map(({ x, y }) => {
      const at = 4 * (Math.min(height - 1, Math.floor(y)) * width + Math.min(width - 1, Math.floor(x)));
      return [...data.slice(at, at + 3)] as Rgb;
    });
  }

  /** Null for what is no colour in CSS. */
  function valuesOfColours(colours: string[]): (Rgb | null)[] {
    const pen = penOf(1, 1);
    return colours.map((colour) => {
      if (!CSS.supports("color", colour)) return null;
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)] as Rgb;
    });
  }

  return { inked, coloursAt, valuesOfColours };
}
