import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  // Pages travel no further than this computer.
  compress: false,
  images: { unoptimized: true },
  agentRules: false,
  devIndicators: false,
  // `npm run typecheck` checks the types; an owner's first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Room for `limits.formBytes`, and its wrapping.
    serverActions: { bodySizeLimit: "4mb" },
    preloadEntriesOnStart: false,
  },
  serverExternalPackages: ["@prisma/adapter-libsql", "@libsql/client", "libsql", "execa"],
  // Otherwise a stray lockfile in a folder above is taken for the project's root.
  outputFileTracingRoot: __dirname,
};

export default config;
