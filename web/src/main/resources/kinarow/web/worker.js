// Judges a board off the page's thread. A new job ends the one before it.
import { byId } from "./dom.js";

let worker;
let isBusy = false;
let address;

function cancel() {
  if (!isBusy) return;
  worker.onmessage = null;
  worker.terminate();
  worker = undefined;
  isBusy = false;
}

function run(job, onProgress, onDone) {
  cancel();
  address ??= URL.createObjectURL(new Blob(["engine.js", "jobs.js"].map((id) => byId(id).textContent), { type: "text/javascript" }));
  worker ??= new Worker(address);
  isBusy = true;
  worker.onmessage = ({ data: { share, result } }) => {
    isBusy = !result;
    if (result) onDone(result);
    else onProgress(share);
  };
  worker.postMessage(job);
}

export { cancel, run };
