// Runs long jobs off the page's thread. A new job ends the one before it.
"use strict";

const background = {
  worker: undefined,
  busy: false,
  address: undefined,

  cancel() {
    if (!this.busy) return;
    this.worker.terminate();
    this.worker = undefined;
    this.busy = false;
  },

  run(job, onDone) {
    this.cancel();
    this.address ??= URL.createObjectURL(new Blob(["engine.js", "kinarow.js", "jobs.js"].map((id) => byId(id).textContent), { type: "text/javascript" }));
    this.worker ??= new Worker(this.address);
    this.busy = true;
    this.worker.onmessage = ({ data }) => {
      this.busy = false;
      onDone(data);
    };
    this.worker.postMessage(job);
  },
};
