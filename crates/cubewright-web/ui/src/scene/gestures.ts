/** What a finger or mouse does to the 3D cube: turn a layer, paint a sticker, or orbit. */

import { Vector2, Vector3 } from "three";
import { AXES, NORMALS, type Slab, type Twist } from "../cube/geometry";
import type { Hit, Lens } from "./lens";
import { unitAlong } from "./model";

export interface Handlers {
  /** While this is false, a drag on the cube orbits, as one on the background does. */
  canTurn(): boolean;
  hold(twist: Twist): void;
  /** The drag has ended nearest to this whole number of quarter turns. */
  drop(twist: Twist): void;
  tap(sticker: number): void;
  orbit(right: number, up: number): void;
}

/** A press that moves by fewer pixels than this is a tap. */
const SLOP = 7;
const DEGREES_A_PIXEL = 0.4;
/** A drag of this much of a quarter turn completes it. */
const COMMITMENT = 0.25;

interface Grip extends Slab {
  /** The drag, in pixels, that makes a quarter turn. */
  stroke: Vector2;
}

/** Of the two layers through a sticker, the one that moves most nearly in the drag's direction. */
function grip(lens: Lens, { place, point }: Hit, drag: Vector2): Grip {
  const normal = NORMALS[place.face];
  const grips = AXES.filter((axis) => normal[axis] === 0).map((axis) => {
    const heading = unitAlong(axis).cross(new Vector3(...normal));
    const unit = lens.onScreen(point.clone().add(heading)).sub(lens.onScreen(point));
    const layer = place.position[axis];
    return { axis, low: layer, high: layer, stroke: unit.multiplyScalar(0.9 * lens.size) };
  });
  const pull = ({ stroke }: Grip) => Math.abs(stroke.dot(drag)) / stroke.length();
  return grips.reduce((best, other) => (pull(other) > pull(best) ? other : best));
}

function snapped(turns: number): number {
  const far = Math.abs(turns);
  return far < COMMITMENT ? 0 : Math.sign(turns) * Math.max(1, Math.round(far));
}

class Drag {
  private readonly hit: Hit | null;
  private last: Vector2;
  private moved = false;
  private grip: Grip | null = null;
  private twist: Twist | null = null;

  constructor(
    readonly pointer: number,
    private readonly start: Vector2,
    private readonly lens: Lens,
    private readonly handlers: Handlers,
  ) {
    this.hit = lens.pick(start);
    this.last = start;
  }

  move(to: Vector2): void {
    const drag = to.clone().sub(this.start);
    this.moved ||= drag.length() >= SLOP;
    if (!this.moved) return;
    if (this.hit && this.handlers.canTurn()) {
      this.grip ??= grip(this.lens, this.hit, drag);
      const { stroke, ...slab } = this.grip;
      this.twist = { ...slab, turns: drag.dot(stroke) / stroke.lengthSq() };
      this.handlers.hold(this.twist);
    } else {
      const { x, y } = to.clone().sub(this.last).multiplyScalar(DEGREES_A_PIXEL);
      this.handlers.orbit(-x, y);
    }
    this.last = to;
  }

  end(cancelled: boolean): void {
    if (this.twist) {
      this.handlers.drop({ ...this.twist, turns: cancelled ? 0 : snapped(this.twist.turns) });
    } else if (this.hit && !this.moved && !cancelled) {
      this.handlers.tap(this.hit.sticker);
    }
  }
}

export function listen(canvas: HTMLCanvasElement, lens: Lens, handlers: Handlers): void {
  let drag: Drag | null = null;
  const at = (event: PointerEvent) => new Vector2(event.offsetX, event.offsetY);
  const end = (event: PointerEvent) => {
    if (drag?.pointer !== event.pointerId) return;
    drag.end(event.type === "pointercancel");
    drag = null;
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (drag || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    drag = new Drag(event.pointerId, at(event), lens, handlers);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (drag?.pointer === event.pointerId) drag.move(at(event));
    else canvas.classList.toggle("over-cube", lens.pick(at(event)) !== null);
  });
  canvas.addEventListener("pointerup", end);
  canvas.addEventListener("pointercancel", end);
}
