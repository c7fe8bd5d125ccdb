import type { Ecosystem } from "../types";

/** None starts with a dash or a dot, or holds a character that a shell or an address gives meaning to. */
const forms: Record<Ecosystem, RegExp> = {
  npm: /^(@[a-z0-9][\w.-]*\/[\w-]|[a-z0-9])[\w.-]*$/i,
  pypi: /^[a-z0-9]([\w.-]*[a-z0-9])?$/i,
};

export function isValidName(ecosystem: Ecosystem, name: string): boolean {
  return name.length <= 214 && forms[ecosystem].test(name);
}

export function normalisedPythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}
