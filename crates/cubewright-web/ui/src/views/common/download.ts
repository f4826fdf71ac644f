/** Some browsers read the address only after the click has returned. */
const READING_TIME = 60_000;

/** Hands the user a text as a file. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), READING_TIME);
}
