/** Where the browser keeps the table for shortest solutions. Without HTTPS it has nowhere. */

const NAME = "cubewright-tables";
/** The file has its own version and checksum. The address is only a key, and is never fetched. */
const key = () => `${location.origin}/optimal-120m.table`;

export async function hasTable(): Promise<boolean> {
  try {
    return (await (await caches.open(NAME)).keys(key())).length > 0;
  } catch {
    return false;
  }
}

export async function keptTable(): Promise<Blob | undefined> {
  try {
    return await (await (await caches.open(NAME)).match(key()))?.blob();
  } catch {
    return undefined;
  }
}

/** Says whether it could be kept. If not, it is made again at the next visit that needs it. */
export async function keepTable(file: Blob): Promise<boolean> {
  try {
    await (await caches.open(NAME)).put(key(), new Response(file));
    return true;
  } catch {
    return false;
  }
}

export const deleteTable = () => caches.delete(NAME);
