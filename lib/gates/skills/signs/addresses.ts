import { oneOf } from "../../../domain/one-of";

const address = /\b(?:https?|ftp|wss?):\/\/(?:[^\s/@"'`]{1,100}@)?([\w.-]+)[^\s"'`)|;]*/gi;
const ownComputer = /^(localhost|127\.[\d.]+|0\.0\.0\.0|[\w-]+|[\w.-]+\.localhost)$/i;
const vendors = oneOf(
  /astral\.sh|sh\.rustup\.rs|bun\.(sh|com)/,
  /deno\.land\/(x\/install\/)?install\.sh/,
  /get\.pnpm\.io|get\.docker\.com|install\.python-poetry\.org|fnm\.vercel\.app|get\.volta\.sh/,
  /mise\.(run|jdx\.dev)|pixi\.sh|pyenv\.run|fly\.io|ollama\.com|claude\.ai\/install\.\w+/,
  /deb\.nodesource\.com|get\.sdkman\.io|foundry\.paradigm\.xyz|sdk\.cloud\.google\.com/,
  /tailscale\.com|run\.linkerd\.io|istio\.io|get\.k3s\.io|fluxcd\.io|hf\.co\/cli\/install\.sh/,
  /aka\.ms\/InstallAzureCLIDeb|dot\.net|aspire\.dev|just\.systems|taskfile\.dev/,
  /cli\.doppler\.com|sentry\.io\/get-cli/,
);
const onGitHub = /raw\.githubusercontent\.com\/(nvm-sh|Homebrew|helm|golangci)/;
const installers = new RegExp(String.raw`^https://((www\.)?(${vendors.source})|${onGitHub.source})(/|$)`);

export function outsideHosts(text: string): string[] {
  return [...text.matchAll(address)].map(([, host = ""]) => host).filter((host) => !ownComputer.test(host));
}

export function staysOnThisComputer(text: string): boolean {
  return /localhost|127\.0\.0\.1/.test(text) && outsideHosts(text).length === 0;
}

/** Every address in it is a well-known tool's own installer. */
export function isKnownInstaller(text: string): boolean {
  const all = text.match(address) ?? [];
  return all.length > 0 && all.every((each) => installers.test(each) && !each.includes(".."));
}
