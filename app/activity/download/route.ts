import { requireOwner } from "@/app/authenticate";
import { exportAudit, exportFormatSchema, exportHeaders } from "@/lib/owner/export-audit";
import { activityFilterSchema } from "@/lib/owner/views/activity-view";

export async function GET(request: Request): Promise<Response> {
  await requireOwner();
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const format = exportFormatSchema.catch("csv").parse(query.format);
  return new Response(exportAudit(activityFilterSchema.parse(query), format), { headers: exportHeaders(format) });
}
