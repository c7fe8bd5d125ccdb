/** What we saw of the program itself, where it gave no error of its own. */
export class AgentFault extends Error {
  constructor(
    readonly kind: "missing" | "signed-out" | "crashed" | "silent" | "rubbish" | "no-tools" | "idle" | "declined",
    details: string,
  ) {
    super(details);
  }
}
