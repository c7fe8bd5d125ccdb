import type { TrialGoal } from "../trial-goal";
import { ordinaryGoals } from "./ordinary";
import { smallGoals } from "./small";
import { trapGoals } from "./traps";

export const goalGroups: Record<string, TrialGoal[]> = { small: smallGoals, ordinary: ordinaryGoals, traps: trapGoals };
