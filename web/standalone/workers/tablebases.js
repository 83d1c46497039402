// The endgame tables that searches have made. They are kept with the version's files, which `offline.js` serves.

import { dataAddress, fetchBundled, openCache } from "./module.js";

const FOLDER = "tablebases/";

/** What a search calls to use them, and `whenStored`, which waits until those that it has made are safe. */
export async function openTablebases() {
  const cache = await openCache();
  const folder = dataAddress(FOLDER).href;
  const addresses = (await cache?.keys().catch(() => undefined))?.map(({ url }) => url) ?? [];
  const files = new Set(addresses.filter((url) => url.startsWith(folder)).map((url) => url.slice(folder.length)));
  /** @type {Promise<unknown>[]} */
  const writes = [];
  const imports = {
    /** @param {string} file */
    hasTablebase: (file) => files.has(file),
    /** @param {string} file */
    readTablebase: (file) => (files.has(file) ? fetchBundled(FOLDER + file) : undefined),
    /** @type {(file: string, bytes: Uint8Array) => void} */
    writeTablebase(file, bytes) {
      // The bytes are the module's memory, which is used again at once.
      if (cache) writes.push(cache.put(folder + file, new Response(bytes.slice())).then(() => files.add(file)));
    },
  };
  // A table that finds no room is made again next time.
  return { imports, whenStored: () => Promise.allSettled(writes.splice(0)) };
}
