import type { ModelMessage } from "ai";
import { type Assignment, type BriefPicture, withoutPicturesForBuilder } from "../builder";
import { compactTurn } from "./compact-turn";

type Answer = { toolCallId: string; toolName: string; input: unknown; text: string };

/** The messages of one turn, kept small enough for the model. */
export type Conversation = {
  messages: () => ModelMessage[];
  add: (reply: ModelMessage[], answers: Answer[]) => void;
  say: (text: string) => void;
  /** False when there are none, or the model has already taken them. */
  dropPictures: () => boolean;
  canShrink: () => boolean;
  /** Starts again from the brief, with this note and a list of what was done. */
  shrink: (note: string) => void;
};

const callsRecalled = 12;
const leastAnswerCharacters = 1500;

export function startConversation({ brief, pictures = [] }: Pick<Assignment, "brief" | "pictures">): Conversation {
  let opening = { text: brief, pictures };
  let messages = [withPictures(brief, pictures)];
  let longestAnswer = 0;
  let room = Number.POSITIVE_INFINITY;
  const done: string[] = [];
  const fitted = (text: string): string =>
    text.length > room ? `${text.slice(0, room)}\n[Cut short, to fit your context. Use search, or from_line.]` : text;

  return {
    messages() {
      compactTurn(messages);
      return messages;
    },
    add(reply, answers) {
      // The SDK's own answers to calls that it could not read quote them whole. Ours are short.
      messages.push(...reply.filter(({ role }) => role === "assistant"));
      const content = answers.map(({ toolCallId, toolName, input, text }) => {
        longestAnswer = Math.max(longestAnswer, Math.min(text.length, room));
        done.push(
          `- ${toolName.slice(0, 60)} ${JSON.stringify(input ?? {}).slice(0, 80)}: ${text.split("\n")[0]?.slice(0, 80)}`,
        );
        return {
          type: "tool-result" as const,
          toolCallId,
          toolName,
          output: { type: "text" as const, value: fitted(text) },
        };
      });
      if (content.length > 0) messages.push({ role: "tool", content });
    },
    say: (content) => void messages.push({ role: "user", content }),
    dropPictures() {
      if (opening.pictures.length === 0 || longestAnswer > 0 || messages.length > 1) return false;
      opening = { text: `${brief}\n\n${withoutPicturesForBuilder}`, pictures: [] };
      messages = [withPictures(opening.text, [])];
      return true;
    },
    canShrink: () => messages.length > 1,
    shrink(note) {
      // Otherwise the same long file would fill it again.
      room = Math.max(Math.floor(longestAnswer / 2), leastAnswerCharacters);
      longestAnswer = room;
      const recalled = ["Your last calls were:", ...done.slice(-callsRecalled)].join("\n");
      messages = [withPictures(`${opening.text}\n\n${note} ${recalled}`, opening.pictures)];
    },
  };
}

function withPictures(text: string, pictures: BriefPicture[]): ModelMessage {
  if (pictures.length === 0) return { role: "user", content: text };
  const shown = pictures.flatMap(({ caption, picture: { base64, mediaType } }) => [
    { type: "text" as const, text: `\n\n${caption}` },
    { type: "image" as const, image: base64, mediaType },
  ]);
  return { role: "user", content: [{ type: "text", text }, ...shown] };
}
