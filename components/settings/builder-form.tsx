"use client";

import { type ReactNode, useState } from "react";
import type { Outcome } from "@/app/forms";
import { connectBuilderAction, testConnectionAction } from "@/app/settings/actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { SubmitButton } from "@/components/ui/submit-button";
import type { ModelConnection, Provider } from "@/lib/model/builder";
import { providerNames } from "@/lib/words/spend";
import { providers } from "./providers";

type Typed = { model: string; quickModel: string; baseUrl: string };

export function BuilderForm({ connected }: { connected: ModelConnection | null }): ReactNode {
  const [provider, setProvider] = useState(connected?.provider ?? "anthropic");
  const [key, setKey] = useState("");
  // Kept for each provider, so that a look at another loses nothing and carries no address over.
  const [typed, setTyped] = useState<Partial<Record<Provider, Typed>>>(
    connected
      ? {
          [connected.provider]: {
            model: connected.model,
            quickModel: connected.quickModel ?? "",
            baseUrl: connected.baseUrl ?? "",
          },
        }
      : {},
  );
  const { models, keyHint } = providers[provider];
  const current = typed[provider] ?? { model: models[0] ?? "", quickModel: "", baseUrl: "" };
  const { model, quickModel, baseUrl } = current;
  const edit = (change: Partial<Typed>): void => setTyped({ ...typed, [provider]: { ...current, ...change } });
  const keyIsSaved = connected?.provider === provider && (connected.baseUrl ?? "") === baseUrl;

  async function submit(form: FormData): Promise<Outcome> {
    if (form.get("intent") === "test") return testConnectionAction(form);
    const outcome = await connectBuilderAction(form);
    if (outcome.ok) setKey("");
    return outcome;
  }

  const address = (hint: string): ReactNode => (
    <TextField
      label="Address"
      hint={hint}
      name="baseUrl"
      inputMode="url"
      spellCheck={false}
      value={baseUrl}
      onChange={({ target }) => edit({ baseUrl: target.value })}
    />
  );

  return (
    <ActionForm action={submit}>
      <div className="space-y-5">
        <ProviderChoice chosen={provider} onChoose={setProvider} />
        {provider === "compatible" &&
          address("Any service that works like OpenAI’s. For Ollama, it is http://localhost:11434/v1")}
        <div>
          <TextField
            label="Model"
            hint={models.length === 0 ? "Its name, as the service spells it." : undefined}
            name="model"
            spellCheck={false}
            value={model}
            onChange={({ target }) => edit({ model: target.value })}
          />
          <Suggestions models={models.filter((name) => name !== model)} onChoose={(name) => edit({ model: name })} />
        </div>
        <TextField
          label="Key"
          hint={keyIsSaved ? "Leave this empty to keep the key that is saved." : `${keyHint} We never show it again.`}
          name="key"
          type="password"
          value={key}
          onChange={({ target }) => setKey(target.value)}
        />
        <Fold label="Spend less on small steps" open={Boolean(connected?.quickModel)}>
          <TextField
            label="Cheaper model"
            hint="From the same company. It takes small steps first, and faces the same checks. You can leave this empty."
            name="quickModel"
            spellCheck={false}
            value={quickModel}
            onChange={({ target }) => edit({ quickModel: target.value })}
          />
        </Fold>
        {provider !== "compatible" && (
          <Fold label="Advanced">{address("Leave this empty, unless you were given an address to use.")}</Fold>
        )}
        <div className="flex flex-wrap gap-3">
          <SubmitButton look="primary">{connected ? "Save this builder" : "Connect this builder"}</SubmitButton>
          <SubmitButton intent="test">Test connection</SubmitButton>
        </div>
      </div>
    </ActionForm>
  );
}

function ProviderChoice({ chosen, onChoose }: { chosen: Provider; onChoose: (provider: Provider) => void }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">Who runs it?</legend>
      <div className="flex flex-wrap gap-2">
        {(Object.keys(providers) as Provider[]).map((provider) => (
          <label
            key={provider}
            className="flex min-h-10 grow cursor-pointer items-center gap-2 rounded-lg border px-3 font-medium text-small hover:bg-sunken has-checked:border-accent has-checked:bg-accent-wash max-sm:basis-2/5"
          >
            <input
              type="radio"
              name="provider"
              value={provider}
              checked={provider === chosen}
              onChange={() => onChoose(provider)}
              className="size-4 shrink-0"
            />
            <span className="whitespace-nowrap">{providerNames[provider]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Suggestions({ models, onChoose }: { models: string[]; onChoose: (model: string) => void }): ReactNode {
  if (models.length === 0) return null;
  return (
    <p className="mt-1.5 flex flex-wrap items-center gap-x-3 text-small text-soft">
      Or use
      {models.map((model) => (
        <button key={model} type="button" className="link min-h-6" onClick={() => onChoose(model)}>
          {model}
        </button>
      ))}
    </p>
  );
}
