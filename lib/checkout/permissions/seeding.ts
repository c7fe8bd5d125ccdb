import type { AppSpec } from "../../domain/projects/app-spec";
import type { LiveTable } from "./fill/catalogue";
import type { Filled } from "./fill/fill-tables";
import type { Marks } from "./marks";
import type { Asked, DeclaredRoute } from "./types";
import type { Person } from "./users/own-accounts";
import type { Visitor } from "./users/visitor";

/** What setting the scene works with. It signs `secondVisitor` in if it can, and adds to `report`. */
export type Seeding = {
  spec: AppSpec;
  routes: DeclaredRoute[];
  tables: LiveTable[];
  marks: Marks;
  second: Person;
  secondVisitor: Visitor;
  report: Asked;
};

/** The first user's records. */
export type SeededRecords = Filled[];
