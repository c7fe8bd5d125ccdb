import { z } from "zod";
import { actions } from "../../domain/actions/action-table";
import { act } from "../../policy/approvals/act";
import { actionOn, putOff, tellBuilder } from "./if-allowed";
import { defineTool, type Tool } from "./tool";

export const askOwner: Tool = defineTool({
  name: "ask_owner",
  description:
    "Puts a business choice to the owner, such as a price or a rule, in plain words. Never a technical one: decide those yourself. It ends your turn, and the answer is in your next brief.",
  input: z.object({
    question: z.string().trim().min(1).max(500),
    options: z.array(z.string().trim().min(1).max(200)).min(2).max(3),
    recommended: z.string().trim().describe("One of the options, word for word"),
  }),
  async run({ question, options, recommended: named }, context) {
    const recommended = options.find((option) => option.toLowerCase() === named.toLowerCase());
    if (!recommended) return "Error: recommended must be one of the options, word for word.";
    if (new Set(options).size < options.length) return "Error: the options must differ.";
    if (context.isAhead) return putOff(context);
    // Standing, so that the same question is never put twice.
    const asking = {
      subject: { kind: "choice" as const, question, options, recommended },
      fingerprint: `choice:${question}`,
      standing: true,
    };
    const acted = await act(
      actionOn(context, { actionId: actions.askOwner.id, traits: ["business-choice"], payload: { question }, asking }),
      async (approval) =>
        approval
          ? `The owner chose: ${approval.reason}`
          : `The owner leaves such choices to you. Go with: ${recommended}`,
    );
    if (acted.status === "done") return acted.value;
    if (acted.status !== "declined") return tellBuilder(context, acted);
    return `The owner wants none of these${acted.proposal.reason ? `, and says: ${JSON.stringify(acted.proposal.reason)}` : "."}`;
  },
});
