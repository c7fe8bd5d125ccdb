import { oneOf } from "../../../domain/one-of";

/** The words of a name, in lower case: `post.authorName` is `post author name`. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z\d]+/gi, " ")
    .trim()
    .toLowerCase();
}

/** A field that people write freely. */
export const writtenByPeople =
  /\b(name|username|title|comments?|reviews?|bio|about|messages?|msg|notes?|description|text|body|content|email|address|author|subject|feedback|question|answer|caption|query|search|term|keyword|q|task|todo|input|value|details|company|customer|city|phone)$/;

/** So plainly from a visitor that even markup put there on purpose is a flaw. */
export const writtenByVisitors = oneOf(
  /\b(comments?|reviews?|bio|messages?|msg|notes?|feedback|testimonial|reply|ticket|user|username|profile|guest|customer|query|search|term|keyword|q)\b/,
  /\b(post|entry|listing|product|item|event|article) (body|content|description|text|title|name)$/,
);

/** Named as made safe, or as no free text. */
export const madeSafe =
  /\b(safe|sanitized|sanitised|clean|cleaned|escaped|purified|rendered|html|svg|icon|form|widget|csrf|id|count|date)\b/;

export const password = /\b(password|passwd|pwd|pw|pass)\d?$/;
export const notOwnPassword = /\b(hash|hashed|encrypted|db|smtp|mail|admin|proxy|env)\b/;
