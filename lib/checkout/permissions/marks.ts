import { snakeCase } from "../../policy/personal-details";
import type { AppResponse } from "./send";
import type { SeenValue } from "./types";

/** Made-up values, each used once, so that one that comes back says where it came from. */
export type Marks = {
  /** Text in the shape that the name suggests. */
  text: (name: string) => string;
  number: () => string;
  birthDate: () => string;
  /** Notes that the first user's data holds this value, if it is one of ours. */
  place: (value: unknown, where: SeenValue) => void;
  /** What the request itself held proves nothing. */
  foundIn: (answer: AppResponse, request: string) => SeenValue[];
};

export function openMarks(): Marks {
  let made = 0;
  const given = new Set<string>();
  const placed = new Map<string, SeenValue>();
  const give = (value: string): string => {
    given.add(value);
    return value;
  };
  const serial = (digits: number): string => String(++made).padStart(digits, "0");
  return {
    text: (name) => {
      const plain = snakeCase(name);
      if (/(^|_)(phone|telephone|tel|mobile|cell|whatsapp)(_|$)|^contact_n/.test(plain))
        return give(`925550${serial(4)}`);
      const mark = `zq${serial(4)}xj`;
      if (/e_?mail/.test(plain)) return give(`${mark}@example.com`);
      return give(/(^|_)(url|link|website)$/.test(plain) ? `https://example.com/${mark}` : mark);
    },
    number: () => give(`7${serial(4)}`),
    birthDate: () => give(new Date(Date.UTC(1961, 0, ++made)).toISOString().slice(0, 10)),
    place: (value, where) => {
      if (given.has(String(value))) placed.set(String(value), where);
    },
    foundIn: ({ text, type }, request) => {
      const said = text.toLowerCase();
      const isThere = (value: string): boolean => {
        if (!said.includes(value) || decodeURIComponent(request).includes(value)) return false;
        // A short number turns up by chance in a page, or inside a longer one.
        return (
          !/^\d{5}$/.test(value) || (/json/.test(type) && new RegExp(`[:"\\s]${value}(\\.0+)?["\\s,}]`).test(said))
        );
      };
      return [...placed].filter(([value]) => isThere(value)).map(([, where]) => where);
    },
  };
}
