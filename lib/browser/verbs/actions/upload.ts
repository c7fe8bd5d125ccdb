import { namesAccount } from "../phrases/account-words";
import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { quotedStarts } from "../phrases/quotes";
import { unnamed, type WithTarget } from "../phrases/read-parts";
import { readTarget } from "../phrases/read-target";
import type { Verb } from "../verb";

export type SampleKind = "picture" | "PDF" | "spreadsheet";

/** One that we make, or one of the owner's. */
export type FileNamed = { sample: SampleKind } | { name: string };

type WithFile = WithTarget & { file: FileNamed };

const samples: [SampleKind, RegExp][] = [
  ["picture", /^an?\s+(?:picture|photo|image)\s+/i],
  ["PDF", /^a\s+pdf(?:\s+file)?\s+/i],
  ["spreadsheet", /^a\s+spreadsheet\s+/i],
];
const joint = /^(?:to|into)\s+(.+)$/i;

export const upload: Verb<"upload", WithFile> = {
  name: "upload",
  guide: {
    word: "Upload",
    meaning: "Gives the page a picture, a PDF or a spreadsheet. For a file of your own, put its name in quotes.",
    example: 'Upload a picture to "Photo"',
  },
  grammar: {
    form: wordThen(/upload/, "upload", readUpload),
    spellings: ["Upload"],
    rewordings: {
      close: [
        [
          /^(?:upload|attach) (?:an? |the )?(?:csv|excel|xlsx)(?: file)? (?:to|into|in|as) (.+)/i,
          "Upload a spreadsheet to $1",
        ],
        [/^(?:upload|attach) (\S+\.\w{2,5}) (?:to|into|in|as) (.+)/i, 'Upload "$1" to $2'],
        [/^(?:upload|attach) (.+) (?:to|into|in|as|for) (.+)/i, "Upload $1 to $2"],
      ],
    },
  },
  write: ({ file, target }) => `Upload ${"name" in file ? `"${file.name}"` : `a ${file.sample}`} to ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ file }, { watch, aim, uploadTo }) => uploadTo(watch, aim("target"), file),
};

function readUpload(rest: string): Understood<WithFile> {
  const choices: { file: FileNamed; after: string }[] = [
    ...samples.flatMap(([sample, form]) =>
      form.test(rest) ? { file: { sample }, after: rest.replace(form, "") } : [],
    ),
    ...quotedStarts(rest.replace(/^the\s+file\s+/i, "")).flatMap(({ inside, rest: after }) =>
      inside.trim() === "" ? [] : { file: { name: inside.replace(/\s+/g, " ").trim() }, after },
    ),
  ];
  const chosen = choices.find(({ after }) => joint.test(after));
  if (!chosen) return refused("Say what to upload and where, like this: Upload a picture to “Photo”.");
  const target = readTarget(chosen.after.replace(joint, "$1"));
  return target ? understood({ file: chosen.file, target }) : unnamed;
}
