import type { ServiceStandIn, StandInFact } from "../../stand-in";
import { postgres } from "../postgres";
import { detectSupabase } from "./detect";
import { supabaseKeys } from "./keys";

/** Some apps build their address from it, so the stand-in answers for that host too. */
const projectId = "wheelhousetestcopyof";

const facts: StandInFact[] = [
  {
    id: "supabase.serviceKey",
    variable: /SUPABASE_(\w+_)?(SERVICE(_ROLE)?(_KEY|_SECRET)?|SECRET_(\w+_)?KEY|ADMIN_KEY)$|^SERVICE_ROLE_KEY$/,
    value: () => supabaseKeys.serviceKey,
  },
  { id: "supabase.jwtSecret", variable: /SUPABASE_(\w+_)?JWT_SECRET$/, value: () => supabaseKeys.jwtSecret },
  { id: "supabase.anonKey", variable: /SUPABASE_(\w+_)?(KEY|ANON)$|^ANON_KEY$/, value: () => supabaseKeys.anonKey },
  { id: "supabase.projectId", variable: /SUPABASE_(PROJECT_)?(ID|REF)$/, value: () => projectId },
  {
    id: "supabase.url",
    variable: /SUPABASE_(PROJECT_|API_|PUBLIC_)?URL$/,
    value: (portOf) => `http://localhost:${portOf("supabase")}`,
  },
];

export const supabase: ServiceStandIn = {
  kind: "supabase",
  buildsOn: [postgres],
  words: {
    ...postgres.words,
    inApp: "Supabase for its data and sign-in",
    forBuilder:
      "A throw-away Supabase stands in for the live one, at the same address: data, sign-in and storage, with row rules enforced. Realtime sends postgres_changes, for the tables in the supabase_realtime publication: a migration must add any other. Edge functions, broadcast and presence do not run.",
  },
  detect: detectSupabase,
  install: {
    title: "a test copy of Supabase",
    megabytes: 300,
    packages: { "@supabase/lite": "0.11.0", "@hono/node-server": "1.19.20", postgres: "3.4.12" },
    index: `import * as lite from "@supabase/lite";
      export { lite };
      export { createPostgresConnection } from "@supabase/lite/postgres";
      export { getRequestListener } from "@hono/node-server";
      export { default as postgres } from "postgres";`,
  },
  ports: [
    {
      name: "supabase",
      usual: 54321,
      isForBrowsers: true,
      hosts: ({ hosts }) => [...hosts.filter((host) => !host.endsWith(".neon.tech")), `${projectId}.supabase.co`],
    },
  ],
  facts,
  impliedVariables: [],
  liveHosts: /\.supabase\.(co|in|com)$/,
  endsConnections: false,
  programSettings: ({ serviceKeyHashes = [] }) => ({ keys: supabaseKeys, serviceKeyHashes }),
  database: {
    migrationsFolder: "supabase/migrations",
    // Tables are inferred from the owner's own version alone, or one that the work forgot to make would be there.
    historyOfWork: (live, works) => (live.length > 0 ? live : works.filter(({ kind }) => kind === "command")),
  },
};
