// Runs once, in a fresh install: makes the empty cluster that each app gets a copy of, and the front's certificate.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { packagesIn } from "../../../program/packages.mjs";

const { initdb, selfsigned } = await packagesIn(process.cwd());

// The package's own install script, which only makes symbolic links.
execFileSync(process.execPath, [path.join(initdb, "../../../scripts/hydrate-symlinks.js")]);

// Hosted databases sort as a dictionary does, and not by bytes.
const options = "--username=postgres --auth=trust --encoding=UTF8 --locale-provider=icu --icu-locale=en-US";
execFileSync(initdb, [...options.split(" "), "--wal-segsize=1", "--no-sync", "cluster"], { stdio: "inherit" });

const made = await selfsigned.generate([{ name: "commonName", value: "localhost" }], {
  keyType: "ec",
  algorithm: "sha256",
  notAfterDate: new Date("2049-01-01"),
});
writeFileSync("certificate.json", JSON.stringify({ key: made.private, cert: made.cert }));
