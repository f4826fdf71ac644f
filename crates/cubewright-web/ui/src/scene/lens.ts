/** The camera, and the way between points on the screen and points on the cube. */

import { Box3, PerspectiveCamera, Raycaster, Vector2, Vector3 } from "three";
import { NORMALS, type Place, places, type Vector } from "../cube/geometry";

const FIELD_OF_VIEW = 24;
/** Far enough, in widths of the cube, for a turning layer to stay in the picture. */
const DISTANCE = 4.75;

export interface Hit {
  sticker: number;
  place: Place;
  point: Vector3;
}

export class Lens extends PerspectiveCamera {
  size = 3;
  private readonly pixels = new Vector2(1, 1);

  /** The cube takes no more than `share` of a picture's width. */
  constructor(private readonly share: number) {
    super();
  }

  /** Fits a cube into a picture, as seen from the direction `eye`. */
  frame(size: number, eye: Vector, width: number, height: number): void {
    this.size = size;
    this.pixels.set(width, height);
    this.fov = FIELD_OF_VIEW;
    this.aspect = width / height;
    this.zoom = Math.min(1, this.share * this.aspect);
    this.near = size * (DISTANCE - 2);
    this.far = size * (DISTANCE + 2);
    this.position.set(...eye).multiplyScalar(size * DISTANCE);
    // The nearest corner looms, so aiming a little towards its side centres the outline.
    this.lookAt(0, -0.1 * size * eye[1], 0);
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }

  /** Where a point is in the picture, in pixels from its top left. */
  onScreen(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this);
    return new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.pixels);
  }

  /** The sticker under a pixel. The gaps between stickers count as part of the nearest one. */
  pick(pixel: Vector2): Hit | null {
    const { x, y } = pixel.clone().divide(this.pixels);
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this);
    const box = new Box3().setFromCenterAndSize(new Vector3(), new Vector3().setScalar(this.size));
    const point = caster.ray.intersectBox(box, new Vector3());
    if (!point) return null;
    const distance = ({ position, face }: Place) =>
      new Vector3(...position)
        .add(new Vector3(...NORMALS[face]))
        .multiplyScalar(0.5)
        .distanceTo(point);
    return places(this.size)
      .map((place, sticker) => ({ sticker, place, point }))
      .reduce((best, hit) => (distance(hit.place) < distance(best.place) ? hit : best));
  }
}
