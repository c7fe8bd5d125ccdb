import { expect, test } from "vitest";
import { findInstallProblem } from "./global-install.mjs";

const clone = "/home/owner/.npm/_cacache/tmp/git-cloneh1uWW9";

test("only the install that npm would break is refused", () => {
  const global = { npm_config_global: "true" };
  expect(findInstallProblem(global, clone).next).toContain("--install-links");
  expect(findInstallProblem({ ...global, npm_config_install_links: "true" }, clone)).toBeNull();
  expect(findInstallProblem({}, clone)).toBeNull();
  expect(findInstallProblem(global, "/home/owner/wheelhouse")).toBeNull();
});
