import type { Marks } from "../marks";
import { jsonOf, objectsIn } from "../send";
import type { DeclaredRoute } from "../types";
import { type Entry, type Submitted, submit } from "./submit";
import type { Visitor } from "./visitor";

export type Person = { email: string; password: string; valueFor: Entry["valueFor"] };

export const signsUp = /\/(register|sign[-_]?up)\/?$/i;
export const signsIn = /\/(log[-_]?in|sign[-_]?in|token|sessions?)\/?$/i;

const usual =
  "email,username,password,confirmPassword,name,firstName,lastName,fullName,first_name,last_name,full_name,phone";

export function makePerson(marks: Marks, known: { email?: string; password?: string } = {}): Person {
  const { email = marks.text("email"), password = "Made-up-Passw0rd!" } = known;
  const values = new Map<string, string>();
  const valueFor = (name: string): string => {
    if (/passw|confirm|pwd/i.test(name) && !/mail/i.test(name)) return password;
    if (/e-?_?mail/i.test(name)) return email;
    values.set(name, values.get(name) ?? marks.text(name));
    return values.get(name) ?? "";
  };
  return { email, password, valueFor };
}

/** The app's ways in for ordinary people, and never those for its staff. */
export function waysIn(routes: DeclaredRoute[], pattern: RegExp): string[] {
  const found = routes.filter(
    ({ method, path }) => method === "POST" && pattern.test(path) && !/admin|staff|:/i.test(path),
  );
  return [...new Set(found.map(({ path }) => path))].slice(0, 3);
}

/** Null unless the app took it. Some apps sign the new user in at once. */
export async function signUp(
  visitor: Visitor,
  routes: DeclaredRoute[],
  { valueFor }: Person,
): Promise<(Submitted & { isSignedIn: boolean }) | null> {
  for (const path of waysIn(routes, signsUp)) {
    const submitted = await submit(visitor, path, { usual: usual.split(","), valueFor });
    if (submitted && wasTaken(submitted, path)) return { ...submitted, isSignedIn: keepSession(visitor, submitted) };
  }
  return null;
}

export async function signIn(visitor: Visitor, routes: DeclaredRoute[], person: Person): Promise<boolean> {
  const byEmail = (name: string): string =>
    /user|login|identifier/i.test(name) ? person.email : person.valueFor(name);
  for (const path of waysIn(routes, signsIn))
    for (const valueFor of [person.valueFor, byEmail]) {
      const submitted = await submit(visitor, path, { usual: ["email", "username", "password"], valueFor });
      if (submitted && wasTaken(submitted, path) && keepSession(visitor, submitted)) return true;
    }
  return false;
}

/** A form that is refused is shown again, or leads back to itself. */
export function wasTaken({ answer }: Submitted, path: string): boolean {
  if (answer.status >= 400) return false;
  if (answer.status >= 300) return !answer.location.replace(/\?.*/s, "").endsWith(path);
  const [said] = objectsIn(jsonOf(answer));
  return !/<form/i.test(answer.text) && !said?.fields.error && said?.fields.success !== false;
}

function keepSession({ headers }: Visitor, { answer }: Submitted): boolean {
  const token = objectsIn(jsonOf(answer))
    .flatMap(({ fields }) => Object.entries(fields))
    .find(
      ([name, value]) => /^((access|auth)_?)?token$|^(jwt|access)$/i.test(name) && /^[!-~]+$/.test(String(value)),
    )?.[1];
  if (typeof token === "string") headers.authorization = `Bearer ${token}`;
  return (
    typeof token === "string" || (answer.cookies.length > 0 && !signsIn.test(answer.location.replace(/\?.*/s, "")))
  );
}
