/** The patterns joined by `|`, so that a long one can be written a choice to a line. The first gives the flags. */
export function oneOf(first: RegExp, ...others: RegExp[]): RegExp {
  return new RegExp([first, ...others].map(({ source }) => source).join("|"), first.flags);
}
