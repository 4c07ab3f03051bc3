// The book as SQLite sees it: a file in Pyodide's memory, whose changed blocks are saved on request.

import * as book from "./book.js";
import { EDITION } from "./edition.js";

let opened = 0;

export class Disk {
  writes = 0;
  // Each has a folder of its own, so that work begun on a discarded disk cannot go on in the next.
  folder = `/book/${++opened}`;
  #path = `${this.folder}/companion.db`;
  #changed = new Set();

  constructor(FS, { bytes, revision, edition }) {
    Object.assign(this, { FS, revision, isUpgrade: edition !== EDITION });
    FS.mkdirTree(this.folder);
    FS.writeFile(this.#path, bytes, { canOwn: true });
    const { node } = FS.lookupPath(this.#path);
    const plain = node.stream_ops;
    const write = (stream, buffer, offset, length, position) => {
      this.writes++;
      const last = Math.floor((position + length - 1) / book.BLOCK);
      for (let number = Math.floor(position / book.BLOCK); number <= last; number++) this.#changed.add(number);
      return plain.write(stream, buffer, offset, length, position);
    };
    node.stream_ops = { ...plain, write };
  }

  discard() {
    this.FS.unlink(this.#path);
  }

  async save() {
    const { FS } = this;
    const { size } = FS.stat(this.#path);
    const file = FS.open(this.#path, "r");
    const blocks = [...this.#changed]
      .filter((number) => number * book.BLOCK < size)
      .map((number) => {
        const bytes = new Uint8Array(Math.min(book.BLOCK, size - number * book.BLOCK));
        FS.read(file, bytes, 0, bytes.length, number * book.BLOCK);
        return [number, bytes];
      });
    FS.close(file);
    await book.save(blocks, { size, revision: this.revision + 1, edition: EDITION });
    this.revision++;
    this.#changed.clear();
  }
}
