/** A: just do it. R: ask the owner. N: never. */
export type ActionClass = "A" | "R" | "N";

export type ActionRule = { id: number; class: ActionClass; reason: string };

/** Every kind of thing that the engine or a builder does. The ids are public: they are in the audit log. */
export const actions = {
  createTasks: { id: 1, class: "A", reason: "Planning changes nothing in your app." },
  editTask: { id: 2, class: "A", reason: "" },
  changeInstructions: { id: 4, class: "R", reason: "" },
  markPlanReady: { id: 5, class: "A", reason: "" },
  askOwner: { id: 101, class: "R", reason: "" },
  giveUp: { id: 103, class: "R", reason: "" },
  fixDirectly: { id: 105, class: "A", reason: "" },
  handOver: { id: 106, class: "A", reason: "" },
  addPackage: { id: 302, class: "A", reason: "" },
  reachNetwork: { id: 303, class: "R", reason: "" },
  deleteData: { id: 304, class: "R", reason: "" },
  changeTest: { id: 305, class: "R", reason: "" },
  changeSettings: { id: 10, class: "R", reason: "Only you can change what the builder is given." },
  addWork: { id: 12, class: "R", reason: "This changes your own app." },
  startBuilder: { id: 13, class: "A", reason: "You asked for the work by starting the goal." },
  claimTask: { id: 100, class: "A", reason: "The work is done in a copy of your app." },
  keepTask: { id: 102, class: "A", reason: "The step passed every check, and it stays in the copy." },
  runVerification: { id: 107, class: "A", reason: "Checks run on a copy of your app." },
  secondOpinion: { id: 108, class: "A", reason: "A second look changes nothing in your app." },
  tickCriteria: { id: 112, class: "A", reason: "Only the results of checks count." },
  cleanUp: { id: 113, class: "A", reason: "The copy is no longer needed." },
  editCopy: { id: 300, class: "A", reason: "The edit is made in a copy of your app." },
  runCommand: { id: 301, class: "A", reason: "The command runs in a sealed space." },
  readSecrets: { id: 311, class: "N", reason: "The builder may never reach outside its copy of your app." },
} as const satisfies Record<string, ActionRule>;
