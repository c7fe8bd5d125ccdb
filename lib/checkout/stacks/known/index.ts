import type { Part } from "../../../domain/projects/app-spec";
import type { StackTraits } from "../stack";
import { bundler } from "./bundler";
import { django } from "./django";
import { fastapi } from "./fastapi";
import { flask } from "./flask";
import { nest } from "./nest";
import { next } from "./next";
import { nodeServer } from "./node-server";
import { pythonScript } from "./python-script";
import { streamlit } from "./streamlit";
import { tanstackStart } from "./tanstack-start";
import { vite } from "./vite";

// In each list, the first stack to recognise a folder has it. One folder may hold a part from each.
export const nodeSites = [next, tanstackStart, bundler, vite];
export const nodeServers = [nest, nodeServer];
export const pythonApps = [django, streamlit, fastapi, flask, pythonScript];

export function traitsOf({ stack }: Part): StackTraits {
  return [...nodeSites, ...nodeServers, ...pythonApps].find(({ id }) => id === stack)?.traits ?? {};
}
