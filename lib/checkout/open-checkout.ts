import { namedAccounts } from "../browser/set-ups/named-accounts";
import { ok, type Result } from "../domain/problem";
import { accountForChecks } from "../domain/projects/set-up";
import { scrub } from "../git/copies/snapshot";
import { runInstall } from "../sandbox/install/run-install";
import { registryHosts } from "../sandbox/registry/registry-hosts";
import { runConfined } from "../sandbox/run-confined";
import { workingCopyAt } from "../store/home/copy-folders";
import type { AppOrder } from "./app/running-app";
import { openReplay } from "./cdn/open-replay";
import type { Checkout, CheckoutHooks, CheckoutOrder } from "./checkout";
import { installParts } from "./commands/install-packages";
import { runCheck } from "./commands/run-check";
import { runPartCommands } from "./commands/run-part-commands";
import { gitCalls } from "./files/git-calls";
import { forgetInstall, isInstalled, noteInstall } from "./files/install-note";
import { openFiles } from "./files/open-files";
import { trySample } from "./files/try-sample";
import { keepApp } from "./keep-app";
import { openRuntime } from "./open-runtime";
import { whyNotAsk } from "./permissions/why-not-ask";

/** A checkout on this computer. Opening one costs nothing, and its files may be there already or not yet. */
export function openCheckout(given: CheckoutOrder, hooks: CheckoutHooks = {}): Checkout {
  const order = { ...given, project: { ...given.project } };
  const copy = workingCopyAt(order.root);
  const files = openFiles(order, hooks.signal);
  const runtime = openRuntime(order, files, hooks);

  const appOrder = async (): Promise<Result<AppOrder>> => {
    const { data, ...place } = await runtime.place("fresh");
    if (!data.ok) return data;
    const { cdnAddresses } = place.spec;
    // Beside the cache and not in it, where an install script could write.
    const replay = cdnAddresses.length > 0 ? openReplay(cdnAddresses, `${order.cache}-cdn`) : undefined;
    return ok({ ...place, replay, seed: order.project.appSettings.seed });
  };
  const app = keepApp(appOrder, async () => {
    const [{ appSettings }, { sample }] = [order.project, await files.spec()];
    // No live service knows the sample accounts.
    const accounts = appSettings.usesLiveServices ? [] : namedAccounts(sample.accounts, sample.signInSteps);
    return { account: accountForChecks(appSettings, sample), accounts, signal: hooks.signal };
  });
  const afterStopping =
    <Args extends unknown[], Value>(call: (...args: Args) => Promise<Value>) =>
    async (...args: Args): Promise<Value> => {
      await app.stop();
      return call(...args);
    };

  /** What was seen while a service was failing says nothing about the app. */
  const unlessUpset = <Value>(seen: Result<Value>): Result<Value> => {
    const problem = runtime.upset();
    return problem ? { ok: false, problem } : seen;
  };

  const checkout: Checkout = {
    folder: copy.folder,
    scratch: copy.scratch,
    confined: order.confined,
    ...app,
    ...gitCalls(order),
    askAsOthers: async (routes) => whyNotAsk(order) ?? app.askAsOthers(routes),
    visit: async (kind, input, start) => unlessUpset(await app.visit(kind, input, start)),
    spec: files.spec,
    detectSpec: files.detectSpec,
    create: afterStopping((source) => runtime.stop().then(() => files.create(source))),
    reset: afterStopping(files.reset),
    snapshot: afterStopping(files.snapshot),
    allowHosts: async (hosts) => {
      order.project.allowedHosts = hosts;
    },
    registryHosts: async () => [...(await registryHosts())],

    install: afterStopping(async () => {
      await forgetInstall(copy);
      const { sandbox, spec, data } = await runtime.place("install");
      const installed = data.ok ? await installParts(sandbox, spec.parts) : data;
      return installed.ok ? ok(await noteInstall(copy, spec.parts)) : installed;
    }),
    isInstalled: () => isInstalled(copy),
    scrub: afterStopping(() => forgetInstall(copy).then(() => scrub(copy))),

    prepareData: afterStopping(async () => (await runtime.place("fresh")).data),
    trySample: () => trySample(checkout, order.project.allowedHosts),
    run: afterStopping(async ({ command, profile, ...options }) => {
      // A builder runs what it has just written, which may be a migration or a new part.
      if (profile !== "tool") files.forgetSpec();
      if (profile === "install") return runInstall((await runtime.place("install")).sandbox, command, options);
      if (profile === "tool")
        return runConfined({ ...(await runtime.place("none")).sandbox, allowedHosts: [] }, command, options);
      const { sandbox, data } = await runtime.place("kept");
      const run = await runConfined(sandbox, command, options);
      return data.ok
        ? run
        : { ...run, output: `${data.problem.cause}\n${data.problem.details ?? ""}\n\n${run.output}` };
    }),
    runCommands: afterStopping(async (names) =>
      runPartCommands((await files.spec()).parts, names, async () => (await runtime.place("fresh")).sandbox),
    ),
    runCheck: afterStopping(async (command, timeoutMs) => {
      const { sandbox, data, services } = await runtime.place("fresh");
      const usedSince = services?.watchUse();
      const ran = unlessUpset(data.ok ? ok(await runCheck(sandbox, command, timeoutMs)) : data);
      const standIns = usedSince?.() ?? [];
      if (ran.ok) return { ...ran.value, ...(standIns.length > 0 && { standIns }) };
      const { cause, next, details = "" } = ran.problem;
      return { outcome: "could-not-check", cause, next, excerpt: `${cause}\n${details}`.trim() };
    }),

    upset: async () => runtime.upset(),
    close: afterStopping(runtime.stop),
    remove: afterStopping(() => runtime.stop().then(files.remove)),
  };
  return checkout;
}
