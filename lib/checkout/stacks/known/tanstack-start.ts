import type { NodePlace, Stack } from "../stack";
import { servedByVite } from "./vite";

export const tanstackStart: Stack<NodePlace> = {
  id: "tanstack-start",
  async recognise(place) {
    const { packages } = place.manifest;
    // Early versions ran on Vinxi, which is among the other development servers.
    if ("vinxi" in packages || !("@tanstack/react-start" in packages || "@tanstack/solid-start" in packages))
      return null;
    const usualPort = "@lovable.dev/vite-tanstack-config" in packages ? 8080 : 5173;
    return { ...(await servedByVite(place, usualPort)), description: "a TanStack Start app", rendersOnServer: true };
  },
};
