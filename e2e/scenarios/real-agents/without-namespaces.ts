import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Codex groups MCP tools in a namespace, which the mock server does not know. This passes them on as plain tools. */
export async function withoutNamespaces(origin: string): Promise<string> {
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : null;
    const input = body?.input.filter(({ type }) => type !== "additional_tools");
    const tools = [body?.tools ?? [], ...(body?.input.map((item) => item.tools ?? []) ?? [])].flat().flatMap(flatten);
    const answer = await fetch(origin + request.url, {
      method: request.method,
      headers: { authorization: request.headers.authorization ?? "" },
      body: body && JSON.stringify({ ...body, input, tools }),
    });
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    response.end(
      (await answer.text()).replaceAll('"name":"mcp__wheelhouse__', '"namespace":"mcp__wheelhouse","name":"'),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

function flatten(tool) {
  if (tool.type !== "namespace") return { ...tool, type: "function", name: tool.name ?? tool.type };
  const prefix = tool.name === "functions" ? "" : `${tool.name}__`;
  return tool.tools.flatMap((each) => flatten({ ...each, name: prefix + each.name }));
}
