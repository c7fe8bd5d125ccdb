import { restartApp } from "./restart-app";
import { setClock } from "./set-clock";
import { signIn } from "./sign-in";
import { signInAs } from "./sign-in-as";
import { startWith } from "./start-with";
import { switchVisitor } from "./switch-visitor";
import { useScreen } from "./use-screen";

/** The words that say who visits, when, and in what state they find the app. */
export const sessionVerbs = [signIn, signInAs, switchVisitor, startWith, restartApp, setClock, useScreen] as const;
