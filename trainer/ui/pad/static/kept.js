// @ts-nocheck
// Something that a tab keeps across a reload.
export class Kept {
  constructor(name, storage = sessionStorage) {
    Object.assign(this, { name, storage });
  }

  get value() {
    return JSON.parse(this.storage.getItem(this.name));
  }

  // With no room, a reload loses its place, and nothing more.
  keep(value) {
    try {
      this.storage.setItem(this.name, JSON.stringify(value));
    } catch {
      this.drop();
    }
  }

  drop() {
    this.storage.removeItem(this.name);
  }
}
