import { portInCode } from "../ports/named-port";
import { codeShows, importOf, makersStart } from "../python/read-app";
import type { PythonPlace, Stack } from "../stack";

export const fastapi: Stack<PythonPlace> = {
  id: "fastapi",
  async recognise(place) {
    for (const module of place.modules) {
      const { code } = module;
      if (!/\bFastAPI\(/.test(code)) continue;
      const variable = /^(\w+)(?: *: *\w+)? *= *(?:(?:\w+\.)?FastAPI|(?:create|get|make)_app\w*)\(/m.exec(code)?.[1];
      const factory = /^def ((?:create|make)_app)\(/m.exec(code)?.[1];
      if (!variable && !factory) continue;
      const { prefix, name } = importOf(place.files, module);
      const target = variable ? `${name}:${variable}` : `--factory ${name}:${factory}`;
      const makers = await makersStart(place);
      const hasPages = await codeShows(place.files, /Jinja2Templates|HTMLResponse|html ?= ?True|\.html["']/);
      return {
        description: hasPages ? "a FastAPI app" : "a Python server",
        hasPages,
        start: makers ?? { kind: "server", command: `${prefix}python -m uvicorn ${target} --port "$PORT"`, port: null },
        usualPort: portInCode(code) ?? 8000,
        isInvented: !makers,
        needs: ["fastapi", "uvicorn"],
      };
    }
    return null;
  },
};
