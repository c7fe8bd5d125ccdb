import type { Box } from "../survey";

export function pixelsKit() {
  /** For each box on this PNG, whether anything stands out from the background. The browser does the decoding. */
  async function inked(base64: string, boxes: Box[]): Promise<boolean[]> {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    if (!canvas) throw new Error("no 2d canvas");
    canvas.drawImage(image, 0, 0);
    return boxes.map(({ x, y, width, height }) => {
      const { data } = canvas.getImageData(x, y, width, height);
      const channels = [0, 1, 2].map((channel) => data.filter((_, index) => index % 4 === channel));
      return channels.some((values) => {
        const background = values.toSorted()[values.length >> 1] ?? 0;
        return values.filter((value) => Math.abs(value - background) > 24).length > values.length * 0.02;
      });
    });
  }

  return { inked };
}
