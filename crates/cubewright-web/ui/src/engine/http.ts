/** The engine as the local server provides it. */

import type { Ask } from "../storage/disk";
import { accept, EngineError, engineOver, type Watch } from "./engine";

const OFFLINE =
  "Cubewright’s server has stopped. Your cube is safe: run “cubewright web” again, then carry on.";

/** Posts a request and reads the answer. A connection that breaks at any point is `offline`. */
async function post(
  path: string,
  body: string | Blob,
  { signal, report }: Watch,
  more: Record<string, string> = {},
): Promise<string> {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  try {
    const headers = { "Content-Type": type, ...more };
    const response = await fetch(`api/${path}`, { method: "POST", headers, body, signal });
    return await (report ? readSearch(response, report) : response.text());
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new EngineError("offline", OFFLINE);
  }
}

/** Reads lines of progress up to the line that has the outcome. */
async function readSearch(response: Response, report: (json: string) => void): Promise<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const isReport = (line: string) => "progress" in JSON.parse(line);
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read();
    const lines = (unfinished + (chunk?.value ?? "\n")).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (!isReport(line)) return line;
      report(line);
    }
  }
}

async function sendPicture(picture: ImageData, before?: string): Promise<string> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(picture, 0, 0);
  const file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
  return post("scan/view", file, {}, before ? { "View-Before": before } : {});
}

export const httpEngine = engineOver({ send: post, sendPicture });

export const askForRecords: Ask = async (route, request) =>
  accept(await post(`records/${route}`, JSON.stringify(request), {}));
