import { lineOf, type SourceFile } from "../../analysis/code/source-file";
import { isTooling } from "../../analysis/imports/own-source";
import type { Named } from "./script-exports";

const calledByName =
  /^(__\w+__|main|setup|create_app|make_app|(\w+_)?handler|(pytest|test|on)_\w+|Command|Migration|Meta)$/;
const readByFramework = /(^|\/)(models|admin|apps|settings\w*|conf|setup|fabfile|\w+_hooks)(\.py$|\/)/;

/** Top-level functions and classes. One with a decorator is registered by it, and so is left out. */
export function pythonDefinitions(file: SourceFile): Named[] {
  if (isTooling(file.path) && !/(^|\/)(scripts?|tools|bin)\//.test(file.path)) return [];
  return file
    .tree()
    .children()
    .flatMap((node) => {
      const name = /^(function|class)_definition$/.test(String(node.kind())) ? node.field("name")?.text() : undefined;
      const inherits = /\w/.test(
        node
          .field("superclasses")
          ?.text()
          .replace(/\b(object|\w*(Exception|Error))\b/g, "") ?? "",
      );
      if (!name || calledByName.test(name) || (node.kind() === "class_definition" && readByFramework.test(file.path)))
        return [];
      const doubt = inherits && { doubtDetail: "A base class can register its subclasses." };
      return [{ name, line: lineOf(node), uses: 1, ...doubt }];
    });
}
