import { groupBy } from "../../analysis/group-by";
import type { Asked, Endpoint, Exposure, SeenValue } from "../../checkout/permissions/types";
import type { Finding } from "../../domain/gates/verdict";
import { type DetailKind, detailKindOf, detailKinds, holdsPrivateFiles } from "../../policy/personal-details";
import { quoted } from "../../wording/count";
import { ruleFor } from "./rules";

type Places = Record<string, { file: string; line: number }>;
type Leak = Exposure & { holder: string; kinds: string[] };

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** One for each table whose personal details came back through each endpoint. What a stranger got is not said again of a user. */
export function findingsOf({ sightings, secondUser }: Asked, madeIn: Places): Finding[] {
  // Someone whom the owner let in may be staff, who rightly see what belongs to no user.
  const counts = ({ asker }: Exposure, { isOwned }: SeenValue): boolean =>
    asker === "stranger" || secondUser === "signed-up" || isOwned;
  const leaks = sightings.flatMap((sighting) =>
    [
      ...groupBy(
        sighting.seen.filter((seen) => counts(sighting, seen)),
        ({ holder }) => holder.name,
      ),
    ].flatMap(([holder, all]) => leakOf(sighting, holder, all)),
  );
  return [...groupBy(leaks, ({ endpoint, holder }) => `${endpoint.kind} ${endpoint.name} ${holder}`).values()]
    .flatMap((same) => {
      const told = new Set(same.filter(({ asker }) => asker === "stranger").flatMap(({ kinds }) => kinds));
      const more = same.find(({ asker, kinds }) => asker !== "stranger" && kinds.some((kind) => !told.has(kind)));
      return [same.find(({ asker }) => asker === "stranger") ?? [], more ?? []].flat();
    })
    .toSorted((first, second) => Number(second.asker === "stranger") - Number(first.asker === "stranger"))
    .map((leak) => findingOf(leak, secondUser === "signed-up", madeIn));
}

function leakOf(sighting: Exposure, holder: string, all: SeenValue[]): Leak[] {
  if (sighting.endpoint.kind === "bucket")
    return holdsPrivateFiles(holder, sighting.isPublicBucket === true)
      ? [{ ...sighting, holder, kinds: ["files"] }]
      : [];
  const kindOf = (seen: SeenValue): DetailKind | null => detailKindOf(seen.holder, seen.column);
  const seen = all.filter(kindOf);
  const kinds = detailKinds.filter((kind) => seen.some((each) => kindOf(each) === kind));
  return seen.length > 0 ? [{ ...sighting, seen, holder, kinds }] : [];
}

function findingOf(
  { endpoint, asker, request, seen, holder, kinds, needsLink, isPublicBucket }: Leak,
  signsUp: boolean,
  madeIn: Places,
): Finding {
  const isStranger = asker === "stranger";
  const through = endpoint.name === holder ? "" : ` They come through ${quoted(endpoint.name)}.`;
  const what = `${listed(kinds)} in ${quoted(holder)}`;
  const headline = isStranger
    ? `Anyone${needsLink || isPublicBucket ? " who has the link" : ""} can read the ${what}, with no sign-in.`
    : `Any ${signsUp ? "user who signs up" : "signed-in user"} can read other people’s ${what}.`;
  const columns = [...new Set(seen.map(({ column }) => column))].join(", ");
  const place = endpoint.file ? endpoint : Object.hasOwn(madeIn, endpoint.name) ? madeIn[endpoint.name] : undefined;
  const mayBeForStaff = !isStranger && signsUp && endpoint.kind !== "bucket";
  const mayBeMeant = isStranger ? needsLink : !signsUp;
  return {
    file: place?.file ?? null,
    line: place?.line ?? null,
    rule: `${ruleFor(asker, holder)}#${endpoint.name}`,
    headline: headline + through,
    detail: `GET ${request}, ${isStranger ? "with no sign-in" : "as a second user"}, gave back from ${holder}: ${columns}.`,
    fix:
      fixFor(endpoint, holder) +
      (mayBeForStaff ? " If all staff should see them, stop people from signing up as staff instead." : ""),
    ...(mayBeMeant ? { standing: "minor" as const } : {}),
  };
}

function fixFor({ kind, name }: Endpoint, holder: string): string {
  if (kind === "bucket") return `Make ${quoted(name)} private, so that people can read only their own files.`;
  if (kind === "route")
    return `Make ${quoted(name)} check who is asking, and give people only the details that they may see.`;
  return `Change the rules of ${quoted(name)}, so that people can read only their own details${name === holder ? "" : ` from ${quoted(holder)}`}.`;
}
