"use client";

import { type ReactNode, useState } from "react";
import type { FormOutcome } from "@/app/forms";
import {
  connectBuilderAction,
  installAgentAction,
  listModelsAction,
  sendSignInCodeAction,
  startSignInAction,
  stopSignInAction,
  testConnectionAction,
} from "@/app/settings/builder/actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { SubmitButton } from "@/components/ui/submit-button";
import { ok } from "@/lib/domain/problem";
import type { BuildersView, LocalServer } from "@/lib/owner/settings/views/builders";
import { count } from "@/lib/wording/count";
import { AgentBilling, AgentInstall } from "./agent-set-up";
import { AddressField, ModelField, type ModelFieldsProps, OtherModels } from "./model-fields";
import { Pills, Suggestions } from "./pills";
import {
  blankFor,
  type ModelRunner,
  providerOf,
  providers,
  runnerGroups,
  runnerOf,
  type Typed,
  typedOf,
} from "./runners";

export function BuilderForm({ connected, unready, agents, localServers }: BuildersView): ReactNode {
  const chosen = connected ?? unready?.connection;
  const saved = chosen && typedOf(chosen);
  const [runner, setRunner] = useState<ModelRunner>(chosen ? runnerOf(chosen) : "anthropic");
  const [key, setKey] = useState("");
  // Kept for each runner, so that a look at another loses nothing and carries no address over.
  const [allTyped, setAllTyped] = useState<Partial<Record<ModelRunner, Typed>>>(chosen ? { [runner]: saved } : {});
  const [listed, setListed] = useState<Partial<Record<ModelRunner, string[]>>>({});
  const typed = allTyped[runner] ?? blankFor(runner);
  const edit = (change: Partial<Typed>): void =>
    setAllTyped((all) => ({ ...all, [runner]: { ...(all[runner] ?? typed), ...change } }));

  const provider = providerOf(runner);
  const agent = agents.find(({ name }) => name === runner);
  const known = listed[runner] ?? providers[provider].models;
  const needsAddress = provider === "compatible" && !typed.signedIn;
  const keyIsSaved = connected?.provider === provider && !connected.signedIn && saved?.baseUrl === typed.baseUrl;

  async function submit(form: FormData): Promise<FormOutcome> {
    const intent = form.get("intent");
    if (intent === "install") return installAgentAction(form);
    if (intent === "sign-in") return startSignInAction(form);
    if (intent === "send-code") return sendSignInCodeAction(form);
    if (intent === "stop-sign-in") return stopSignInAction(form);
    if (intent === "test") return testConnectionAction(form);
    if (intent === "list") {
      const models = await listModelsAction(form);
      if (!models.ok) return models;
      setListed({ ...listed, [runner]: models.value });
      edit({ model: typed.model || models.value[0] });
      return ok(`We found ${count(models.value.length, "model")}.`);
    }
    const outcome = await connectBuilderAction(form);
    if (outcome.ok) setKey("");
    return outcome;
  }

  return (
    <ActionForm action={submit} fields={{ provider, ...(agent && { agent: agent.name }) }}>
      <div className="space-y-5">
        <RunnerChoice chosen={runner} onChoose={setRunner} />
        {agent && <AgentInstall state={agent} />}
        {(!agent || agent.copy === "installed") && (
          <>
            {agent && (
              <AgentBilling state={agent} signedIn={typed.signedIn} onChange={(signedIn) => edit({ signedIn })} />
            )}
            {needsAddress && <Server typed={typed} edit={edit} servers={runner === "local" ? localServers : []} />}
            <ModelField typed={typed} edit={edit} known={known} hint={modelHint(runner, typed, agent !== undefined)} />
            {!typed.signedIn && runner !== "local" && (
              <TextField
                label="Key"
                hint={
                  keyIsSaved
                    ? "Leave this empty to keep the key that is saved."
                    : `${providers[provider].keyHint} We never show it again.`
                }
                name="key"
                type="password"
                value={key}
                onChange={({ target }) => setKey(target.value)}
              />
            )}
            <OtherModels typed={typed} edit={edit} known={known} saved={saved} />
            {!needsAddress && !typed.signedIn && (
              <Fold label="Advanced">
                <AddressField
                  typed={typed}
                  edit={edit}
                  hint="Leave this empty, unless you were given an address to use."
                />
              </Fold>
            )}
            <div className="flex flex-wrap gap-3">
              <SubmitButton look="primary">{connected ? "Save this builder" : "Connect this builder"}</SubmitButton>
              <SubmitButton intent="test">Test connection</SubmitButton>
              {needsAddress && <SubmitButton intent="list">List its models</SubmitButton>}
            </div>
          </>
        )}
      </div>
    </ActionForm>
  );
}

function modelHint(runner: ModelRunner, { signedIn }: Typed, isAgent: boolean): string | undefined {
  if (runner === "opencode" && signedIn) return "The company, a slash, then the model. It looks like openai/gpt-6-luna";
  if (providerOf(runner) === "compatible") return "Its name, as the service spells it. Or press “List its models”.";
  return isAgent ? "Leave this empty to let the agent choose." : undefined;
}

function RunnerChoice({
  chosen,
  onChoose,
}: {
  chosen: ModelRunner;
  onChoose: (runner: ModelRunner) => void;
}): ReactNode {
  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className="mb-2 font-medium">Who runs it?</legend>
      {runnerGroups.map(({ title, runners }) => (
        <div key={title}>
          <p className="mb-1 text-small text-soft">{title}</p>
          <Pills name="runner" options={runners} chosen={chosen} onChoose={onChoose} />
        </div>
      ))}
    </fieldset>
  );
}

function Server({ servers, ...fields }: ModelFieldsProps & { servers: LocalServer[] }): ReactNode {
  const label = ({ title, ownerHasIt }: LocalServer): string => (ownerHasIt ? `${title} (installed)` : title);
  const choose = (chosen: string): void =>
    fields.edit({ baseUrl: servers.find((server) => label(server) === chosen)?.address });
  const hint =
    servers.length > 0 ? "Start the program that runs your model first." : "Any service that works like OpenAI’s.";
  return (
    <div>
      <AddressField {...fields} hint={hint} />
      <Suggestions lead="Fill it in for" options={servers.map(label)} onChoose={choose} />
    </div>
  );
}
