import { access, constants, open, readdir, readFile, readlink, realpath, stat } from "node:fs/promises";
import path from "node:path";

/** A program, and what it needs in order to run where there is no home folder. */
export type Installation = { program: string; readable: string[]; env: Record<string, string> };

// Never a whole prefix: for a program in ~/.local/bin, that would include ~/.local/share.
const parts = ["bin", "lib", "lib64", "libexec", "pyvenv.cfg"];
const mostHops = 8;

/** What lies behind one entry of the path, found without running it. Null when nothing there could start. */
export async function installationAt(entry: string, hops = 0): Promise<Installation | null> {
  if (hops > mostHops || !(await canRun(entry))) return null;
  const name = path.basename(entry);
  if (path.basename(path.dirname(entry)) === "shims") return firstOf(await behindShim(entry), hops);

  const program = await realpath(entry);
  const opening = await openingOf(program);
  if (!opening.startsWith("#!")) return { program, readable: [program, ...(await librariesOf(program))], env: {} };

  const named = opening.match(/(?<=#!|[\s"'=])\/[^\s"']+/g) ?? [];
  const wrapped = named.filter((each) => path.basename(each) === name && each !== entry && each !== program);
  if (wrapped.length > 0 && !opening.split("\n", 1)[0]?.includes("python")) return firstOf(wrapped, hops);

  // Where the path is long or has a space in it, pip names the interpreter on the second line.
  const interpreter = /^'''exec' ["']?(\/.+?)["']? "\$0"/m.exec(opening)?.[1] ?? named[0];
  if (!interpreter || !(await canRun(interpreter))) return null;
  const prefixes = [prefixOf(program), ...(await prefixesBehind(interpreter))];
  const readable = [program, ...[...new Set(prefixes)].flatMap(partsOf)];
  // After `pip install --user`, the packages lie beside the program.
  return { program, readable, env: { PYTHONUSERBASE: prefixOf(program) } };
}

async function firstOf(entries: string[], hops: number): Promise<Installation | null> {
  for (const entry of entries) {
    const installation = await installationAt(entry, hops + 1);
    if (installation) return installation;
  }
  return null;
}

/** A shim needs the user's home, so we look where pyenv, asdf and mise keep their versions, newest first. */
async function behindShim(shim: string): Promise<string[]> {
  const [root, name] = [prefixOf(shim), path.basename(shim)];
  const tools = [path.join(root, "versions"), ...(await inside(path.join(root, "installs")))];
  const versions = (await Promise.all(tools.map(inside))).flat();
  return versions.flatMap((version) => [path.join(version, "bin", name), path.join(version, name)]);
}

async function inside(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => path.join(folder, name));
}

/** A virtual environment's Python is a link, or a chain of them, or a copy that names its original. */
async function prefixesBehind(interpreter: string): Promise<string[]> {
  const settings = await readFile(path.join(prefixOf(interpreter), "pyvenv.cfg"), "utf8").catch(() => "");
  const home = /^home *= *(\/.*)$/m.exec(settings)?.[1]?.trim();
  const chain = [interpreter];
  for (let link = interpreter; chain.length <= mostHops; chain.push(link)) {
    const target = await readlink(link).catch(() => null);
    if (target === null) break;
    link = path.resolve(path.dirname(link), target);
  }
  return [...[...chain, await realpath(interpreter)].map(prefixOf), ...(home ? [path.dirname(home)] : [])];
}

/** Conda's and Homebrew's programs load libraries from the packages around them. */
async function librariesOf(program: string): Promise<string[]> {
  const isConda = await stat(path.join(prefixOf(program), "conda-meta")).then(Boolean, () => false);
  return isConda || program.includes("/Cellar/") ? partsOf(prefixOf(program)) : [];
}

function partsOf(prefix: string): string[] {
  const homebrew = /^(.+)\/Cellar\//.exec(prefix)?.[1];
  const shared = homebrew ? ["Cellar", "opt", "lib"].map((part) => path.join(homebrew, part)) : [];
  return [...parts.map((part) => path.join(prefix, part)), ...shared];
}

function prefixOf(program: string): string {
  return path.dirname(path.dirname(program));
}

async function canRun(file: string): Promise<boolean> {
  try {
    await access(file, constants.X_OK);
    return (await stat(file)).isFile();
  } catch {
    return false;
  }
}

async function openingOf(file: string): Promise<string> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(2048)).finally(() => handle.close());
  return buffer.toString("utf8", 0, bytesRead);
}
