import { foldData } from "../../domain/secrets/embedded-data";
import { findSecrets, withoutOverlaps } from "../../domain/secrets/find-secrets";
import { isPlaceholder } from "../../domain/secrets/looks";
import type { SecretSighting } from "../../domain/secrets/sighting";
import { lineFinder } from "../line-finder";
import { isCounted } from "./counted";
import { asInForce, isEnvFile, isPersonalEnvFile, secretSettings } from "./env-files";
import { type FilePurpose, isSourceCode, placeOf } from "./place-of";
import { loadSecretlint } from "./secretlint";

export type Leak = Pick<SecretSighting, "kind" | "label" | "value" | "certainty"> & {
  file: string;
  line: number;
  /** It says that it is to be replaced, and stands in a settings file, where that is done. Nothing has leaked. */
  isUnfilled: boolean;
};

/** `text` has `\n` for every line end. */
type TextFile = { path: string; text: string };

/** Gives a search for the secrets in a file that count, given what sort of file it is. */
export async function leakFinder(): Promise<(file: TextFile) => Leak[]> {
  const secretlint = await loadSecretlint();
  return (saved) => {
    // Megabytes of a picture hold the start of some key's format by chance.
    const file = { ...saved, text: foldData(saved.text).text };
    const { path, text } = file;
    const ours = findSecrets(text).map((each) => (isPersonalEnvFile(path) ? asInForce(each) : each));
    const isSettled = ({ certainty }: SecretSighting): boolean => certainty === "certain" || certainty === "harmless";
    const all = withoutOverlaps([
      ...ours.filter(isSettled),
      ...secretlint(file),
      ...ours.filter((each) => !isSettled(each)),
      ...(isEnvFile(path) ? secretSettings(text) : []),
    ]);
    if (all.length === 0) return [];
    const lineAt = lineFinder(text);
    const placeOfLine = linePlaces(file);
    const isCode = isSourceCode(path);
    return all
      .filter((sighting) => isCounted(sighting, placeOfLine(lineAt(sighting.start)), isCode))
      .map(({ kind, label, value, certainty, start }) => ({
        kind,
        certainty,
        label,
        value,
        file: path,
        line: lineAt(start),
        isUnfilled: !isCode && kind === "signing-secret" && isPlaceholder(value),
      }));
  };
}

/** Live code has its own documentation, and a line that is commented out is not in force, though it can still leak. */
function linePlaces({ path, text }: TextFile): (line: number) => FilePurpose {
  const place = placeOf(path);
  if (place !== "live") return () => place;
  let inDocstring = false;
  const places = text.split("\n").map((line): FilePurpose => {
    const wasInDocstring = inDocstring;
    if (/\.pyi?$/.test(path) && line.split('"""').length === 2) inDocstring = !inDocstring;
    if (wasInDocstring || /^\s*(\* |\/\*\*|>>> |\/\/\/ )/.test(line)) return "sample";
    return /^\s*(\/\/|#|--\s|;|<!--|\/\*)/.test(line) ? "template" : "live";
  });
  return (line) => places[line - 1] ?? place;
}
