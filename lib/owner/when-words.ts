/** In this computer's time zone, which is the owner's. The day is left out when it is today. */
export function whenWords(at: Date, now = new Date()): string {
  const time = timeWords(at);
  return at.toDateString() === now.toDateString() ? time : `${dayWords(at)}, ${time}`;
}

export function timeWords(at: Date): string {
  return at.toLocaleTimeString("en", { timeStyle: "short" });
}

export function dayWords(at: Date): string {
  return at.toLocaleDateString("en-GB", { dateStyle: "long" });
}
