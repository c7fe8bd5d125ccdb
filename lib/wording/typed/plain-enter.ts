/** The code that browsers give a key which an input method has used. */
const usedByInputMethod = 229;

/** In Japanese, Chinese and Korean, Enter also picks a word. Safari ends the composition first, so only the code tells. */
export function isPlainEnter(press: { key: string; isComposing: boolean; keyCode: number }): boolean {
  return press.key === "Enter" && !press.isComposing && press.keyCode !== usedByInputMethod;
}
