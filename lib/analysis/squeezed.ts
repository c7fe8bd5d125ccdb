/** The same before and after a formatter has been over it. */
export function squeezed(code = ""): string {
  return code.replace(/[\s"'`;,]+/g, "");
}
