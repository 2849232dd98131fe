// Plays whole random games through the npm module, and prints how many moves it makes a second.
import { start } from "../../../target/data/package/kinarow.js";

const empty = start({ game: process.argv[2] });
let seed = 1;

function movesPerSecond(milliseconds) {
  let moves = 0;
  const begun = performance.now();
  while (performance.now() - begun < milliseconds) {
    for (let play = empty; play.status === "ongoing"; moves++) {
      const legal = play.legalMoves();
      seed = (seed * 48271) % 2147483647;
      play = play.move(legal[seed % legal.length]);
    }
  }
  return Math.round((moves * 1000) / (performance.now() - begun));
}

movesPerSecond(500);
console.log(movesPerSecond(2000).toLocaleString("en"));
