import { existsSync } from "node:fs";
import path from "node:path";
import { withOfflinePrisma } from "../install/offline-prisma";
import type { Toolchain } from "../programs/find-toolchain";
import type { Sandbox } from "../types";

/** Every variable that a project's command sees: these, and those `given`. Nothing is inherited. */
export function cleanEnvironment(
  { folder, scratch, cache }: Sandbox,
  toolchain: Toolchain,
  given: Record<string, string> = {},
): Record<string, string> {
  const pythonEnvironment = path.join(scratch, "venv");
  const tools = path.join(scratch, "tools");
  const own = [path.join(folder, "node_modules/.bin"), path.join(pythonEnvironment, "bin"), path.join(tools, "bin")];
  const nodeOptions = [lacksWebSocket(toolchain) && "--experimental-websocket", given.NODE_OPTIONS]
    .filter(Boolean)
    .join(" ");
  const env = {
    PATH: [...own, ...toolchain.path].join(path.delimiter),
    HOME: path.join(scratch, "home"),
    TMPDIR: path.join(scratch, "tmp"),
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    CI: "1",
    NO_COLOR: "1",
    TERM: "dumb",

    VIRTUAL_ENV: pythonEnvironment,
    PYTHONUNBUFFERED: "1",
    // Cached bytecode goes stale unnoticed when an edit keeps a file's size and lands in the same second.
    PYTHONDONTWRITEBYTECODE: "1",
    PIP_DISABLE_PIP_VERSION_CHECK: "1",
    PIP_REQUIRE_VIRTUALENV: "1",

    // `npm install --global pnpm` lands in the scratch folder.
    npm_config_prefix: tools,
    // With no network, `npx` would spend a minute on retries before it gave up.
    npm_config_offline: "true",
    // pnpm would otherwise try to install, or to fetch another version of itself, before it runs a script.
    npm_config_manage_package_manager_versions: "false",
    pnpm_config_verify_deps_before_run: "false",
    npm_config_update_notifier: "false",
    // Yarn's Plug'n'Play reads packages straight from its cache.
    YARN_GLOBAL_FOLDER: path.join(cache, "yarn"),
    YARN_ENABLE_TELEMETRY: "0",
    NEXT_TELEMETRY_DISABLED: "1",
    DO_NOT_TRACK: "1",
    ASTRO_TELEMETRY_DISABLED: "1",
    NUXT_TELEMETRY_DISABLED: "1",
    TURBO_TELEMETRY_DISABLED: "1",
    NG_CLI_ANALYTICS: "false",
    GRADIO_ANALYTICS_ENABLED: "False",
    // These hold for a start command of the owner's own too.
    STREAMLIT_SERVER_HEADLESS: "true",
    STREAMLIT_BROWSER_GATHER_USAGE_STATS: "false",
    CHECKPOINT_DISABLE: "1",

    ...given,
    ...(nodeOptions ? { NODE_OPTIONS: nodeOptions } : {}),
  };
  return withOfflinePrisma(env, tools);
}

/** Node 20 has WebSocket only behind a flag, and Supabase's client stops without it. Older versions refuse the flag. */
function lacksWebSocket({ path: folders }: Toolchain): boolean {
  const node = folders.map((folder) => path.join(folder, "node")).find((file) => existsSync(file));
  const pinned = /\/v?(\d+)\.(\d+)\.\d+\//.exec(node ?? "")?.slice(1);
  const [major = 0, minor = 0] = (pinned ?? process.versions.node.split(".")).map(Number);
  return major === 21 || (major === 20 && minor >= 10);
}
