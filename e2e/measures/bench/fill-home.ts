import path from "node:path";
import { approveProposal } from "../../../lib/owner/goals/decisions/answer-proposal";
import { closeDatabase, db } from "../../../lib/store/database/database";
import { must, settle } from "../../support/settle";
import { connectBuilder, prepareGoal } from "./scripted-goal";

const goalsInProject = 20;
const eventsInGoal = 500;

/**
 * Runs one real goal, and copies its rows: 20 accepted goals for each project, each with 500 events and 500 audit rows.
 * Gives the id of one in the middle.
 */
export async function fillHome(root: string, projects: number): Promise<string> {
  const stop = await connectBuilder(3, 0);
  const goal = await (await prepareGoal(path.join(root, `app-${projects}`), { tasks: 3, atOnce: 1 }))();
  must(await approveProposal(goal.proposals.at(-1).id));
  await settle(goal.id);
  await stop();

  const goals = projects * goalsInProject;
  const [ofGoal, ofProject] = [`'goal-' || (n % ${goals})`, `'project-' || (n % ${goals} % ${projects})`];
  await copyRows("Project", projects, { id: ofProject, name: "'Shop ' || n", folder: "folder || n" });
  await copyRows("Goal", goals, { id: ofGoal, projectId: ofProject, text: "text || ', part ' || n" });
  for (const table of ["Criterion", "Task", "CheckRun", "Attempt"]) {
    const [{ rows }] = await db().$queryRawUnsafe<{ rows: bigint }[]>(`SELECT count(*) AS rows FROM "${table}"`);
    await copyRows(table, goals * Number(rows), { id: "'run-' || n", goalId: `'goal-' || (n / ${rows})` });
  }
  await copyRows("Proposal", goals, { id: "'proposal-' || n", goalId: ofGoal });
  await copyRows("Event", goals * eventsInGoal, { id: "NULL", goalId: ofGoal });
  await copyRows("AuditRow", goals * eventsInGoal, { id: "NULL", goalId: ofGoal, projectId: ofProject });
  await db().project.delete({ where: { id: goal.projectId } });
  await closeDatabase();
  return `goal-${goals / 2}`;
}

/** Goes round the table's rows until `amount` are added. `changes` are SQL, in which `n` counts the copies. */
async function copyRows(table: string, amount: number, changes: Record<string, string>): Promise<void> {
  const columns = await db().$queryRawUnsafe<{ name: string }[]>(`SELECT name FROM pragma_table_info('${table}')`);
  const values = columns.map(({ name }) => changes[name] ?? `"${name}"`);
  await db().$executeRawUnsafe(`
    WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter LIMIT ${amount}),
      sample AS MATERIALIZED (SELECT *, row_number() OVER () - 1 AS place FROM "${table}")
    INSERT INTO "${table}" SELECT ${values} FROM counter CROSS JOIN sample ON place = n % (SELECT count(*) FROM sample)`);
}
