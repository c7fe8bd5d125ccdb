import type { Dom } from "./dom";

/** A file as plain data. */
export type SentFile = { name: string; mimeType: string; base64: string };

/** Makes pictures to upload, and drops files on the page. */
export function filesKit(dom: Dom) {
  /** A sun over a hill, large enough for apps that refuse a small picture. The browser does the encoding. */
  async function samplePicture(type: string): Promise<string> {
    const canvas = new OffscreenCanvas(800, 600);
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("no 2d canvas");
    const discs = { skyblue: [400, 300, 600], gold: [600, 160, 80], seagreen: [250, 1000, 650] };
    for (const [colour, [x = 0, y = 0, radius = 0]] of Object.entries(discs)) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
    const bytes = new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }

  /** Gives whether the page took it. A page that does not would be left for the file. */
  function dropFile(x: number, y: number, { name, mimeType, base64 }: SentFile): boolean {
    const [top] = dom.stackAt(x, y);
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name, { type: mimeType }));
    const options = { dataTransfer, clientX: x, clientY: y, bubbles: true, cancelable: true, composed: true };
    const isTaken = (type: string) => top?.dispatchEvent(new DragEvent(type, options)) === false;
    isTaken("dragenter");
    return isTaken("dragover") && isTaken("drop");
  }

  /** What the file box inside a drop zone says that it takes. */
  function acceptAt(x: number, y: number): string {
    const [top] = dom.stackAt(x, y);
    const boxes = (top ? dom.lineage(top) : []).slice(0, 3).map((each) => each.querySelector("input[type=file]"));
    return boxes.find(Boolean)?.getAttribute("accept") ?? "";
  }

  /** The parts whose click may open a file box, the likeliest first. A button that would send the form is left alone. */
  function openersOf(part: number): number[] {
    const box = dom.found.elements[part] as HTMLInputElement;
    const holders = dom.lineage(box).filter((each, depth) => depth > 0 && depth < 3 && !each.matches("html"));
    const buttons = holders
      .flatMap((holder) => [...holder.querySelectorAll<HTMLButtonElement>("button,[role=button]")])
      .filter(({ form, type }) => !form || type === "button")
      .filter((each) => /upload|choose|browse|select|attach|pick|add|change/i.test(each.ariaLabel ?? each.textContent));
    const zones = holders.filter(
      (each) => dom.styleOf(each).cursor === "pointer" || each.matches("[tabindex],[onclick]"),
    );
    return [box, ...(box.labels ?? []), ...zones, ...buttons].map((each) => dom.found.elements.indexOf(each));
  }

  return { samplePicture, dropFile, acceptAt, openersOf };
}
