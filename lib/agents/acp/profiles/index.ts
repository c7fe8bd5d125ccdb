import type { AgentName } from "../../../domain/builders/agent";
import type { Profile } from "../profile";
import { claude } from "./claude";
import { codex } from "./codex";
import { gemini } from "./gemini";
import { opencode } from "./opencode";

export const profiles: Record<AgentName, Profile> = { claude, opencode, codex, gemini };
