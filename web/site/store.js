// Named files in IndexedDB. `src/storage/browser.rs` declares these functions.

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("minesweeper", 1);
  // A file is one or more parts, in the order of their keys, so that it can grow without a rewrite.
  request.onupgradeneeded = () =>
    request.result.createObjectStore("parts", { autoIncrement: true }).createIndex("name", "name");
  const connection = await result(request);
  // Another tab that deletes or upgrades the database has to wait until this one lets go.
  connection.onversionchange = () => connection.close();
  return connection;
}

/**
 * Runs `work` as one transaction: all of it is stored, or none.
 * @template T
 * @param {IDBDatabase} connection
 * @param {IDBTransactionMode} mode
 * @param {(parts: IDBObjectStore) => Promise<T>} work
 */
async function attempt(connection, mode, work) {
  const transaction = connection.transaction("parts", mode);
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("parts")).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, finished]))[0];
}

/**
 * Attempts `work`, and after a failure once more on a new connection. Any failure counts, because
 * browsers report a dead connection in many ways. One that dies during a commit reports failure
 * even if the work was stored, so a retry must do no harm.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(parts: IDBObjectStore, isRetry: boolean) => Promise<T>} work
 */
async function transact(mode, work) {
  for (let isRetry = false; ; isRetry = true) {
    database ??= open();
    const opening = database;
    let connection;
    try {
      connection = await opening;
      return await attempt(connection, mode, (parts) => work(parts, isRetry));
    } catch (error) {
      connection?.close();
      if (database === opening) database = undefined;
      if (isRetry) throw error;
    }
  }
}

/**
 * @param {IDBObjectStore} parts
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>[]>}
 */
async function partsOf(parts, name) {
  return (await result(parts.index("name").getAll(name))).map((part) => part.bytes);
}

/**
 * @param {IDBObjectStore} parts
 * @param {string} name
 * @param {Uint8Array[]} content
 */
async function replace(parts, name, content) {
  for (const key of await result(parts.index("name").getAllKeys(name))) parts.delete(key);
  for (const bytes of content) parts.add({ name, bytes });
}

/**
 * @param {string} name
 * @param {number} limit
 */
export async function read(name, limit) {
  const content = await transact("readonly", (parts) => partsOf(parts, name));
  if (content.length === 0) return undefined;
  return new Uint8Array(await new Blob(content).slice(0, limit).arrayBuffer());
}

/**
 * The last `limit` bytes of a file.
 * @param {string} name
 * @param {number} limit
 */
export async function readEnd(name, limit) {
  const content = await transact("readonly", async (parts) => {
    const request = parts.index("name").openCursor(name, "prev");
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const lastFirst = [];
    let length = 0;
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      lastFirst.push(cursor.value.bytes);
      length += cursor.value.bytes.length;
      if (length >= limit) break;
      cursor.continue();
    }
    return lastFirst.reverse();
  });
  if (content.length === 0) return undefined;
  const end = new Blob(content);
  return new Uint8Array(await end.slice(Math.max(0, end.size - limit)).arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function write(name, bytes) {
  return transact("readwrite", (parts) => replace(parts, name, [bytes]));
}

/**
 * @param {string} from
 * @param {string} to
 */
export function rename(from, to) {
  return transact("readwrite", async (parts) => {
    const content = await partsOf(parts, from);
    // A retry may find the file moved already, and must not replace it with nothing.
    if (content.length === 0) return;
    await replace(parts, to, content);
    await replace(parts, from, []);
  });
}

/**
 * Says whether there was such a file.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function append(name, bytes) {
  // By this a retry knows the part, if the first attempt stored it after all.
  const mark = Math.random();
  return transact("readwrite", async (parts, isRetry) => {
    if ((await result(parts.index("name").getKey(name))) === undefined) return false;
    const stored = isRetry ? await result(parts.index("name").getAll(name)) : [];
    if (!stored.some((part) => part.mark === mark)) parts.add({ name, bytes, mark });
    return true;
  });
}

/** @param {string} name */
export function remove(name) {
  return transact("readwrite", (parts) => replace(parts, name, []));
}

/** @param {string} folder */
export function list(folder) {
  return transact("readonly", async (parts) => {
    const inside = IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
    // With its storage on disk, WebKit fails to open a `nextunique` cursor that would find nothing.
    if ((await result(parts.index("name").getKey(inside))) === undefined) return [];
    const request = parts.index("name").openKeyCursor(inside, "nextunique");
    const names = [];
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      names.push(cursor.key);
      cursor.continue();
    }
    return names;
  });
}
