import { portInCode } from "../ports/named-port";
import { codeShows, importOf, makersStart, runAsScript } from "../python/read-app";
import type { PythonPlace, Stack } from "../stack";

const makesApp = /^\w+(?: *: *\w+)? *= *(?:\w+\.)?Flask\(/m;
const hasFactory = /^def (create|make)_app\([\s\S]*\bFlask\(/m;
const callsFactory = /^\w+ *= *(create|make)_app\(/m;
const importsApp = /^from \w+ import .*\bapp\b[\s\S]*\.run\(/m;

export const flask: Stack<PythonPlace> = {
  id: "flask",
  async recognise(place) {
    const { files, modules } = place;
    const maker = modules.find(({ code }) => makesApp.test(code) || hasFactory.test(code));
    if (!maker) return null;
    // Routes are often added by the file that imports the app, and not by the one that makes it.
    const launcher = modules.find(
      ({ file, code }) =>
        /^(wsgi|main|run|app|server)\.py$/.test(file) && (callsFactory.test(code) || importsApp.test(code)),
    );
    const module = launcher ?? maker;
    // What such a file does before `run`, such as making its tables, is part of starting it.
    const setsUp = /^if __name__ ?== ?.__main__.:\s*\n(?!\s*app\.run\()[\s\S]*\.run\(/m.test(module.code);
    const { prefix, name } = importOf(files, module);
    const makers = await makersStart(place);
    const command = `${prefix}python -m flask --app ${name} run --no-reload --port "$PORT"`;
    const isScript = setsUp && !name.includes(".") && !module.file.endsWith("__init__.py");
    const isOnlyData = await codeShows(files, /\bjsonify\b|flask_(restful|restx|cors)/);
    const hasPages = !isOnlyData || (await codeShows(files, /render_template|\.html["']|<(html|h1|body)\b/i));
    return {
      description: hasPages ? "a Flask app" : "a Python server",
      hasPages,
      start: makers ?? (isScript ? runAsScript(module, 5000) : { kind: "server", command, port: null }),
      usualPort: portInCode(module.code) ?? 5000,
      isInvented: !makers,
      needs: ["flask"],
    };
  },
};
