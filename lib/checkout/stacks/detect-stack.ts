import { noCommands, type Stack } from "../../model/commands";
import { detectHtml } from "./html";
import { detectNode } from "./node";
import { openProject } from "./project-files";
import { detectPython } from "./python";

/** Works out what a project is, and its commands, by reading its files. Nothing is run. */
export async function detectStack(folder: string): Promise<Stack> {
  const project = await openProject(folder);
  const [node, python, html] = await Promise.all([detectNode(project), detectPython(project), detectHtml(project)]);
  if (node && python) return combine(node, python);
  // A website may have a helper script or two beside it.
  const isWebsite = html && python && Object.values(python.commands).every((command) => command === null);
  return (
    node ??
    (isWebsite ? html : python) ??
    html ?? { kind: "unknown", description: "a folder of files", commands: noCommands }
  );
}

/** The half that has the tests leads, and the other fills its gaps. */
function combine(node: Stack, python: Stack): Stack {
  const [main, other] = python.commands.test && !node.commands.test ? [python, node] : [node, python];
  if (other === python && !python.commands.test) return node;
  const both = (name: "install" | "test"): string | null =>
    [main.commands[name], other.commands[name]].filter(Boolean).join(" && ") || null;
  const either = (name: "typecheck" | "lint" | "build"): string | null => main.commands[name] ?? other.commands[name];
  return {
    ...main,
    commands: {
      install: both("install"),
      test: both("test"),
      typecheck: either("typecheck"),
      lint: either("lint"),
      build: either("build"),
    },
  };
}
