/** Photos and camera frames, made small for the engine. */

import type { Engine, View } from "../engine/engine";

/** The width to which a photo is decoded, in pixels. The scanner looks at no more. */
const PHOTO_WIDTH = 800;

/** The pixels of a picture or a video's frame, with its longer side no more than `side`. */
export function smallCopy(source: CanvasImageSource, width: number, height: number, side: number) {
  const scaled = (length: number) =>
    Math.ceil(length * Math.min(1, side / Math.max(width, height)));
  const canvas = new OffscreenCanvas(scaled(width), scaled(height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no memory for a picture");
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** The browser decodes it, since that knows the device's own formats and can shrink as it reads. */
async function shrink(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file, {
    imageOrientation: "from-image",
    resizeWidth: PHOTO_WIDTH,
    resizeQuality: "medium",
  }).catch(() => {
    throw new Error("this browser cannot open it as a picture; try a JPEG or a PNG");
  });
  try {
    return smallCopy(bitmap, bitmap.width, bitmap.height, PHOTO_WIDTH);
  } finally {
    bitmap.close();
  }
}

/** What a photo shows of a cube. Throws an error that says why, if it shows none. */
export async function viewIn(engine: Engine, file: Blob): Promise<View> {
  const view = await engine.findCube(await shrink(file), null);
  if (!view) throw new Error("no cube was found in this photo; show whole faces, in even light");
  return view;
}
