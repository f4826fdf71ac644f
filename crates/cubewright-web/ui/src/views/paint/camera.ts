/** The camera as a source of small pictures. */

/** The longer side of a frame, in pixels. The scanner needs no more. */
const FRAME_SIDE = 480;
const REST = 60;

export function whyNoCamera(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError") return "Permission to use the camera was refused.";
  if (name === "NotReadableError") return "The camera is in use by another program.";
  return "No camera was found.";
}

/** Shows the camera in `video`, and hands over its frames one at a time until `signal` aborts. */
export async function film(
  video: HTMLVideoElement,
  signal: AbortSignal,
  take: (frame: Blob) => Promise<void>,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 960 } },
  });
  try {
    // A camera that faces its user is shown as a mirror, which is the only way to aim by it.
    const facing = stream.getVideoTracks()[0]?.getSettings().facingMode;
    video.parentElement?.classList.toggle("mirrored", facing !== "environment");
    video.srcObject = stream;
    if (!signal.aborted) await video.play();
    const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const canvas = new OffscreenCanvas(video.videoWidth * scale, video.videoHeight * scale);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    while (!signal.aborted) {
      if (!stream.active) throw new Error("The camera was disconnected.");
      context?.drawImage(video, 0, 0, canvas.width, canvas.height);
      await take(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }));
      await new Promise((resolve) => setTimeout(resolve, REST));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
