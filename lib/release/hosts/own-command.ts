import type { Host } from "./host";

export const ownCommand: Host = {
  id: "own",
  label: "My own command",
  hint: "For any other host.",
  fields: [
    { name: "command", label: "Command", hint: "It runs in a clean copy of your whole app, with your own rights." },
  ],
  takesOtherSecrets: true,
  takes: "checkout",
  runs: ["files", "functions", "server"],
  waitSeconds: 0,
  commandDetails: ({ command = "" }) => command,
  getReady: null,
  send: ({ command, checkout }, run) => run(command, checkout),
};
