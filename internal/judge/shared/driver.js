// Calls a function on many inputs, each in a context of its own, with new globals.
// The arguments are the path of its caller, and the caller's own.
// batch.go describes what is read and written.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const MAX_OUTPUT = 64 << 10;

const [callerPath, target] = process.argv.slice(2);
/** @type {typeof import("../harness/callers/moobot_call.js")} */
const caller = require(callerPath);
const load = new vm.Script(`[(function (module, exports) {${caller.body(target)}\n})({}, {}), JSON]`);

/**
 * Returns the record of one run.
 * @param {string} input
 * @returns {string}
 */
function run(input) {
  const start = process.hrtime.bigint();
  try {
    const [callee, json] = load.runInNewContext();
    const output = caller.call(callee, target, input, json);
    const size = Buffer.byteLength(output);
    const microseconds = (process.hrtime.bigint() - start) / 1000n;
    return size > MAX_OUTPUT ? "failed\n" : `${microseconds} ${size}\n${output}`;
  } catch {
    return "failed\n";
  }
}

const inputs = fs.readFileSync(0);
for (let at = 0; at < inputs.length; ) {
  const start = inputs.indexOf("\n", at) + 1;
  at = start + Number(inputs.toString("utf8", at, start));
  fs.writeFileSync(1, run(inputs.toString("utf8", start, at)));
}
