import { shellWord } from "../project-files";
import type { PythonPlace, Stack } from "../stack";

// Headless, it opens no browser and asks for no email address. Our relay's origin is not its own.
const options = [
  '--server.port "$PORT"',
  "--server.address 127.0.0.1",
  "--server.headless true",
  "--server.fileWatcherType none",
  "--server.enableCORS false",
  "--server.enableXsrfProtection false",
  "--browser.gatherUsageStats false",
].join(" ");

const printVariables =
  'import json, os; [print(json.dumps(name), "=", json.dumps(value, ensure_ascii=False)) for name, value in os.environ.items()]';
/** `st.secrets` reads a file and no variables. The app's own file, if it has one, still comes first. */
const variablesAsSecrets = `mkdir -p "$HOME/.streamlit" && python -c '${printVariables}' > "$HOME/.streamlit/secrets.toml" && `;

export const streamlit: Stack<PythonPlace> = {
  id: "streamlit",
  async recognise({ files, modules, makersCommands }) {
    const named = makersCommands.map((command) => /\bstreamlit run (\S+\.py)/.exec(command)?.[1] ?? "").find(files.has);
    const importing = modules.filter(
      ({ file, code }) => /^\s*(import|from) streamlit\b/m.test(code) && !/(^|\/)pages\/|__init__/.test(file),
    );
    const found = importing.find(({ code }) => code.includes("set_page_config")) ?? importing[0];
    const file = named ?? found?.file;
    if (!file) return null;
    const prefix = modules.some(({ code }) => /\.secrets\b/.test(code)) ? variablesAsSecrets : "";
    return {
      description: "a Streamlit app",
      hasPages: true,
      start: { kind: "server", command: `${prefix}python -m streamlit run ${shellWord(file)} ${options}`, port: null },
      usualPort: 8501,
      isInvented: !named,
      needs: ["streamlit"],
    };
  },
};
