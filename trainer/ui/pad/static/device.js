// @ts-nocheck
// What the browser keeps for the school, and whose browser it is just now.
// Answers may wait here across an upgrade, so their store and their fields never change.
const STORES = { answers: "receipt", cards: "id", lines: "id", notes: "name" };
const PATIENCE_MS = 3000;

// A read or a write has not come back in time. `work` settles if it ever does.
export class Overdue extends Error {
  constructor(work) {
    super("The device's storage is not answering.");
    this.work = work;
  }
}

// Even to look at a storage that is blocked throws.
function jots() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

// It fires "change" when `isFailing` may have changed, and "cleared" when the browser has closed its storage.
export class Device extends EventTarget {
  #opening = null;
  #overdue = new Set();
  #hasFailed = false;
  #holderInCookie;

  // `school` is the name of its cookie, which keeps the demo apart from a school at the same address.
  constructor(school) {
    super();
    this.school = school;
    this.#holderInCookie = new RegExp(`(?:^|; )${school}_holder=(\\d+)`);
  }

  // The person that the server last dealt to. Signing in or out clears it, so it holds with no connection.
  get holder() {
    return Number(this.#holderInCookie.exec(document.cookie)?.[1]);
  }

  // Whether the storage has stopped answering. That says nothing of what is in it.
  get isFailing() {
    return this.#hasFailed || this.#overdue.size > 0;
  }

  // Copies an answer to localStorage until IndexedDB has it. Returns whether there was room.
  // IndexedDB commits later, or hangs, and a tab that closes first would lose the answer. localStorage takes it at once,
  // but a browser that is killed may lose that, so neither does alone.
  jot(answer) {
    try {
      localStorage.setItem(this.#jotName(answer.receipt), JSON.stringify(answer));
      return true;
    } catch {
      return false;
    }
  }

  get jotted() {
    const names = Object.keys(jots() ?? {}).filter((name) => name.startsWith(this.#jotName("")));
    return names.map((name) => JSON.parse(localStorage.getItem(name))).filter(Boolean);
  }

  rubOut(receipts) {
    for (const receipt of receipts) jots()?.removeItem(this.#jotName(receipt));
  }

  async read(store) {
    return (await this.#transact(store, "readonly", (records) => records.getAll())).result;
  }

  // Resolves once it is written, and rejects if there is no room or no answer.
  write(store, { put = [], drop = [], empty = false }) {
    return this.#transact(store, "readwrite", (records) => {
      if (empty) records.clear();
      for (const key of drop) records.delete(key);
      for (const record of put) records.put(record);
      records.transaction.commit();
    });
  }

  #jotName(receipt) {
    return `${this.school} answer ${receipt}`;
  }

  // Safari's storage can hang after a spell in the background. Once it has, nothing more waits for it.
  #transact(store, mode, act) {
    // It may also have dropped the connection, so a failure is tried again on a new one.
    const work = this.#attempt(store, mode, act).catch(() => this.#attempt(store, mode, act));
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.#overdue.add(work);
        reject(new Overdue(work));
        this.dispatchEvent(new Event("change"));
      };
      const timer = setTimeout(giveUp, this.#overdue.size ? 0 : PATIENCE_MS);
      const settle = (hasFailed) => {
        const { isFailing } = this;
        clearTimeout(timer);
        this.#overdue.delete(work);
        this.#hasFailed = hasFailed;
        if (this.isFailing !== isFailing) this.dispatchEvent(new Event("change"));
      };
      work.then(
        () => settle(false),
        (error) => settle(error?.name !== "QuotaExceededError"),
      );
      work.then(resolve, reject);
    });
  }

  async #attempt(store, mode, act) {
    try {
      this.#opening ??= this.#open();
      const transaction = (await this.#opening).transaction(store, mode);
      const result = act(transaction.objectStore(store));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      this.#opening = null;
      throw error;
    }
  }

  #open() {
    const request = indexedDB.open(this.school, 1);
    request.onupgradeneeded = () => {
      for (const [name, keyPath] of Object.entries(STORES)) request.result.createObjectStore(name, { keyPath });
    };
    return new Promise((resolve, reject) => {
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#opening = null;
          this.dispatchEvent(new Event("cleared"));
        };
        resolve(database);
      };
    });
  }
}
