// The running app. It does one thing at a time, and saves what that changed before anyone hears of it.

import * as book from "./book.js";
import { Disk } from "./disk.js";
import { EDITION } from "./edition.js";
import { FOR_PRINTING } from "./files.js";
import * as python from "./python.js";

export const ROOT = new URL(".", import.meta.url).href;
const NO_PRINTING = "Printing has not finished downloading. Try again when this phone has a signal.";
const RELOAD = { status: 204, headers: [["HX-Refresh", "true"]], body: new Uint8Array() };

const has = (headers, name) => new Headers(headers).has(name);

function queue() {
  let last = Promise.resolve();
  return (job) => {
    const outcome = last.then(job);
    last = outcome.catch(() => {});
    return outcome;
  };
}

/** Lets waiting requests join the queue. */
const giveWay = () => new Promise((resolve) => setTimeout(resolve));

/** What lies deeper than `depth` stays in Python. */
function copied(proxy, depth = -1) {
  try {
    return proxy.toJs({ depth });
  } finally {
    proxy.destroy();
  }
}

function answerOf(proxy) {
  const [status, headers, body] = copied(proxy, 1);
  return { status, headers: copied(headers), body: body.type === "bytes" ? copied(body) : body };
}

const whyNotSaved = (error) =>
  error.name === "QuotaExceededError"
    ? "This phone’s storage is full. Free some space, and it can be saved."
    : `This phone’s browser would not save it. ${error.message}`;

export class App {
  #pyodide;
  #bridge;
  #disk;
  #retired = []; // earlier disks, which an export may still be reading
  #asking = 0;
  #inTurn = queue();
  #oneLongBody = queue(); // ReportLab cannot draw two PDFs at once
  #printing;
  #working;
  #opening;
  #untold = ""; // why background work was not saved, for the next page
  saves = new EventTarget();

  /** A trial opens the book, and migrates it, in memory alone. */
  static async start({ trial = false } = {}) {
    const app = new App();
    const [pyodide, stored] = await Promise.all([python.start(), book.load()]);
    app.#pyodide = pyodide;
    await app.#open(stored, trial);
    return app;
  }

  async #open(stored, trial = false) {
    const lastMatch = this.#bridge?.last_match ?? (await book.opening()).match;
    this.#bridge?.close();
    this.#bridge?.destroy();
    this.#bridge = null;
    if (this.#disk) this.#retired.push(this.#disk);
    this.#disk = new Disk(this.#pyodide.FS, stored);
    this.#bridge = this.#pyodide.pyimport("companion.pocket.bridge").Bridge(ROOT, this.#disk.folder, lastMatch);
    // If this fails the book can still be read and exported, and the next save carries these changes too.
    if (!trial && (this.#disk.writes || this.#disk.isUpgrade)) await this.#disk.save().catch(console.warn);
  }

  reopen() {
    return this.#inTurn(async () => this.#open(await book.load()));
  }

  /** Gives [outcome, fault]. After a fault, memory is put back as the disk has it. */
  async #saving(work, client) {
    const before = this.#disk.writes;
    const outcome = work();
    if (this.#disk.writes === before) return [outcome];
    try {
      await this.#disk.save();
    } catch (fault) {
      await this.#open(await book.load());
      return [outcome, fault];
    }
    this.saves.dispatchEvent(new CustomEvent("save", { detail: client }));
    return [outcome];
  }

  #call({ method, path, headers, body }, trouble = "") {
    const sent = [headers, body].map((value) => this.#pyodide.toPy(value));
    try {
      return answerOf(this.#bridge.ask(method, path, ...sent, trouble));
    } finally {
      for (const proxy of sent) proxy.destroy();
    }
  }

  async #answer(request) {
    const untold = this.#untold;
    if (untold && has(request.headers, "HX-Current-URL")) return RELOAD; // htmx would not show a refusal
    if (untold && request.isPage) {
      this.#untold = "";
      return this.#call(request, untold);
    }
    const [answer, fault] = await this.#saving(() => this.#call(request), request.client);
    if (fault instanceof book.Overtaken) return this.#answer(request);
    // An export or a PDF is still right, though the note of it was not kept.
    if (!fault || has(answer.headers, "Content-Disposition")) return answer;
    if (request.method === "GET" && !request.isPage) this.#untold = whyNotSaved(fault);
    return this.#call(request, whyNotSaved(fault));
  }

  /** Printing takes a good deal of memory, so it is unpacked only when wanted. */
  #canPrint() {
    return (this.#printing ??= python.unpack(this.#pyodide.FS, FOR_PRINTING).then(
      () => true,
      () => (this.#printing = null),
    ));
  }

  async ask(request) {
    this.#asking++;
    try {
      return await this.#wholeAnswer(request);
    } finally {
      if (!--this.#asking) for (const disk of this.#retired.splice(0)) disk.discard();
    }
  }

  async #wholeAnswer(request) {
    const cannotPrint = request.path.split("?")[0].endsWith(".pdf") && !(await this.#canPrint());
    const answer = await this.#inTurn(() => (cannotPrint ? this.#call(request, NO_PRINTING) : this.#answer(request)));
    if (answer.body instanceof Uint8Array) return answer;
    return { ...answer, body: await this.#oneLongBody(() => this.#gather(answer.body)) };
  }

  async #gather(start) {
    const job = start();
    try {
      while (!job.done()) await this.#workSlice();
      return new Blob([copied(job.result())]);
    } finally {
      for (const proxy of [start, job]) proxy.destroy();
    }
  }

  /** True while some background work remains. */
  async #workSlice() {
    const [more, fault] = await this.#inTurn(() => this.#saving(() => this.#bridge.work()));
    if (fault) this.#untold = whyNotSaved(fault);
    await giveWay();
    return more;
  }

  #finishWork() {
    const all = async () => {
      while (await this.#workSlice());
    };
    return (this.#working ??= all().finally(() => (this.#working = null)));
  }

  async #keepOpening() {
    const { revision } = this.#disk;
    const state = `${revision} ${this.#bridge.last_match}`;
    if (state === this.#opening) return;
    this.#opening = state;
    const [match, path, page] = copied(this.#bridge.opening_page(), 1);
    // Not awaited: it is only a convenience, and the next tap need not queue behind it.
    const opening = { match, path, ...answerOf(page), revision, edition: EDITION, hasFailed: false };
    book.keepNote("opening", opening).catch(console.warn);
  }

  /** What can wait until a reply has gone. */
  async catchUp() {
    await giveWay();
    await this.#inTurn(() => this.#keepOpening());
    await this.#finishWork();
    await this.#inTurn(() => this.#keepOpening());
  }
}
