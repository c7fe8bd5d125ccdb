import { z } from "zod";
import type { Wish } from "../../domain/goals/words/wish";

export const wishesGuide = `Under wishes in finish, list each separate thing that the goal asks for, in a few of its exact words, with the number of the
criterion that would prove it. Leave the number out where none would: the owner is told.`;

export const readWishesSchema = z
  .array(z.object({ words: z.string().trim().min(1).max(300), criterion: z.number().nullish() }))
  .max(40)
  .default([]);

export function wishesOf(read: z.infer<typeof readWishesSchema>, criteria: { number: number; text: string }[]): Wish[] {
  return read.map(({ words, criterion }) => ({
    words,
    coveredBy: criteria.find(({ number }) => number === criterion)?.text ?? null,
  }));
}
