import { actions } from "../../lib/domain/actions/action-table";

/** An action's name in the table, so that a test can expect "addWork" where a record holds its number. */
export const actionName = (id: number): string | undefined =>
  Object.entries(actions).find(([, action]) => action.id === id)?.[0];
