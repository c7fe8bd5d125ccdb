import { signIn } from "./sign-in";
import { useScreen } from "./use-screen";

/** The words that say who visits, when, and in what state they find the app. */
export const sessionVerbs = [signIn, useScreen] as const;
