// Calls a function in main.js. The argument is "class:function:result:bigints", with ":exact"
// if the source knows of BigInt, or "check", which only compiles the source.
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const file = path.join(__dirname, "main.js");

/**
 * Returns the source as the body of a function that returns the one to call.
 * @param {string} target
 * @returns {string}
 */
function body(target) {
  const [owner, name] = target.split(":");
  const callee = owner ? `new ${owner}().${name}` : name;
  return `${fs.readFileSync(file, "utf8")}\n;return function moobot(...args) { return ${callee}(...args); };`;
}

/**
 * Keeps an integer exact, as a BigInt, if a number cannot hold it.
 * @param {string} text
 * @param {JSON} json is that of the function's own context.
 * @returns {unknown[]}
 */
function parse(text, json) {
  if (!/\d{16}/.test(text)) {
    return json.parse(text);
  }
  const marked = text.replace(/"(?:[^"\\]|\\.)*"|[-+.\deE]{16,}/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `{"digits":"${token}"}` : token,
  );
  return json.parse(marked, (_, value) => (value.digits ? BigInt(value.digits) : value));
}

/**
 * @param {unknown} value
 * @returns {unknown}
 */
function toBigInt(value) {
  return Array.isArray(value) ? value.map(toBigInt) : BigInt(/** @type {number} */ (value));
}

/**
 * Unlike JSON.stringify, this keeps NaN, every digit of an integer, and what a set holds.
 * @param {unknown} value
 * @returns {string}
 */
function stringify(value) {
  if (typeof value === "number" || typeof value === "bigint") {
    return String(Number.isInteger(value) ? BigInt(value) : value);
  }
  if (typeof value === "object" && value !== null && Symbol.iterator in value) {
    return `[${Array.from(/** @type {Iterable<unknown>} */ (value), stringify).join()}]`;
  }
  return JSON.stringify(value) ?? "null";
}

/**
 * Returns what to print for an input.
 * @param {(...args: unknown[]) => unknown} callee
 * @param {string} target
 * @param {string} input
 * @param {JSON} json
 * @returns {string}
 */
function call(callee, target, input, json) {
  const [, , result, bigints, exact] = target.split(":");
  /** @type {unknown[]} */
  const parsed = exact ? parse(input, json) : json.parse(input);
  const args = parsed.map((arg, i) => (bigints[i] === "1" ? toBigInt(arg) : arg));
  const returned = callee(...args);
  return `${stringify(result === "first" && returned === undefined ? args[0] : returned)}\n`;
}

/**
 * Prints a crash without the calls that led to the source.
 * @param {unknown} thrown
 */
function report(thrown) {
  const trace = thrown instanceof Error ? String(thrown.stack) : `Error: ${thrown} was thrown`;
  console.error(trace.replace(/\n +at (moobot |.*(node:|moobot_call)).*/g, ""));
  process.exit(1);
}

/** @param {string} target */
function main(target) {
  if (target === "check") {
    vm.compileFunction(fs.readFileSync(file, "utf8"), [], { filename: "main.js" });
    return;
  }
  const input = fs.readFileSync(0, "utf8");
  Object.defineProperty(process, "stdout", { get: () => process.stderr });
  // Unlike vm, this gives the source its require, and a trace the lines of its source map.
  const loaded = /** @type {Module & {_compile: Function}} */ (new Module(file));
  loaded.filename = file;
  fs.writeFileSync(1, call(loaded._compile(body(target), file), target, input, JSON));
}

module.exports = { body, call };

if (require.main === module) {
  process.on("uncaughtException", report);
  main(process.argv[2]);
}
