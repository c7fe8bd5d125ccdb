const done = "saved|kept|stored|booked|reserved|sent|e-?mailed|submitted|recorded|remembered|registered|subscribed";

const isKept = new RegExp(
  String.raw`\b(is|are|was|were|be|been|gets?|stays?|remains?)( (\w+ly|then|still|now|also))? (${done})\b|\b(saves|remembers|stores)\b`,
  "i",
);
const canKeep =
  /\b(can|could|able to|lets? \w+)( \w+ly)? (save|store|book|reserve|send|submit|record|subscribe)\b|\b(sends|submits|reserves|(books|records|keeps) (a|an|the|it|them|their|my|what|each|every))\b/i;
const appSaysSo = new RegExp(String.raw`^see\b.*\b(${done})\b`, "i");

/** A refusal keeps nothing. Nor does what is only kept in view, or a visitor who is sent somewhere. */
const keepsNothing =
  /\b(not|never|no|nothing|nobody|cannot|without|unless|only if|refus\w*|reject\w*|invalid|empty|missing|error|warn\w*|must|requir\w*|fully booked|already|sent (back )?to the .*page|(kept|keeps .*) (in (view|sight|the (box|form))|on (the )?(screen|top)|visible|open)|download\w*|as a (file|pdf|csv)|rights reserved)\b|n['’]t\b/i;

export function saysSentOn(criterion: string): boolean {
  return /\be-?mailed\b|\b(sent|sends|send|submitted)\b[^.,]{0,30}\bto (me|us|my|our|the (owner|staff|team|shop|office))\b/i.test(
    criterion,
  );
}

/**
 * Whether a criterion says that something is kept, booked or sent. Steps that type nothing may only be opening the form, so
 * weaker signs count only where they type.
 */
export function saysKept(criterion: string, steps: string[]): boolean {
  // Words in quotes are the page's own.
  const words = criterion.replace(/"[^"]*"|“[^”]*”/g, "it");
  if (keepsNothing.test(words)) return false;
  const typing = steps.findIndex((line) => /^type\b/i.test(line) && !/search|filter|password/i.test(line));
  const claims = steps.slice(typing).some((line) => appSaysSo.test(line) && !keepsNothing.test(line));
  return isKept.test(words) || (typing >= 0 && (claims || canKeep.test(words)));
}
