import type { Box } from "../survey";

/** Words on a canvas. `box` is in the canvas's own pixels. */
export type Lettering = { text: string; box: Box };

/**
 * Runs before the app's own scripts, in their world. A canvas keeps only pixels, so words are noted as they are drawn.
 * The measuring world asks with an event, on a canvas or, for those that are on no page, on the window.
 */
export function installLettering(): void {
  const key = Symbol.for("wheelhouse.lettering");
  if (key in window) return;
  Object.defineProperty(window, key, { value: true });
  type Pen = CanvasRenderingContext2D;
  const most = 3000;
  const drawn = new WeakMap<object, Lettering[]>();
  /** Canvases that hold what was not drawn as words: a 3D scene, the work of a worker, or copied pixels. */
  const unread = new WeakSet<object>();
  let offPage: Lettering[] = [];

  function answer({ currentTarget: asked }: Event): void {
    const detail = JSON.stringify({
      words: asked === window ? offPage : (drawn.get(asked ?? {}) ?? []),
      isUnread: unread.has(asked ?? {}),
    });
    asked?.dispatchEvent(new CustomEvent("wheelhouse-lettering", { detail }));
  }

  function placed(pen: Pen, x = 0, y = 0, width = 0, height = 0): Box {
    const matrix = pen.getTransform();
    const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => matrix.transformPoint({ x, y })));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
  }

  function wipe(pen: Pen, { x, y, width, height }: Box): void {
    const isOutside = ({ box }: Lettering) =>
      Math.abs(box.x + box.width / 2 - x - width / 2) > width / 2 ||
      Math.abs(box.y + box.height / 2 - y - height / 2) > height / 2;
    drawn.set(pen.canvas, drawn.get(pen.canvas)?.filter(isOutside) ?? []);
  }

  function write(pen: Pen, [words, x = 0, y = 0]: number[]): void {
    const text = String(words);
    const size = pen.measureText(text);
    const [left, above] = [size.actualBoundingBoxLeft, size.actualBoundingBoxAscent];
    const box = placed(
      pen,
      x - left,
      y - above,
      left + size.actualBoundingBoxRight,
      above + size.actualBoundingBoxDescent,
    );
    const isSame = (each: Lettering) => each.text === text && each.box.x === box.x && each.box.y === box.y;
    const list = drawn.get(pen.canvas) ?? [];
    if (!list.some(isSame) && list.push({ text, box }) > most) list.shift();
    drawn.set(pen.canvas, list);
    pen.canvas.addEventListener("wheelhouse-ask-lettering", answer);
    if (!pen.canvas.isConnected && offPage.push({ text, box }) > most * 2) offPage = offPage.slice(-most);
  }

  function wipeRectangle(pen: Pen, area: number[]): void {
    if (drawn.get(pen.canvas)?.length) wipe(pen, placed(pen, ...area));
  }

  function doubt(canvas: EventTarget): void {
    unread.add(canvas);
    canvas.addEventListener("wheelhouse-ask-lettering", answer);
  }

  const isSolid = ({ globalAlpha, fillStyle, globalCompositeOperation }: Pen) =>
    globalAlpha === 1 && globalCompositeOperation === "source-over" && /^#/.test(String(fillStyle));
  const notes: Record<string, (pen: Pen, values: number[]) => unknown> = {
    fillText: write,
    strokeText: write,
    drawImage: (pen) => doubt(pen.canvas),
    putImageData: (pen) => doubt(pen.canvas),
    clearRect: wipeRectangle,
    fillRect: (pen, area) => isSolid(pen) && wipeRectangle(pen, area),
    reset: (pen) => drawn.delete(pen.canvas),
  };
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const [name, note] of Object.entries(notes)) {
      const apply = (draw: () => void, pen: Pen, values: number[]) => {
        Reflect.apply(draw, pen, values);
        note(pen, values);
      };
      Reflect.set(prototype, name, new Proxy(Reflect.get(prototype, name), { apply }));
    }
  }
  for (const name of ["getContext", "transferControlToOffscreen"]) {
    const apply = (get: () => unknown, canvas: HTMLCanvasElement, values: unknown[]) => {
      const context = Reflect.apply(get, canvas, values);
      if (context && values[0] !== "2d") doubt(canvas);
      return context;
    };
    const { prototype } = HTMLCanvasElement;
    Reflect.set(prototype, name, new Proxy(Reflect.get(prototype, name), { apply }));
  }
  // Giving a canvas a size clears it.
  for (const name of ["width", "height"]) {
    const usual = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, name);
    Object.defineProperty(HTMLCanvasElement.prototype, name, {
      ...usual,
      set(value) {
        drawn.delete(this);
        usual?.set?.call(this, value);
      },
    });
  }

  addEventListener("wheelhouse-ask-lettering", answer);
}
