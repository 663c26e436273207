/** A Workbox plugin that stores each file with its digest, and treats a damaged one as missing. */

export const NOT_FOUND_PAGE = new URL("404.html", location.href).href;

const HEADER = "hulldown-digest";

/**
 * In the form of an `integrity` attribute.
 * @param {ArrayBuffer} bytes
 */
async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * Many hosts answer a request for the 404 page itself with 404.
 * @param {Request} request
 * @param {Response} response
 */
function isWorthKeeping(request, response) {
  return response.ok || (request.url.startsWith(NOT_FOUND_PAGE) && response.status < 500);
}

/**
 * @param {(url: string) => string | undefined} integrityOf The build's own digest, where it gives one.
 * @returns {import("workbox-core").WorkboxPlugin}
 */
export function keepIntact(integrityOf) {
  return {
    async cacheWillUpdate({ request, response }) {
      if (!isWorthKeeping(request, response)) return null;
      const [bytes, headers] = [await response.arrayBuffer(), new Headers(response.headers)];
      headers.set(HEADER, await digest(bytes));
      return new Response(bytes, { headers });
    },

    /** The stored response itself is passed on, since the browser keeps a script's compiled code with it. */
    async cachedResponseWillBeUsed({ request, cachedResponse }) {
      const bytes = await cachedResponse?.clone().arrayBuffer().catch(() => undefined);
      if (!cachedResponse || !bytes) return null;
      const expected = integrityOf(request.url) ?? cachedResponse.headers.get(HEADER);
      return (await digest(bytes)) === expected ? cachedResponse : null;
    },
  };
}
