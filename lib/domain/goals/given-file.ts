import { z } from "zod";

/** A file that the owner gave with a goal. Its bytes are stored apart. */
export const givenFileSchema = z.object({ id: z.string(), name: z.string() });
export type GivenFile = z.infer<typeof givenFileSchema>;

/** The same with its bytes, as plain data. */
export type FileToUpload = { name: string; base64: string };
