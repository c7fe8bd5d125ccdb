import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadGoal } from "@/app/goals/[goalId]/load";
import { reportFile } from "@/lib/owner/views/report-file";

export async function GET(_: Request, context: GoalPageProps): Promise<Response> {
  await requireOwner();
  const { name, content } = reportFile(await loadGoal(context));
  return new Response(content, {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Disposition": `attachment; filename="${name}"`,
      "Cache-Control": "no-store",
    },
  });
}
