// Runs a LeetCode 794 solution on the boards that arrive on standard input.
// An error is reported as one line that starts with "!", or with "!!" if it concerns no board.
// "!?" says what was looked for, where the file has no solution.
"use strict";
const fs = require("node:fs");
const { createRequire, register } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

const [copy, name] = process.argv.slice(2);
const moduleCopy = pathToFileURL(`${fs.realpathSync(copy)}.mjs`).href;
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write = () => true;

// What a file declares is seen only from inside it, so this line is added to its end.
const DECLARED =
  '[typeof validTicTacToe === "undefined" ? undefined : validTicTacToe, ' +
  'typeof Solution === "undefined" ? undefined : Solution]';

const oneLine = (text) => String(text).replace(/\s+/g, " ").slice(0, 300);

function describe(error) {
  const stack = String(error?.stack).replaceAll(moduleCopy, name);
  const line = stack.split(`${name}:`)[1]?.match(/^\d+/);
  return oneLine(error) + (line ? ` (${name}:${line})` : "");
}

const NO_LODASH =
  "the solution uses lodash as _, which LeetCode supplies but which is not installed; " +
  "run 'npm install lodash' in its folder";
const ONLY_ON_LEETCODE = new RegExp(
  "^((Min|Max)?(PriorityQueue|Heap)|Queue|Deque|Stack|(Doubly)?LinkedList(Node)?|EnhancedSet|Trie|AvlTree" +
    "|BinarySearchTree|(Directed)?Graph|ListNode|TreeNode)(?= is not defined)",
);
let lacksLodash = false;

/** The line that ends the grading, if the solution lacks something through no fault of its own. */
function lack(error) {
  const name = error instanceof ReferenceError && error.message.match(ONLY_ON_LEETCODE)?.[0];
  if (lacksLodash) return `!!${NO_LODASH}`;
  if (name) return `!!it uses ${name}, which LeetCode supplies but grade does not`;
  const isMissing = ["MODULE_NOT_FOUND", "ERR_MODULE_NOT_FOUND"].includes(error?.code);
  return isMissing ? `!!it needs a package that is not installed: ${oneLine(error.message.split("\n")[0])}` : undefined;
}

/**
 * LeetCode supplies lodash. It is looked for only if the solution reads _, which may as well be a variable of its own.
 */
function supplyLodash() {
  const set = (value) => Object.defineProperty(globalThis, "_", { value, writable: true })._;
  const get = () => {
    const paths = [path.dirname(path.resolve(name)), process.cwd(), path.resolve(process.execPath, "../../lib")];
    lacksLodash = true;
    const lodash = require(require.resolve("lodash", { paths }));
    lacksLodash = false;
    return set(lodash);
  };
  Object.defineProperty(globalThis, "_", { configurable: true, get, set });
}

/** A script as LeetCode runs it, or else an ES module. */
async function load(source) {
  let script;
  try {
    script = vm.compileFunction(
      `${source.replace(/^#!.*/, "")}\n;return ${DECLARED}`,
      ["require", "module", "exports"],
      { filename: name },
    );
  } catch (error) {
    if (!/^\s*(import|export)\b/m.test(source)) throw error;
    fs.writeFileSync(`${copy}.mjs`, `${source}\n;export const kinarowDeclared = ${DECLARED}`);
    // The copy imports what the file itself would, from its own folder.
    const [from, to] = [moduleCopy, pathToFileURL(name).href].map((address) => JSON.stringify(address));
    const hook = `export const resolve = (wanted, context, next) =>
      next(wanted, context.parentURL === ${from} ? { ...context, parentURL: ${to} } : context)`;
    register?.(`data:text/javascript,${encodeURIComponent(hook)}`);
    const exported = await import(moduleCopy);
    return [...exported.kinarowDeclared, exported.validTicTacToe, exported.default];
  }
  const own = { exports: {} };
  return [...script(createRequire(path.resolve(name)), own, own.exports), own.exports];
}

function callable(found) {
  if (found?.prototype?.validTicTacToe) return (board) => new found().validTicTacToe(board);
  if (typeof found?.validTicTacToe === "function") return (board) => found.validTicTacToe(board);
  return typeof found === "function" ? found : undefined;
}

function answer(solution, board) {
  try {
    const result = solution(board.replaceAll(".", " ").split("/"));
    return [true, false, 1, 0].includes(result)
      ? Boolean(result)
      : `!returned ${oneLine(result)}, but expected true or false`;
  } catch (error) {
    return lack(error) ?? `!threw ${describe(error)}`;
  }
}

async function main() {
  const boards = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
  let solution;
  supplyLodash();
  try {
    solution = (await load(fs.readFileSync(copy, "utf8"))).map(callable).find(Boolean);
  } catch (error) {
    if (lack(error)) return write(`${lack(error)}\n`);
    const what = error instanceof SyntaxError ? "does not compile" : "failed while loading";
    return write(`!!the solution ${what}\t${describe(error)}\n`);
  }
  if (!solution) return write("!?a function validTicTacToe\n");
  for (const board of boards) {
    const line = answer(solution, board);
    if (lacksLodash) return write(`${lack()}\n`);
    await new Promise((written) => write(`${line}\n`, written));
  }
}

main();
