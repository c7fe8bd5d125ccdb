import { appSources } from "../app-sources";
import type { PythonPlace, Stack } from "../stack";

export const django: Stack<PythonPlace> = {
  id: "django",
  async recognise({ files }) {
    if (!(await files.read("manage.py")).includes("DJANGO_SETTINGS_MODULE")) return null;
    const code = (await appSources(files)).map(({ text }) => text).join("\n");
    const hasPages =
      files.paths.some((file) => /(^|\/)templates\/.*\.html$/.test(file)) || !/rest_framework|ninja/.test(code);
    // A SQLite file is no service, so nothing else makes its tables. Where they exist, this changes nothing.
    const tables = /sqlite/.test(code) ? "python manage.py migrate --run-syncdb --noinput && " : "";
    return {
      description: hasPages ? "a Django app" : "a Django server",
      hasPages,
      start: { kind: "server", command: `${tables}python manage.py runserver --noreload "$PORT"`, port: null },
      usualPort: 8000,
      needs: ["django"],
    };
  },
};
