/** Where the browser keeps the table for shortest solutions. Without HTTPS it has nowhere. */

const NAME = "cubewright-tables";
/** The file has its own version and checksum. The address is only a key, and is never fetched. */
const key = () => `${location.origin}/optimal-120m.table`;

const stored = async () => (await caches.open(NAME)).match(key());

export const hasTable = () => stored().then(Boolean, () => false);

/** The browser leaves the file where it is stored, until some of it is read. */
export const keptTable = () =>
  stored()
    .then((file) => file?.blob())
    .catch(() => undefined);

/** If it cannot be kept, it is made again when it is next needed. */
export async function keepTable(file: Blob): Promise<void> {
  try {
    await (await caches.open(NAME)).put(key(), new Response(file));
  } catch {}
}

export const deleteTable = () => caches.delete(NAME);
