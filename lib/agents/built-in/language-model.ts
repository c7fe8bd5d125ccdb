import type { wrapLanguageModel } from "ai";
import type { ModelConnection } from "../../domain/builders/builder";

export type LanguageModel = ReturnType<typeof wrapLanguageModel>;

/** Address and key are always given, or the SDKs would take them from the environment and bill someone else. */
export async function languageModel(
  { provider, model, baseUrl }: ModelConnection,
  key: string | undefined,
): Promise<LanguageModel> {
  const apiKey = key ?? "";
  switch (provider) {
    case "anthropic":
      return (await import("@ai-sdk/anthropic")).createAnthropic({
        apiKey,
        baseURL: baseUrl ?? "https://api.anthropic.com/v1",
      })(model);
    case "openai":
      return (await import("@ai-sdk/openai")).createOpenAI({ apiKey, baseURL: baseUrl ?? "https://api.openai.com/v1" })(
        model,
      );
    case "google":
      return (await import("@ai-sdk/google")).createGoogleGenerativeAI({ apiKey, baseURL: baseUrl ?? undefined })(
        model,
      );
    case "compatible":
      return (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({
        name: "compatible",
        apiKey: key,
        baseURL: baseUrl ?? "",
        supportsStructuredOutputs: true,
      })(model);
  }
}
