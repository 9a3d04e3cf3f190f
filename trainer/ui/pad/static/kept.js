// Something that a tab keeps across a reload.
export class Kept {
  constructor(name, storage = sessionStorage) {
    Object.assign(this, { name, storage });
  }

  get value() {
    return JSON.parse(this.storage.getItem(this.name));
  }

  keep(value) {
    this.storage.setItem(this.name, JSON.stringify(value));
  }

  drop() {
    this.storage.removeItem(this.name);
  }
}
