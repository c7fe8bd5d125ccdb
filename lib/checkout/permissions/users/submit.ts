import { type AppResponse, jsonOf, objectsIn } from "../send";
import { readForm } from "./read-form";
import type { Visitor } from "./visitor";

/** `valueFor` gives the same for a name each time. `usual` are the fields to begin with where no form names any. */
export type Entry = { usual: string[]; valueFor: (name: string) => string };

export type Submitted = { answer: AppResponse; sent: Record<string, unknown> };

const mostTries = 4;

/** Fills in the form on that page or, failing that, sends JSON and adds the fields that the app says are missing. */
export async function submit({ send }: Visitor, path: string, { usual, valueFor }: Entry): Promise<Submitted | null> {
  const post = async (sent: Record<string, unknown>, isForm: boolean): Promise<Submitted | null> => {
    const body = isForm ? String(new URLSearchParams(sent as Record<string, string>)) : JSON.stringify(sent);
    const headers = { "content-type": isForm ? "application/x-www-form-urlencoded" : "application/json" };
    const answer = await send({ path, method: "POST", headers, body });
    return answer && { answer, sent };
  };
  const form = readForm((await send({ path, headers: { accept: "text/html" } }))?.text ?? "");
  if (form.length > 0) {
    const typed = (name: string, type: string): string =>
      type === "date" ? "1980-01-01" : valueFor(type === "email" ? type : name);
    return post(Object.fromEntries(form.map(({ name, type, value }) => [name, value ?? typed(name, type)])), true);
  }

  const plain = Object.fromEntries(usual.map((name) => [name, valueFor(name)]));
  let fields: Record<string, unknown> = plain;
  for (let tries = 0; tries < mostTries; tries++) {
    const submitted = await post(fields, false);
    if (!submitted || submitted.answer.status < 400) return submitted;
    const mended = { ...fields, ...fieldsAskedFor(submitted.answer, valueFor) };
    if (JSON.stringify(mended) === JSON.stringify(fields)) break;
    fields = mended;
  }
  return post(plain, true);
}

/** Zod gives a field's `path`, and Pydantic its `loc`. */
function fieldsAskedFor(answer: AppResponse, valueFor: Entry["valueFor"]): Record<string, unknown> {
  const asked = objectsIn(jsonOf(answer)).flatMap(({ fields: { path, loc, expected, type, options, values } }) => {
    const name = [path ?? loc ?? []].flat().at(-1);
    const [wanted, choices] = [String(expected ?? type), options ?? values];
    if (typeof name !== "string") return [];
    if (Array.isArray(choices)) return [[name, choices.find((each) => !/admin|staff/i.test(String(each)))]];
    return [
      [
        name,
        /^(number|int|float)/.test(wanted)
          ? 1
          : /^bool/.test(wanted)
            ? false
            : wanted === "array"
              ? []
              : valueFor(name),
      ],
    ];
  });
  return Object.fromEntries(asked);
}
