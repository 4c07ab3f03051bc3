// The book as SQLite sees it: a file in Pyodide's memory, whose changed blocks are saved on request.

import * as book from "./book.js";
import { EDITION } from "./edition.js";

export const FOLDER = "/book";
const PATH = `${FOLDER}/companion.db`;

export class Disk {
  writes = 0;
  #changed = new Set();

  constructor(FS, { bytes, revision, edition }) {
    Object.assign(this, { FS, revision, isUpgrade: edition !== EDITION });
    FS.mkdirTree(FOLDER);
    if (FS.analyzePath(PATH).exists) FS.unlink(PATH);
    FS.writeFile(PATH, bytes, { canOwn: true });
    const { node } = FS.lookupPath(PATH);
    const plain = node.stream_ops;
    const write = (stream, buffer, offset, length, position) => {
      this.writes++;
      const last = Math.floor((position + length - 1) / book.BLOCK);
      for (let number = Math.floor(position / book.BLOCK); number <= last; number++) this.#changed.add(number);
      return plain.write(stream, buffer, offset, length, position);
    };
    node.stream_ops = { ...plain, write };
  }

  async save() {
    const { FS } = this;
    const { size } = FS.stat(PATH);
    const file = FS.open(PATH, "r");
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
