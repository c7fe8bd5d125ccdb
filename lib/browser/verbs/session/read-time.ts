import { refused, type Understood, understood } from "../phrases/grammar";
import { insideQuotes } from "../phrases/quotes";

const months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const weekdays = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const month = `(?:${months.join("|")})[a-z]*`;
const weekday = `(?:${weekdays.join("|")})[a-z]*`;
const clock =
  /(?:\bat )?(?:(?<![\d:+-])(\d{1,2})(?=:| ?[ap]\.?m\b)(?::(\d\d)(?::(\d\d))?)?(?: ?([ap])\.?m\b\.?)?|(noon|midnight))(?: on\b)?/;
const [firstYear, lastYear] = [1971, 2099];

/** Enough of a date or a time to tell it from other sentences that begin with “It is”. */
export const startsWithTime = String.raw`(?:${weekday},?\s+)?(?:the\s+)?(?:\d{1,4}[-/.]\d{1,2}[-/.]\d|\d{1,2}(?:st|nd|rd|th)?\s+(?:of\s+)?${month},?\s+\d{4}|${month}\s+\d{1,2}\w*,?\s+\d{4}|(?:\d{1,2}(?::\d\d|\s?[ap]m)|noon|midnight)(?:$|.{0,30}\d{4}))`;

const unclear = refused("Write the date and time like 2031-03-16 10:00.");

/** A date as people type it, in the form "2031-03-16 10:00". With no time, it is noon. */
export function readTime(typed: string): Understood<{ time: string }> {
  const words = (insideQuotes(typed) ?? typed)
    .toLowerCase()
    .replace(/(?<=\d)t(?=\d)|[\s,]+/g, " ")
    .replace(/\b(the|of) /g, "");
  const [said = "", hours = "12", minutes = "00", seconds = "00", half, named] = clock.exec(words) ?? [];
  const rest = words.replace(said, "").trim();
  const day = new RegExp(`^${weekday} `).exec(rest)?.[0] ?? "";
  const date = readDate(rest.slice(day.length).trim());
  if (!date.ok) return date;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59)
    return refused("There is no such time of day.");
  if (day && weekdays[date.data.getUTCDay()] !== day.slice(0, 3))
    return refused("That date is on another day of the week.");
  const hour = named === "midnight" ? 0 : half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, "0")}:${minutes}${seconds === "00" ? "" : `:${seconds}`}`;
  return understood({ time: `${date.data.toISOString().slice(0, 10)} ${time}` });
}

function readDate(words: string): Understood<Date> {
  const parts = words.replace(/(?<=\d)(st|nd|rd|th)\b/, "").split(/[-/. ]+/);
  const [first = "", second = "", third = ""] = parts;
  if (parts.length !== 3) return unclear;
  if (/^\d{4}$/.test(first)) return dateOf(first, second, third);
  if (!/^\d{4}$/.test(third)) return unclear;
  if (/^[a-z]/.test(first) || Number(second) > 12) return dateOf(third, first, second);
  if (/^[a-z]/.test(second) || Number(first) > 12 || Number(first) === Number(second))
    return dateOf(third, second, first);
  return refused("That date can be read in two ways. Write it like 2031-03-16, with the year first.");
}

function dateOf(year: string, monthWord: string, day: string): Understood<Date> {
  const index = /^\d+$/.test(monthWord) ? Number(monthWord) - 1 : months.indexOf(monthWord.slice(0, 3));
  if (Number(year) < firstYear || Number(year) > lastYear)
    return refused(`The year must be from ${firstYear} to ${lastYear}.`);
  const date = new Date(Date.UTC(Number(year), index, Number(day)));
  const isReal = date.getUTCMonth() === index && date.getUTCDate() === Number(day);
  return isReal ? understood(date) : refused("There is no such date.");
}
