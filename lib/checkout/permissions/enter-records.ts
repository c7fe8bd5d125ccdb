import { subjectOf } from "./ask-routes";
import type { Filled } from "./fill/fill-tables";
import type { Marks } from "./marks";
import { jsonOf, objectsIn } from "./send";
import type { DeclaredRoute } from "./types";
import { signsIn, signsUp, wasTaken } from "./users/own-accounts";
import { type Submitted, submit } from "./users/submit";
import type { Visitor } from "./users/visitor";

const usual = ["name", "firstName", "lastName", "title", "email", "phone", "address", "message"];
const mostEntered = 15;

/** Where we cannot write to the app's data, the first user enters records through the app, wherever it also lists or shows them. */
export async function enterRecords(first: Visitor, routes: DeclaredRoute[], marks: Marks): Promise<Filled[]> {
  const isRead = (path: string): boolean =>
    routes.some((route) => route.method === "GET" && (route.path === path || route.path.startsWith(`${path}/:`)));
  const entrances = routes.filter(
    ({ method, path }) =>
      method === "POST" && !path.includes(":") && isRead(path) && !signsIn.test(path) && !signsUp.test(path),
  );
  const filled: Filled[] = [];
  for (const { path } of entrances.slice(0, mostEntered)) {
    const submitted = await submit(first, path, { usual, valueFor: marks.text });
    if (submitted && wasTaken(submitted, path)) filled.push(noteRecord(subjectOf(path), submitted, marks));
  }
  return filled;
}

export function noteRecord(name: string, { sent, answer }: Submitted, marks: Marks): Filled {
  const holder = { name, columns: Object.keys(sent) };
  for (const [column, value] of Object.entries(sent)) marks.place(value, { holder, column, isOwned: true });
  const made = objectsIn(jsonOf(answer)).find(({ fields }) => "id" in fields)?.fields;
  return { name, key: "id", row: { ...sent, id: /\/([\w-]*\d[\w-]*)\/?$/.exec(answer.location)?.[1], ...made } };
}
