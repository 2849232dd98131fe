// Judges a board off the page's thread. A new job ends the one before it.
import { byId } from "./dom.js";

let worker;
let isBusy = false;
let address;

function cancel() {
  if (!isBusy) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = undefined;
  isBusy = false;
}

/** `onMessage` gets the `share` of the work that is done, and at last the `result` or a `failure`. */
function run(job, onMessage) {
  cancel();
  try {
    address ??= URL.createObjectURL(new Blob(["engine.js", "jobs.js"].map((id) => byId(id).textContent), { type: "text/javascript" }));
    worker ??= new Worker(address);
  } catch ({ message }) {
    return onMessage({ failure: message });
  }
  isBusy = true;
  worker.onmessage = ({ data }) => {
    isBusy = !data.result;
    onMessage(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    cancel();
    onMessage({ failure: event.message ?? "the browser would not start a worker" });
  };
  worker.postMessage(job);
}

export { cancel, run };
