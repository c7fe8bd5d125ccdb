// Usage: relay.mjs SOCKET
// Every agent can start an MCP server as a program. This is that program, and the server itself stays in the engine.
import { connect } from "node:net";
import { pipeline } from "node:stream";

pipeline(process.stdin, connect(process.argv[2] ?? ""), process.stdout, () => process.exit());
