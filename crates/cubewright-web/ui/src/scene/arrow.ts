/** The coming move, as ribbons wrapped round the edge of its layers that is nearest the camera. */

import { DoubleSide, Group, Mesh, PlaneGeometry, ShaderMaterial, Vector2, Vector3 } from "three";
import type { Axis, Twist, Vector } from "../cube/geometry";
import fragmentShader from "./shaders/arrow.frag?raw";
import vertexShader from "./shaders/arrow.vert?raw";

const SEGMENTS = 96;
const CLEARANCE = 0.1;

/**
 * The point at some distance along a path that runs anticlockwise round the corner (half, half) of
 * a square, with distance 0 at the corner.
 */
function aroundCorner(distance: number, half: number): Vector2 {
  const bend = (CLEARANCE * Math.PI) / 4;
  const angle = Math.PI / 4 + Math.max(-bend, Math.min(bend, distance)) / CLEARANCE;
  return new Vector2(
    half + CLEARANCE * Math.cos(angle) - Math.max(0, distance - bend),
    half + CLEARANCE * Math.sin(angle) - Math.max(0, -distance - bend),
  );
}

class Ribbon extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly span = { value: 1 };
  private readonly heads = { value: 1 };

  constructor() {
    const settings = { transparent: true, depthWrite: false, side: DoubleSide };
    super(
      new PlaneGeometry(1, 1, SEGMENTS, 1),
      new ShaderMaterial({ vertexShader, fragmentShader, ...settings }),
    );
    this.material.uniforms = { span: this.span, heads: this.heads };
    this.material.forceSinglePass = true;
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  /** Shows a twist at some coordinate along its axis, to a camera in the direction `eye`. */
  wrap(twist: Twist, layer: number, size: number, eye: Vector): void {
    const [first, second] = [((twist.axis + 1) % 3) as Axis, ((twist.axis + 2) % 3) as Axis];
    const quarter = Math.PI / 2;
    const corner = quarter * Math.floor(Math.atan2(eye[second], eye[first]) / quarter);
    const [length, width] = [1.5 * size, 0.3 + 0.16 * size];
    const position = this.geometry.getAttribute("position");
    const uv = this.geometry.getAttribute("uv");
    for (let index = 0; index < position.count; index++) {
      const behind = (index % (SEGMENTS + 1)) / SEGMENTS;
      const across = index <= SEGMENTS ? 0.5 : -0.5;
      const distance = Math.sign(twist.turns) * (0.5 - behind) * length;
      const { x, y } = aroundCorner(distance, size / 2).rotateAround(new Vector2(), corner);
      const point = new Vector3().setComponent(first, x).setComponent(second, y);
      point.setComponent(twist.axis, layer / 2 + across * width);
      position.setXYZ(index, point.x, point.y, point.z);
      uv.setXY(index, (behind * length) / width, across);
    }
    position.needsUpdate = true;
    uv.needsUpdate = true;
    this.span.value = length / width;
    this.heads.value = Math.abs(twist.turns);
  }
}

export class Arrow extends Group {
  private readonly ribbons = [new Ribbon(), new Ribbon()];

  constructor() {
    super();
    this.add(...this.ribbons);
  }

  /** One layer has its ribbon down the middle. Several have theirs on the outer seams between them. */
  show(twist: Twist | null, size: number, eye: Vector): void {
    this.visible = twist !== null;
    if (!twist) return;
    const { low, high } = twist;
    const layers = low === high ? [low] : [...new Set([low + 1, high - 1])];
    this.ribbons.forEach((ribbon, index) => {
      const layer = layers[index];
      ribbon.visible = layer !== undefined;
      if (layer !== undefined) ribbon.wrap(twist, layer, size, eye);
    });
  }
}
