/** Shows a cube as a camera would see it: in perspective, with each face in its own light. */

import type { Page } from "playwright-core";
import { dot, FACES, NEIGHBORS, NORMALS, places, sizeOf, type Vector } from "../src/cube/geometry";

const PLASTICS: Record<string, string> = {
  U: "#e8e6df",
  R: "#b81f2c",
  F: "#1c9c4c",
  D: "#e6d22a",
  L: "#f0701e",
  B: "#1a4cb0",
  /** A sticker so worn that its colour cannot be told. */
  "?": "#8a6a90",
};

/** Where the camera stands, in degrees: round to the right from the front, and up. */
export type Stand = [round: number, up: number];

/** Two opposite corners: that of the top, right and front, and that of the other three. */
export const NEAR: Stand = [42, 32];
export const FAR: Stand = [222, -34];

/** Once round above the cube, and once round below it. */
export const TOUR: Stand[] = [30, -30].flatMap((up) =>
  Array.from({ length: 12 }, (_, step): Stand => [40 + 30 * step, up]),
);

type Patch = { color: string; light: number; corners: number[][] };

/** The plastic and the stickers in sight, on a picture of 640 by 480. */
function patches(facelets: string, stand: Stand): Patch[] {
  const size = sizeOf(facelets);
  const [round = 0, up = 0] = stand.map((degrees) => (degrees * Math.PI) / 180);
  const [sin, cos] = [Math.sin, Math.cos];
  const eye: Vector = [sin(round) * cos(up), sin(up), cos(round) * cos(up)];
  const right: Vector = [cos(round), 0, -sin(round)];
  const above: Vector = [-sin(round) * sin(up), cos(up), -cos(round) * sin(up)];
  const distance = 8 * size;
  const project = (point: Vector) => {
    const scale = 900 / (distance - dot(point, eye));
    return [325 + scale * dot(point, right), 236 - scale * dot(point, above)];
  };
  return FACES.filter((face) => distance * dot(NORMALS[face], eye) > size).flatMap((face) => {
    const [normal, [, east, south]] = [NORMALS[face], NEIGHBORS[face]];
    const light = 0.8 + 0.15 * dot(normal, eye) + 0.1 * dot(normal, above);
    const square = (color: string, middle: Vector, half: number): Patch => {
      const corner = (x: number, y: number) => {
        const at = (axis: 0 | 1 | 2) =>
          middle[axis] + normal[axis] + half * (x * NORMALS[east][axis] + y * NORMALS[south][axis]);
        return project([at(0), at(1), at(2)]);
      };
      return {
        color,
        light,
        corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
      };
    };
    const reach = size - 1;
    const body = square("#141416", [normal[0] * reach, normal[1] * reach, normal[2] * reach], size);
    const stickers = places(size).flatMap((place, index) =>
      place.face === face
        ? square(PLASTICS[facelets.charAt(index)] ?? "", place.position, 0.85)
        : [],
    );
    return [body, ...stickers];
  });
}

interface Studio {
  /** What the camera plays, round and round. */
  film: Patch[][];
  /** How many frames the page has taken since the film began. */
  taken: number;
  facing: string;
  track?: MediaStreamTrack;
  draw(patches: Patch[]): HTMLCanvasElement;
}

declare const studio: Studio;

/**
 * Runs in the page, and gives it a camera. The film moves on only as the page takes frames, so a slow
 * machine sees the same as a fast one.
 */
export function prelude(): void {
  const blank = () => Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const penOf = (canvas: HTMLCanvasElement) =>
    canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const draw = (patches: Patch[], canvas = blank()) => {
    const pen = penOf(canvas);
    const wall = pen.createLinearGradient(0, 0, 640, 480);
    wall.addColorStop(0, "#9a8f80");
    wall.addColorStop(1, "#5c6068");
    pen.fillStyle = wall;
    pen.fillRect(0, 0, 640, 480);
    for (const { color, light, corners } of patches) {
      pen.fillStyle = `color-mix(in srgb, ${color} ${100 * Math.min(1, light)}%, black)`;
      pen.fill(new Path2D(`M${corners.join(" ")}z`));
    }
    return canvas;
  };
  const studio: Studio = { film: [[]], taken: 0, facing: "environment", draw };
  Reflect.set(window, "studio", studio);

  const screen = blank();
  let running: unknown;
  const play = () => draw(studio.film[studio.taken % studio.film.length] ?? [], screen);
  const pens = OffscreenCanvasRenderingContext2D.prototype;
  const { drawImage } = pens;
  Reflect.set(pens, "drawImage", function (this: unknown, ...args: unknown[]) {
    Reflect.apply(drawImage, this, args);
    if (!(args[0] instanceof HTMLVideoElement)) return;
    running = args[0].srcObject;
    studio.taken++;
    play();
  });
  navigator.mediaDevices.getUserMedia = async () => {
    if (studio.facing === "denied") throw new DOMException("", "NotAllowedError");
    const stream = screen.captureStream();
    // A video starts only once its stream has a frame.
    const isStarting = () => stream.active && running !== stream;
    const timer = setInterval(() => (isStarting() ? play() : clearInterval(timer)), 50);
    studio.track = stream.getVideoTracks()[0];
    if (studio.track) studio.track.getSettings = () => ({ facingMode: studio.facing });
    return stream;
  };
}

/** Has the camera see a cube from each stand in turn, again and again. */
export function film(page: Page, facelets: string, stands: Stand[]): Promise<void> {
  const film = stands.map((stand) => patches(facelets, stand));
  return page.evaluate((film) => void Object.assign(studio, { film, taken: 0 }), film);
}

/** Makes the camera one that faces its `user`, or one to which permission is `denied`. */
export const setCamera = (page: Page, facing: "user" | "denied") =>
  page.evaluate((facing) => void Object.assign(studio, { facing }), facing);

export const unplug = (page: Page) => page.evaluate(() => studio.track?.stop());

export const isCameraOn = (page: Page) => page.evaluate(() => studio.track?.readyState === "live");

/** A JPEG of a cube, or with no stickers of the bare wall. */
export async function photograph(page: Page, facelets = "", stand = NEAR): Promise<Buffer> {
  const address = await page.evaluate(
    (patches) => studio.draw(patches).toDataURL("image/jpeg", 0.9),
    facelets ? patches(facelets, stand) : [],
  );
  return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
}

/** The EXIF segment of a picture that is to be turned a quarter clockwise. */
const TURN_CLOCKWISE =
  "ffe1 0022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";

/** A photo as a phone stores it: 20 megapixels, on its side, with a note that says so. */
export async function largeAndSideways(page: Page, photo: Buffer): Promise<Buffer> {
  const address = await page.evaluate(
    async (bytes) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 3840, height: 5120 });
      const pen = canvas.getContext("2d", { willReadFrequently: true });
      pen?.setTransform(0, -8, 8, 0, 0, canvas.height);
      pen?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return canvas.toDataURL("image/jpeg", 0.8);
    },
    [...photo],
  );
  const jpeg = Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
  const exif = Buffer.from(TURN_CLOCKWISE.replaceAll(" ", ""), "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}
