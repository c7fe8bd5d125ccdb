import path from "node:path";
import { fail } from "../../domain/problem";
import type { HostField } from "./host";

/** For any host that takes `pages`. */
export const pagesFolder: HostField = {
  name: "from",
  label: "Folder of your finished pages",
  hint: "Leave it empty, and we find it.",
  optional: true,
  check: async (given) =>
    path.isAbsolute(given) || path.normalize(given).startsWith("..")
      ? fail("The folder of your pages must be inside your app.", "Give just its name, such as dist.")
      : null,
};
