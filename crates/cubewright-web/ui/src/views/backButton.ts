/**
 * Back closes a dialog, as in any app on a phone.
 *
 * A dialog adds an entry to the browser's history for Back to take away. One that is closed otherwise
 * leaves that entry, for the next dialog to use or for Back to pass through.
 */

const hasEntry = () => history.state === "dialog";

let hadEntry = false;

/** Called as a dialog opens. */
export function catchBack(): void {
  if (!hasEntry()) history.pushState("dialog", "");
  hadEntry = true;
}

/** Listens until the returned function is called. */
export function listenToBack(): () => void {
  const onTravel = () => {
    const isBack = hadEntry && !hasEntry() && location.hash === "";
    const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    hadEntry = hasEntry();
    if (dialog) dialog.close();
    else if (isBack) history.back();
  };
  hadEntry = hasEntry();
  addEventListener("popstate", onTravel);
  return () => removeEventListener("popstate", onTravel);
}
