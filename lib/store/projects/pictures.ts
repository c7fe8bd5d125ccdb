import { createHash } from "node:crypto";
import { type Picture, pictureFactsSchema } from "../../domain/picture";
import { db, transact } from "../database/database";

export type PictureOwner = { projectId: string; goalId: string | null };

/** Gives its id. The same picture of the same goal is stored once. */
export async function savePicture(owner: PictureOwner, { base64, ...facts }: Picture): Promise<string> {
  const bytes = Buffer.from(base64, "base64");
  const id = createHash("sha256")
    .update(JSON.stringify([owner, facts]))
    .update(bytes)
    .digest("hex")
    .slice(0, 24);
  const create = { ...owner, id, facts, bytes: new Uint8Array(bytes) };
  await transact(() => db().picture.upsert({ where: { id }, create, update: {}, select: { id: true } }));
  return id;
}

export async function findPicture(id: string): Promise<Picture | null> {
  const row = await db().picture.findUnique({ where: { id } });
  return row && { ...pictureFactsSchema.parse(row.facts), base64: Buffer.from(row.bytes).toString("base64") };
}

export async function deletePicturesExcept(owner: PictureOwner, kept: string[]): Promise<void> {
  await transact(() => db().picture.deleteMany({ where: { ...owner, id: { notIn: kept } } }));
}

export async function deletePictures(ids: string[]): Promise<void> {
  if (ids.length > 0) await transact(() => db().picture.deleteMany({ where: { id: { in: ids } } }));
}
