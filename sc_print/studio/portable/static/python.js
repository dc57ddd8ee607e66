// One Python in a worker of its own. It answers one request at a time.

const WORKER = URL.createObjectURL(new Blob([atob(take("worker"))], { type: "text/javascript" }));
const PARTS = {
  interpreter: new Blob([take("interpreter")]),
  standard: new Blob([take("standard")]),
};
/** They are last in the file, so the browser may still be reading them. */
const PACKAGES = pageIsRead().then(() => new Blob([take("packages")]));

/** Take an element's text out of the page, so that the browser can free it. */
function take(id) {
  const element = document.getElementById(id);
  element.remove();
  return element.textContent;
}

async function pageIsRead() {
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

export class Python {
  /** Whether it was stopped, or has failed. It then answers every request with null. */
  ended = false;
  /** Resolves when it can answer, and rejects if it cannot start. */
  started;
  #worker = new Worker(WORKER);
  #waiting = [];
  /** What the worker is busy with: `{resolve, reject, onProgress}`. */
  #current;

  /** `onProgress` is given the share of the start that is done. `warmUp` names modules to load. */
  constructor({ onProgress, warmUp = [] } = {}) {
    this.started = new Promise(
      (resolve, reject) => (this.#current = { resolve, reject, onProgress }),
    );
    // Whoever does not wait for the start learns of a failure from their request.
    this.started.catch(() => {});
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.end(event.message);
    this.#worker.postMessage({ start: { parts: PARTS, languages: navigator.languages, warmUp } });
    PACKAGES.then(
      (packages) => this.#worker.postMessage({ packages }),
      (failure) => this.end(failure.message),
    );
  }

  /**
   * The `Response` to `{path, query, body}`, or null if this Python has ended. A request with
   * `stillWanted` waits for all those without, and is dropped if that function then says no.
   */
  ask(request, { onProgress, stillWanted } = {}) {
    if (this.ended) return Promise.resolve(null);
    return new Promise((resolve) => {
      this.#waiting.push({ request, resolve, onProgress, stillWanted });
      this.#next();
    });
  }

  end(reason = "stopped") {
    this.ended = true;
    this.#worker.terminate();
    this.#current?.reject?.(new Error(reason));
    for (const job of [this.#current, ...this.#waiting.splice(0)]) job?.resolve(null);
  }

  #next() {
    while (!this.#current && this.#waiting.length) {
      const urgent = this.#waiting.findIndex((job) => !job.stillWanted);
      const [job] = this.#waiting.splice(Math.max(urgent, 0), 1);
      if (job.stillWanted?.() === false) job.resolve(null);
      else this.#worker.postMessage({ request: (this.#current = job).request });
    }
  }

  #hear({ progress, failed, answer }) {
    if (progress !== undefined) return this.#current.onProgress?.(progress);
    if (failed) return this.end(failed);
    const headers = { "Content-Type": answer?.type };
    this.#current.resolve(answer && new Response(answer.content, { ...answer, headers }));
    this.#current = null;
    this.#next();
  }
}
