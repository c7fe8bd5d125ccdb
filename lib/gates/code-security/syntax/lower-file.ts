import type { SourceFile } from "../../../analysis/code/source-file";
import { lowerPython } from "./python";
import { lowerScript } from "./script";
import type { Node } from "./tree";

const remembered = new Map<string, Node>();
const mostRemembered = 200;

/** The files round a change are the same from one step to the next, and in both versions. */
export function lowerFile(file: SourceFile): Node {
  const key = `${file.path} ${file.id}`;
  const node = remembered.get(key) ?? (file.language === "python" ? lowerPython : lowerScript)(file.tree());
  // The one that was used longest ago makes room.
  remembered.delete(key);
  if (remembered.size >= mostRemembered) remembered.delete(remembered.keys().next().value ?? "");
  remembered.set(key, node);
  return node;
}
