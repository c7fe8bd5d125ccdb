import { z } from "zod";

export const channelNameSchema = z.enum(["slack", "email"]);
export type ChannelName = z.infer<typeof channelNameSchema>;

/** Nothing that happened before `since` is sent. */
export const channelSchema = z.discriminatedUnion("name", [
  z.object({ name: z.literal("slack"), since: z.number(), url: z.string() }),
  z.object({
    name: z.literal("email"),
    since: z.number(),
    host: z.string(),
    port: z.number(),
    user: z.string(),
    password: z.string(),
    to: z.string(),
  }),
]);
export type Channel = z.infer<typeof channelSchema>;

/** `path` is the page of the dashboard that says more. */
export const messageSchema = z.object({ title: z.string(), text: z.string(), path: z.string() });
export type Message = z.infer<typeof messageSchema>;

/** News with one `key` is sent once. */
export type News = { key: string; at: Date; message: Message };
