/** Every stated limit on input. Past one of these, the answer is a quick refusal. */
export const limits = {
  goalCharacters: 4000,
  criterionCharacters: 500,
  criteria: 30,
  /** In one criterion. */
  steps: 30,
  stepCharacters: 300,
  setUpSteps: 100,
  setUpSqlCharacters: 100_000,
  /** These three are for all that one check uses. */
  allSetUpSteps: 200,
  setUpDepth: 5,
  visitors: 20,
  /** In one goal. */
  setUps: 20,
  givenFiles: 10,
  givenFileBytes: 3_500_000,
  /** For a picture that the owner attaches. */
  pictureBytes: 3_500_000,
  /** For all the text in one form. `next.config.ts` allows a little more, for its wrapping. */
  formBytes: 4_000_000,
  /** For a project that comes as a zip file. */
  zipBytes: 500_000_000,
  /** Of the files that are kept, which installed packages are not. */
  zipUnpackedBytes: 2_000_000_000,
  /** Of all that a zip file lists. */
  zipEntries: 200_000,
  /** In a project's first version. */
  projectFiles: 20_000,
  tasks: 30,
  hintCharacters: 2000,
  /** For one goal. */
  hints: 100,
  /** About one proposal. */
  questions: 20,
  nameCharacters: 80,
  commandCharacters: 2000,
  testSettings: 100,
  testSettingsCharacters: 20_000,
  /** For the test account's user name, and for its password. */
  accountCharacters: 200,
  /** For the address of a page that the owner wants a picture of. */
  pageCharacters: 300,
  previewsAtOnce: 3,
  previewMinutes: 30,
  goalFileBytes: 1_000_000,
  /** For the command of a check in a goal file, which may hold a short script. */
  checkCommandCharacters: 50_000,
  taskFiles: 1000,
  /** For a file that a builder or a gate reads or writes. A lockfile is often larger, and has a limit of its own. */
  fileBytes: 10_000_000,
  packageListBytes: 20_000_000,
  /** For one run of the `visual` gate. */
  pagesMeasured: 10,
  /** For one run of the `side-effects` gate: pages for each visitor, and controls in all. */
  pagesCompared: 12,
  controlsTried: 40,
  /** Of the pages, scripts and style sheets that a live site links to. */
  livePages: 100,
  /** Of those pages, in a real browser. */
  livePagesOpened: 30,
  livePromises: 20,
  /** For a web or git address, and for each box of a mail server. */
  addressCharacters: 500,
  pathCharacters: 4096,
  keyCharacters: 4000,
  modelCharacters: 200,
  /** For pasted criteria or guarded files, before they are split. */
  listCharacters: 120_000,
  hostListCharacters: 20_000,
  semgrepRules: 20,
  overrideBytes: 100_000,
  publishMinutes: 20,
  webhookBytes: 64_000,
  webhookIdCharacters: 200,
  /** Of a log file, in one look. What is passed over is counted, and the owner is told. */
  logBytes: 50_000_000,
} as const;
