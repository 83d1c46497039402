// Fetches and starts the compiled product.

import { initSync } from "./qiyuan.js";
import * as unpacker from "./unpack.js";

/** The site's address and the version's folder, by which `offline.js` names its cache. */
const VERSION = /^(.*\/)(v-\w+)\//;

/** @param {string} name */
export const dataAddress = (name) => new URL(`../../data/${name}`, import.meta.url);

/** The cache of this version's files, unless nothing may be stored. */
export function openCache() {
  const [, scope, version] = VERSION.exec(import.meta.url) ?? [];
  return self.caches?.open(`qiyuan ${scope} ${version}`).catch(() => undefined);
}

/** @param {string} name */
export function fetchBundled(name) {
  // The code that needs it cannot wait for a promise, and a worker that blocks holds up nothing that is drawn.
  const request = new XMLHttpRequest();
  request.open("GET", dataAddress(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** @param {string} name */
async function fetchBytes(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Unpacking takes a phone a second, so what it gives is kept with the version's other files. */
export async function compile() {
  const [address, cache] = [new URL("qiyuan.wasm", import.meta.url), await openCache()];
  const kept = await cache?.match(address);
  if (kept) return WebAssembly.compileStreaming(kept);
  const [module, packed] = await Promise.all(["unpack.wasm", "qiyuan.bin"].map(fetchBytes));
  unpacker.initSync({ module });
  const bytes = unpacker.unpack(packed);
  cache?.put(address, new Response(bytes, { headers: { "content-type": "application/wasm" } })).catch(() => {});
  return WebAssembly.compile(bytes);
}

/**
 * @param {WebAssembly.Module} module
 * @param {object} imports the functions that it calls in this worker
 */
export function instantiate(module, imports) {
  Object.assign(self, { fetchBundled, ...imports });
  initSync({ module });
}
