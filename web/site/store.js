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

function open() {
  const request = indexedDB.open("minesweeper", 1);
  // A file is one or more parts, in the order of their keys, so that it can grow without a rewrite.
  request.onupgradeneeded = () =>
    request.result.createObjectStore("parts", { autoIncrement: true }).createIndex("name", "name");
  return result(request);
}

/**
 * Runs `work` as one transaction: all of it is stored, or none.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(parts: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  database ??= open();
  const transaction = (await database).transaction("parts", mode);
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
    await replace(parts, to, await partsOf(parts, from));
    await replace(parts, from, []);
  });
}

/**
 * Says whether there was such a file.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function append(name, bytes) {
  return transact("readwrite", async (parts) => {
    const found = (await result(parts.index("name").getKey(name))) !== undefined;
    if (found) parts.add({ name, bytes });
    return found;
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
