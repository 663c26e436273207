/**
 * The unpacked runtime and its memory snapshot, kept in Cache Storage for the next visit.
 *
 * A snapshot holds a pointer that depends on the browser, so the cache's name has the browser
 * in it. Each entry carries its own digest, since a flipped bit could change an answer.
 */

import { Damaged, ROLES } from "./downloads.js";
import { device } from "./launch.js";

const PREFIX = `hulldown-python ${new URL(".", location.href).pathname} `;
const BROWSER = `${navigator.userAgent} ${device.platform} ${device.maxTouchPoints}`;
const NAME = `${PREFIX}${ROLES.map((role) => BUILD.files[role].name)} ${BROWSER}`;
const PARTS = ["snapshot", ...ROLES];

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Plain http has no Cache Storage. */
export const canStore = "caches" in self;

/** A digest copies what it is given, and small copies can all use the same memory. */
const PIECE = 256 * 1024;

/** @param {Bytes} bytes */
async function digest(bytes) {
  const sums = [];
  for (let at = 0; at < bytes.length; at += PIECE) {
    sums.push(...new Uint8Array(await crypto.subtle.digest("SHA-1", bytes.subarray(at, at + PIECE))));
  }
  return new Uint32Array(await crypto.subtle.digest("SHA-1", Uint8Array.from(sums))).join();
}

/**
 * A blob's size is known, so it is read into place. A response is gathered first, and then copied.
 * @param {Response} response
 */
async function bytesOf(response) {
  return new Uint8Array(await (await response.blob()).arrayBuffer());
}

/**
 * The files arrive one by one, and `checked` settles last, so that Python can start meanwhile.
 * @returns {Promise<{files: Record<string, Promise<Bytes>>, checked: Promise<unknown>} | undefined>}
 */
export async function load() {
  const cache = await caches.open(NAME);
  const responses = await Promise.all(PARTS.map((part) => cache.match(part)));
  if (!responses.every((response) => response !== undefined)) return undefined;
  const bodies = responses.map(bytesOf);
  const checks = bodies.map(async (body, index) => {
    if ((await digest(await body)) !== responses[index].headers.get("digest")) {
      throw new Damaged("the stored copy was damaged");
    }
  });
  const files = Object.fromEntries(PARTS.map((part, index) => [part, bodies[index]]));
  return { files, checked: Promise.all(checks) };
}

/** @param {Record<string, Promise<Bytes>>} files */
export async function save(files) {
  await forget();
  const cache = await caches.open(NAME);
  for (const part of [...ROLES, "snapshot"]) {
    const bytes = await files[part];
    await cache.put(part, new Response(bytes, { headers: { digest: await digest(bytes) } }));
  }
}

/** The packed files stay in the offline copy, which checks them itself. */
export async function forget() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX)) await caches.delete(name);
}
