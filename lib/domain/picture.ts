import { z } from "zod";

export const screenSchema = z.enum(["desktop", "phone"]);
export type Screen = z.infer<typeof screenSchema>;

export const screenSizes: Record<Screen, { width: number; height: number }> = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 375, height: 740 },
};

/** Something on a picture that has a name, such as `the button “Checkout”`. Its box is in the picture's own pixels. */
const spotSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number(), label: z.string() });
export type Spot = z.infer<typeof spotSchema>;

export const pictureFactsSchema = z.object({
  mediaType: z.enum(["image/png", "image/jpeg", "image/webp"]),
  /** These are null for a picture that the owner attached. */
  shot: z
    .object({
      page: z.string(),
      screen: screenSchema,
      width: z.number(),
      height: z.number(),
      spots: z.array(spotSchema),
    })
    .nullable(),
});

/** Plain data, so that it can leave a checkout as any other result does. */
export type Picture = z.infer<typeof pictureFactsSchema> & { base64: string };
