/** The camera as a source of small pictures. */

import { smallCopy } from "../../state/photos";

/** The longer side of a frame, in pixels. The stickers of a 7x7 need no more. */
const FRAME_SIDE = 640;
/** The least time from one frame to the next, which spares the battery. */
const FRAME_TIME = 80;

const REASONS: Record<string, string> = {
  NotAllowedError: "Permission to use the camera was refused.",
  NotReadableError: "The camera is in use by another program.",
};

async function openCamera(): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new Error("The camera works only at an https address.");
  const video = { facingMode: "environment", width: { ideal: 960 } };
  return navigator.mediaDevices.getUserMedia({ video }).catch(({ name }: Error) => {
    throw new Error(REASONS[name] ?? "No camera was found.");
  });
}

/**
 * Shows the camera in `video`, and hands over its frames one at a time until `signal` aborts. Throws
 * an error that says why if it cannot.
 */
export async function film(
  video: HTMLVideoElement,
  signal: AbortSignal,
  take: (frame: ImageData) => Promise<void>,
): Promise<void> {
  const stream = await openCamera();
  try {
    video.srcObject = stream;
    // A stream that ends before its first frame never plays, so that is not waited for.
    video.play().catch(() => {});
    while (!signal.aborted) {
      if (!stream.active) throw new Error("The camera was disconnected.");
      // A camera that faces its user is shown as a mirror, which is the only way to aim by it.
      const facing = stream.getVideoTracks()[0]?.getSettings().facingMode;
      video.parentElement?.classList.toggle("mirrored", facing !== "environment");
      // Each frame has its own size, which changes when a phone is turned.
      const { videoWidth: width, videoHeight: height } = video;
      const due = new Promise((resolve) => setTimeout(resolve, FRAME_TIME));
      if (width > 0) await take(smallCopy(video, width, height, FRAME_SIDE));
      await due;
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
