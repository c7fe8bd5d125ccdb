// Loaded into the real worker before it starts. A boundary is the moment before a change to a goal is committed: the step has
// acted, or is about to, and the database does not know. Each is reported, and at DIE_AT the process is killed there.
import { writeSync } from "node:fs";
import Database from "libsql";

const { prepare } = Database.prototype;
let [boundaries, changesGoal] = [0, false];

Database.prototype.prepare = function (sql) {
  if (/^UPDATE \S*Goal\W.* RETURNING /s.test(sql)) changesGoal = true;
  if (sql === "COMMIT" && changesGoal) {
    changesGoal = false;
    writeSync(1, `boundary ${++boundaries}\n`);
    if (boundaries === Number(process.env.DIE_AT)) process.kill(process.pid, "SIGKILL");
  }
  return prepare.call(this, sql);
};
