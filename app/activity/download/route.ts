import { requireOwner } from "@/app/authenticate";
import { activityFilterSchema } from "@/lib/owner/activity/activity-view";
import { exportAudit, exportFormatSchema, exportHeaders } from "@/lib/owner/activity/export-audit";

export async function GET(request: Request): Promise<Response> {
  await requireOwner();
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const format = exportFormatSchema.catch("csv").parse(query.format);
  return new Response(exportAudit(activityFilterSchema.parse(query), format), { headers: exportHeaders(format) });
}
