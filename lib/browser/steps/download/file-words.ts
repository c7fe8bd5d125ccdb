/** The words of a file. */
export type FileWords = {
  /** Each way in which a person may read it, such as with and without its commas. */
  readings: string[];
  /** Why there may be more words than these. */
  unread?: string;
  /** Why a number or a date may show in another form than it has here. */
  unreadFigures?: string;
  /** Where its words begin and end is partly our guess. */
  hasGuessedSpaces?: true;
};

/** Of all that one file unpacks to. */
export const mostUnpackedBytes = 50_000_000;

export function unreadable(cause: string): FileWords {
  return { readings: [], unread: cause };
}
