/** Keeps a model's reply back until the test has seen the page waiting for it. */
export function hold<Reply>(reply: Reply): { reply: () => Promise<Reply>; asked: Promise<void>; release: () => void } {
  let [release, noteAsked] = [(): void => {}, (): void => {}];
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const asked = new Promise<void>((resolve) => {
    noteAsked = resolve;
  });
  return {
    reply: async () => {
      noteAsked();
      await released;
      return reply;
    },
    asked,
    release,
  };
}
