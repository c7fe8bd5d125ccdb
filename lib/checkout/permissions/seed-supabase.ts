import { randomUUID } from "node:crypto";
import { askBuckets, askTables } from "./ask-supabase";
import type { Query } from "./fill/catalogue";
import { fillTables } from "./fill/fill-tables";
import type { SeededRecords, Seeding } from "./seeding";
import type { Send } from "./send";
import { makePerson } from "./users/own-accounts";
import { carrySession, signUpWithSupabase } from "./users/supabase-accounts";

/** Makes the two users and the first one's rows, and asks Supabase's own API for them. */
export async function seedSupabase(seeding: Seeding, send: Send, query: Query): Promise<SeededRecords> {
  const { spec, tables, marks, report, second, secondVisitor } = seeding;
  const first = makePerson(marks);
  // In this order, since many apps make whoever comes first their administrator.
  const firstSession = await signUpWithSupabase(send, first);
  const secondSession = firstSession.ok ? await signUpWithSupabase(send, second) : firstSession;
  const firstId = firstSession.ok ? firstSession.value.user.id : randomUUID();
  marks.place(first.email, { holder: { name: "users", columns: [] }, column: "email", isOwned: true });
  if (secondSession.ok) {
    report.secondUser = "signed-up";
    carrySession(
      secondVisitor,
      secondSession.value,
      spec.services.flatMap(({ hosts }) => hosts),
    );
  } else report.unasked.push({ reason: "no-second-user", name: "", why: secondSession.problem.details ?? "" });

  const { filled, unfilled } = await fillTables(query, tables, { email: first.email, supabaseId: firstId }, marks);
  report.unasked.push(...unfilled);
  const scene = { send, query, marks, firstId, report, second: secondSession.ok ? secondSession.value : null };
  const steps = spec.services.flatMap((service) => service.tables);
  await askTables(
    scene,
    tables,
    steps.flatMap((step) => (step.kind === "inferred" ? step.tables : [])),
  );
  await askBuckets(scene);
  return [...filled, { name: "users", key: "id", row: { id: firstId } }];
}
