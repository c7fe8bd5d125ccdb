// Loaded into every Node process of an app that is being checked, so that a step can set its clock with no restart.
const fs = require("node:fs");
const http = require("node:http");
const net = require("node:net");
const vm = require("node:vm");
const shiftDate = require("./shift-date.cjs");

const { WHEELHOUSE_CLOCK: file = "", WHEELHOUSE_CLOCK_MARKS: marks = "" } = process.env;
const { readFileSync } = fs;
let [offset, readAt] = [0, Number.NEGATIVE_INFINITY];

/** Whoever writes the file waits longer than this before the next step. */
const staleMs = 10;

function offsetMs() {
  const now = process.uptime() * 1000;
  if (now - readAt < staleMs) return offset;
  readAt = now;
  try {
    offset = Number(readFileSync(file, "utf8")) || 0;
  } catch {
    offset = 0;
  }
  return offset;
}

const buildTool =
  /node_modules\/(webpack|watchpack|chokidar|nodemon|vite|next\/dist\/(build|server\/dev|compiled\/(webpack|watchpack)))\//;
const wrapsDate = /(clock|shift-date)\.cjs$|node-environment-extensions/;

/** A build tool compares the clock with the times of files. With the clock turned back, it would build for ever. */
function isAskedByBuildTool() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, {
    prepareStackTrace: (/** @type {Error} */ _, /** @type {unknown} */ calls) => calls,
    stackTraceLimit: 8,
  });
  const calls = /** @type {NodeJS.CallSite[]} */ (/** @type {unknown} */ (new Error().stack));
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const isCaller = (/** @type {NodeJS.CallSite} */ call) =>
    call.isEval() || (call.getFileName() && !wrapsDate.test(call.getFileName() ?? ""));
  // Vite and Next.js run an app's own code through `eval`.
  const caller = Array.isArray(calls) ? calls.find(isCaller) : undefined;
  return caller !== undefined && !caller.isEval() && buildTool.test(caller.getFileName() ?? "");
}

shiftDate(() => (offsetMs() === 0 || isAskedByBuildTool() ? 0 : offsetMs()));

// Next.js runs its middleware in a context with a `Date` of its own.
const { createContext } = vm;
vm.createContext = (...args) => {
  const context = createContext(...args);
  if (!Object.hasOwn(context, "Date")) vm.runInContext(`(${shiftDate})`, context)(offsetMs);
  return context;
};

// A browser reads a cookie's end against this header, and would drop one from a past year at once.
const { writeHead } = http.ServerResponse.prototype;
/** @this {http.ServerResponse} @param {unknown[]} args */
http.ServerResponse.prototype.writeHead = function (...args) {
  if (offsetMs() !== 0 && !this.headersSent && !this.hasHeader("date"))
    this.setHeader("date", new Date().toUTCString());
  return Reflect.apply(writeHead, this, args);
};

// Shows that the program behind a port has this clock. One that `npm start` leads to may be in another language.
const { listen } = net.Server.prototype;
/** @this {net.Server} @param {unknown[]} args */
net.Server.prototype.listen = function (...args) {
  this.once("listening", () => {
    const address = this.address();
    if (typeof address !== "object") return;
    const mark = `${marks}/${address?.port}`;
    try {
      fs.mkdirSync(mark, { recursive: true });
      // It may only have been finding a free port for another program.
      this.once("close", () => fs.rmSync(mark, { recursive: true, force: true }));
    } catch {
      // With no mark, the step says that it cannot set this clock.
    }
  });
  return Reflect.apply(listen, this, args);
};

require("node:module").syncBuiltinESMExports();
