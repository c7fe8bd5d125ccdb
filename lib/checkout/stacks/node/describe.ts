import type { PackageJson } from "./manifest";
import type { ServerCode } from "./read-server";

// The first that the part depends on names it.
const sites = {
  next: "a Next.js app",
  nuxt: "a Nuxt app",
  "@sveltejs/kit": "a SvelteKit app",
  astro: "an Astro site",
  "@angular/core": "an Angular app",
  react: "a React site",
  vue: "a Vue site",
  svelte: "a Svelte site",
};
const servers = { "@nestjs/core": "a NestJS", express: "an Express", fastify: "a Fastify", hono: "a Hono" };

export function siteDescription({ packages }: PackageJson): string {
  return Object.entries(sites).find(([name]) => name in packages)?.[1] ?? "a website";
}

export function serverDescription(manifest: PackageJson, { servesPages, embedsSite }: ServerCode): string {
  const kind = Object.entries(servers).find(([name]) => name in manifest.packages)?.[1] ?? "a JavaScript";
  if (embedsSite) return `${siteDescription(manifest)} with ${kind} server`;
  return `${kind} ${servesPages ? "app" : "server"}`;
}

/** For a part that starts nothing. */
export function packageDescription({ packages }: PackageJson): string {
  if ("expo" in packages || "react-native" in packages) return "a phone app";
  return "typescript" in packages ? "a TypeScript project" : "a JavaScript project";
}
