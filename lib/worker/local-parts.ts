import { chooseBuilder } from "../agents/choose-builder";
import { findBrowser } from "../browser/find-browser";
import { openCheckout } from "../checkout/open-checkout";
import type { Requirement } from "../domain/computer";
import type { EngineParts } from "../engine/computer";
import { probeSandbox } from "../sandbox/walls/probe-sandbox";
import { localRepository } from "./local-repository";

/** A sandbox that works goes on working, where one that is missing may be installed at any time. */
let sandbox: Requirement | undefined;

/** This computer, and the builders that the owner has connected. */
export const localParts: EngineParts = {
  chooseBuilder,
  computer: {
    openCheckout,
    openRepository: localRepository,
    async probeSandbox() {
      if (!sandbox?.present) sandbox = await probeSandbox();
      return sandbox;
    },
    hasBrowser: async () => Boolean(await findBrowser()),
  },
};
