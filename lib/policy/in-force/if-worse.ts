import { actions } from "../../domain/actions/action-table";
import type { Policy } from "../policy";
import { exceptionTo } from "./exceptions";
import { ruleSentence, rulingOn } from "./ruling";

export type WayBack = { hasGoodVersion: boolean; changesDatabase: boolean };

/** What becomes of a release that makes the site worse. */
export function ifWorseSentence({ hasGoodVersion, changesDatabase }: WayBack, name: string, policy: Policy): string {
  const { rollBack } = actions;
  const ruling = rulingOn(rollBack, policy);
  if (ruling === "N") return `We tell you, and it stays live. ${ruleSentence(rollBack, policy)}`;
  if (!hasGoodVersion)
    return "We tell you, but we cannot roll back. We have not yet seen a good version at this address.";
  const asks = "We ask you what to do, and it stays live until you answer.";
  const sentence = changesDatabase
    ? "We ask you what to do. This release changes your database, and a rollback would not undo that."
    : ruling === "R"
      ? `${asks} ${ruleSentence(rollBack, policy)}`
      : "We take the change out of your app, publish the last good version, and check that your site is well. Your yes to publishing covers that too.";
  return [sentence, exceptionTo(rollBack, name, policy)].filter(Boolean).join(" ");
}
