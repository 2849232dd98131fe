// Solves each board in a file with the module, and prints how many X wins.
import { readFileSync } from "node:fs";
import { resume } from "../../../target/data/package/kinarow.js";
import { loadSolver } from "../../../target/data/package/solver.js";

const solver = await loadSolver();
const boards = readFileSync(process.argv[2], "utf8").trim().split("\n");
console.log(boards.filter((board) => solver.solve(resume(board)).value === "X").length);
