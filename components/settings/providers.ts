import type { Provider } from "@/lib/model/builder";

/** The models are suggestions from each SDK's list of ids; any other name can be typed. The first is filled in. */
export const providers: Record<Provider, { models: string[]; keyHint: string }> = {
  anthropic: {
    models: ["claude-sonnet-5-5", "claude-opus-5-5", "claude-haiku-5-5"],
    keyHint: "Make a key in your Anthropic account, and paste it here.",
  },
  openai: {
    models: ["gpt-6.1-sol", "gpt-6.1-terra", "gpt-6-luna"],
    keyHint: "Make a key in your OpenAI account, and paste it here.",
  },
  google: {
    models: ["gemini-pro-latest", "gemini-flash-latest"],
    keyHint: "Make a key in Google AI Studio, and paste it here.",
  },
  compatible: { models: [], keyHint: "Leave this empty if the service needs no key." },
};
