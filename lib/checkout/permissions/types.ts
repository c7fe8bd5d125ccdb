import type { Holder } from "../../policy/personal-details";

/** One of the app's own, as its code declares it. A parameter is written `:name`. */
export type DeclaredRoute = { method: "GET" | "POST"; path: string; file: string; line: number };

/** What was asked. A route's `name` is its path as declared. */
export type Endpoint = { kind: "table" | "bucket" | "route"; name: string; file?: string; line?: number };

export type Asker = "stranger" | "second-user";

/** One value that came back. */
export type SeenValue = {
  holder: Holder;
  column: string;
  /** Its row points to the first user, or is that user. */
  isOwned: boolean;
};

export type Exposure = {
  endpoint: Endpoint;
  asker: Asker;
  request: string;
  seen: SeenValue[];
  /** The address held an id that nobody could guess. */
  needsLink?: boolean;
  isPublicBucket?: boolean;
};

/** Something that was not asked, or whose answer tells nothing. */
export type Unasked = {
  reason: "unfilled" | "rules-unknown" | "error" | "no-answer" | "no-second-user" | "data-elsewhere";
  name: string;
  why: string;
};

export type Asked = {
  asked: Endpoint[];
  sightings: Exposure[];
  unasked: Unasked[];
  /** `given`: we wrote its row or were told its password, so it may have rights that a newcomer lacks. */
  secondUser: "signed-up" | "given" | null;
};
