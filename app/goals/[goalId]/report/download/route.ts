import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadGoal } from "@/app/goals/[goalId]/load";
import { reportFile } from "@/lib/owner/goals/views/download/report-file";
import { embedPictures } from "@/lib/owner/goals/views/download/report-pictures";

export async function GET(_: Request, context: GoalPageProps): Promise<Response> {
  await requireOwner();
  const view = await loadGoal(context);
  const { name, content } = reportFile(view, await embedPictures(view.report));
  return new Response(content, {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Disposition": `attachment; filename="${name}"`,
      "Cache-Control": "no-store",
    },
  });
}
