/** The headings of a check-up's report, most harmful first. `shownAtFirst` counts the faults of each gate. */
export const checkUpSections = [
  { id: "safety", title: "How safe it is", shownAtFirst: 5 },
  { id: "working", title: "How well it works", shownAtFirst: 3 },
  { id: "tidiness", title: "How easy it is to change", shownAtFirst: 2 },
] as const;

/** What the owner is told is under way, in the order that the gates run. */
export const checkUpStages = [
  { id: "own-checks", label: "Running your app’s own checks" },
  { id: "structure", label: "Reading how it is built" },
  { id: "security", label: "Looking for ways in and leaked keys" },
  { id: "failures", label: "Looking at what happens when things fail" },
  { id: "outside-parts", label: "Vetting the parts that others wrote" },
  { id: "pages", label: "Looking at its pages on a phone and a computer" },
  { id: "strangers", label: "Asking what a stranger can see" },
] as const;

export type CheckUpPlace = {
  section: (typeof checkUpSections)[number]["id"];
  /** Within its section, where 1 is the most harmful. Gates of equal rank keep the order that they run in. */
  rank: number;
  stage: (typeof checkUpStages)[number]["id"];
  /** `file` is for a tool whose own kinds mean nothing to the owner. `kind` is each kind of finding in each file. */
  oneFaultPer: "kind" | "file";
};
