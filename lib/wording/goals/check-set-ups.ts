import type { CheckSetUp } from "../../domain/goals/check-set-up";
import { listed } from "../projects/app-spec";

/** What a set-up does besides its steps. It may be empty. */
export function setUpHolds({ sql, accounts = [] }: CheckSetUp): string {
  return [
    sql && "It puts made-up data in the test database.",
    accounts.length > 0 && `It has a made-up account for ${listed(accounts.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
