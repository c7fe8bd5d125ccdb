import { makersStart, runAsScript } from "../python/read-app";
import type { PythonPlace, Stack } from "../stack";

const kinds = [
  { sign: /^import gradio\b[\s\S]*\.launch\(/m, port: 7860 },
  { sign: /\bDash\([\s\S]*\.run(_server)?\(/, port: 8050 },
  { sign: /^from nicegui\b[\s\S]*\bui\.run\(/m, port: 8080 },
  { sign: /\bhttp\.server\b[\s\S]*\.serve_forever\(/, port: 8000 },
];

/** A file at the top that serves pages when it is run. */
export const pythonScript: Stack<PythonPlace> = {
  id: "python-script",
  async recognise(place) {
    for (const module of place.modules.filter(({ file }) => /^(app|main|server|run)\.py$/.test(file))) {
      const kind = kinds.find(({ sign }) => sign.test(module.code));
      if (!kind) continue;
      const makers = await makersStart(place);
      const start = makers ?? runAsScript(module, kind.port);
      return { description: "a Python app", hasPages: true, start, usualPort: kind.port, isInvented: !makers };
    }
    return null;
  },
};
