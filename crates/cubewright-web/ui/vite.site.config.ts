/** The static site: the same page, with the engine in WebAssembly. `site.sh` builds it. */

import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { firstScreenAnswers } from "./first-screen.ts";
import { page } from "./vite.config.ts";

/** Nothing can leave the device, and the host need send no header to say so. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
  "style-src 'self'; img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

const head: Plugin = {
  name: "head",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
    { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-192.png" }, injectTo: "head" },
  ],
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "Cubewright",
    short_name: "Cubewright",
    description: "Photograph, paint, solve and learn the Rubik’s Cube.",
    lang: "en-GB",
    background_color: "#0e1016",
    theme_color: "#0e1016",
    icons: [192, 512].flatMap((side) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      })),
    ),
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm,svg,txt}"],
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    maximumFileSizeToCacheInBytes: 8 << 20,
    skipWaiting: true,
    clientsClaim: true,
  },
});

export default defineConfig({
  ...page,
  define: { FIRST_SCREEN: JSON.stringify(firstScreenAnswers()) },
  plugins: [head, offline],
  resolve: { conditions: ["site", "browser", "module", "production"] },
});
