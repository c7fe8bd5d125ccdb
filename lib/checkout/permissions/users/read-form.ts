import { Parser } from "htmlparser2";

/** `value` is what the page itself offers: a hidden value, or a list's first real choice. */
export type FormField = { name: string; type: string; value?: string };

/** The fields of the largest form that posts. */
export function readForm(html: string): FormField[] {
  const forms: FormField[][] = [];
  let form: FormField[] | undefined;
  const onopentag = (
    tag: string,
    { name, type = tag, value, method = "", min }: Record<string, string | undefined>,
  ): void => {
    if (tag === "form") {
      form = /post/i.test(method) ? [] : undefined;
      if (form) forms.push(form);
    }
    const last = form?.at(-1);
    if (tag === "option" && last?.type === "select" && value && !/admin|staff/i.test(value)) last.value ??= value;
    if (!name || !/^(input|select|textarea)$/.test(tag) || form?.some((field) => field.name === name)) return;
    if (type === "file" || (type === "checkbox" && /admin|staff/i.test(name))) return;
    const offered = /^(hidden|radio|checkbox|submit)$/.test(type)
      ? (value ?? "on")
      : type === "number"
        ? (min ?? "30")
        : undefined;
    form?.push({ name, type, value: offered });
  };
  const onclosetag = (tag: string): void => {
    if (tag === "form") form = undefined;
  };
  new Parser({ onopentag, onclosetag }).end(html);
  return forms.toSorted((first, second) => second.length - first.length)[0] ?? [];
}
