import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { wrapLanguageModel } from "ai";
import type { ModelConnection } from "../../model/builder";

export type LanguageModel = ReturnType<typeof wrapLanguageModel>;

/** Address and key are always given, or the SDKs would take them from the environment and bill someone else. */
export function languageModel({ provider, model, baseUrl }: ModelConnection, key: string | undefined): LanguageModel {
  const apiKey = key ?? "";
  switch (provider) {
    case "anthropic":
      return createAnthropic({ apiKey, baseURL: baseUrl ?? "https://api.anthropic.com/v1" })(model);
    case "openai":
      return createOpenAI({ apiKey, baseURL: baseUrl ?? "https://api.openai.com/v1" })(model);
    case "google":
      return createGoogleGenerativeAI({ apiKey, baseURL: baseUrl ?? undefined })(model);
    case "compatible":
      return createOpenAICompatible({
        name: "compatible",
        apiKey: key,
        baseURL: baseUrl ?? "",
        supportsStructuredOutputs: true,
      })(model);
  }
}
