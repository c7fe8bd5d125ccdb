import picomatch from "picomatch";

/** Whether a folder, a file name or a glob in a runner's settings takes in a file. */
export function selects(pattern: string, file: string): boolean {
  const plain = pattern.replace(/^(<rootDir>\/|\.\/|\/)|\/$/g, "");
  if (plain === "." || file === plain || file.startsWith(`${plain}/`) || file.includes(`/${plain}/`)) return true;
  // A glob with many stars can take for ever to match.
  if (!plain || plain.length > 200 || plain.split(/\*+/).length > 7) return false;
  return picomatch.isMatch(file, plain, { dot: true, basename: !plain.includes("/") });
}

/** The same for Jest's regular expressions. They are not run, since one could hang: their plain pieces are looked for. */
export function mentions(pattern: string, file: string): boolean {
  const choices = pattern.replace("<rootDir>", "").replace(/\\(.)/g, "$1").split("|");
  return choices.some((choice) =>
    choice.split(/\[[^\]]*\]\??|.\?|\.[*+]|[()^$]/).every((piece) => `/${file}`.includes(piece)),
  );
}
