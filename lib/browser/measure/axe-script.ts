import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { once } from "../../domain/once";

/** axe-core as text, for a page to load. The minified build is under half the size, and is never parsed on our side. */
export const axeScript = once(() =>
  readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
);
