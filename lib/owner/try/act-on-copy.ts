import { actions } from "../../domain/actions/action-table";
import { fail, type Result } from "../../domain/problem";
import type { PreviewPlace } from "../../domain/projects/preview";
import { act } from "../../policy/approvals/act";

export const neverTry = fail(
  "Your rules say never to open a copy of your app for you.",
  "Change that rule, then try again.",
  {
    remedy: "rules",
  },
);

export async function actOnCopy(
  place: PreviewPlace,
  preview: "start" | "photo",
  perform: () => Promise<Result>,
): Promise<Result> {
  const acted = await act(
    { ...place, actionId: actions.runQualityPass.id, actor: "owner", payload: { preview } },
    perform,
  );
  return acted.status === "done" ? acted.value : neverTry;
}
