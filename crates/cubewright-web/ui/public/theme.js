// This runs before the first paint, so that a saved theme never begins as the other one. It is a
// file of its own because the content security policy allows no inline script.
try {
  const read = (key) => JSON.parse(localStorage.getItem(key));
  const { theme } =
    read("cubewright.theme") ?? read("cubewright.settings") ?? read("cubewright").preferences;
  document.documentElement.dataset.theme = theme ?? "system";
} catch {
  // With nothing saved, the theme is the system's.
}
