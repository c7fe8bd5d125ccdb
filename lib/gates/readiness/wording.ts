import type { GapWording } from "../new-gaps";

export const wording = {
  "unhandled-failure": (file) => ({
    headline: `If a step in ${file} fails, the visitor gets no answer.`,
    fix: `Make ${file} tell the visitor when a step fails.`,
  }),
  "unchecked-response": (file) => ({
    headline: `When a request from ${file} is turned down, the app goes on as if it worked.`,
    fix: `Make ${file} check that each request worked before it goes on.`,
  }),
  "no-list-states": (file) => ({
    headline: `A list in ${file} is just blank while it loads, and when it has no items.`,
    fix: `Make the list in ${file} say when it is loading, and when it has no items.`,
  }),
  "no-loading-state": (file) => ({
    headline: `A list in ${file} may give no sign that it is still loading.`,
    fix: `Make the list in ${file} say when it is loading.`,
  }),
  "no-empty-state": (file) => ({
    headline: `A list in ${file} may be just blank when it has no items.`,
    fix: `Make the list in ${file} say when it has no items.`,
  }),
  "unchecked-input": (file) => ({
    headline: `What a visitor sends to ${file} is kept or used with no check.`,
    fix: `Make ${file} check what a visitor sends, and turn down what is wrong.`,
  }),
  "unsafe-repeat": (file) => ({
    headline: `A second click could make ${file} move money or place an order twice.`,
    fix: `Make each payment or order in ${file} safe to send twice.`,
  }),
  "unverified-webhook": (file) => ({
    headline: `Anyone could tell ${file} that they have paid, and it would trust them.`,
    fix: `Make ${file} check that news of a payment comes from the payment service.`,
  }),
  "unlogged-failure": (file) => ({
    headline: `When ${file} fails, it keeps no note of why.`,
    fix: `Make ${file} write down the cause each time that it fails.`,
  }),
} satisfies GapWording<string>;

export type Rule = keyof typeof wording;
