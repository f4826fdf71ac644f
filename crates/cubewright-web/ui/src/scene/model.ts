/** The cube in the scene: its pieces, its stickers and the rings that mark a destination. */

import { Group, InstancedMesh, Matrix4, ShaderMaterial, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { type Axis, contains, type Twist } from "../cube/geometry";
import fragment from "./shaders/body.frag?raw";
import vertexShader from "./shaders/body.vert?raw";
import light from "./shaders/light.glsl?raw";
import { Tiles } from "./tiles";

export const unitAlong = (axis: Axis) => new Vector3().setComponent(axis, 1);

function piecePlacements(size: number): Matrix4[] {
  const coordinates = Array.from({ length: size }, (_, layer) => layer - (size - 1) / 2);
  return coordinates.flatMap((x) =>
    coordinates.flatMap((y) => coordinates.map((z) => new Matrix4().makeTranslation(x, y, z))),
  );
}

export class Model extends Group {
  readonly stickers: Tiles;
  readonly destination: Tiles;
  private readonly pieces: InstancedMesh<RoundedBoxGeometry, ShaderMaterial>;
  private readonly rests: Matrix4[];

  constructor(readonly size: number) {
    super();
    this.rests = piecePlacements(size);
    this.pieces = new InstancedMesh(
      new RoundedBoxGeometry(1, 1, 1, size > 4 ? 1 : 2, 0.07),
      new ShaderMaterial({ vertexShader, fragmentShader: light + fragment }),
      this.rests.length,
    );
    this.stickers = new Tiles(size, 0.004);
    this.destination = new Tiles(size, 0.012);
    this.destination.renderOrder = 1;
    this.add(this.pieces, this.stickers, this.destination);
  }

  /** Puts some layers part of the way round, and the rest in their places. */
  turn(twist: Twist | null): void {
    const [rotation, turned, middle] = [new Matrix4(), new Matrix4(), new Vector3()];
    if (twist) rotation.makeRotationAxis(unitAlong(twist.axis), (twist.turns * Math.PI) / 2);
    const place = (mesh: InstancedMesh, rests: Matrix4[]) => {
      rests.forEach((rest, index) => {
        // A sticker is outside its piece, so it is clamped back in to find its layer.
        const reach = this.size - 1;
        middle.setFromMatrixPosition(rest).multiplyScalar(2).clampScalar(-reach, reach);
        const moves = twist && contains(twist, middle.toArray());
        mesh.setMatrixAt(index, moves ? turned.multiplyMatrices(rotation, rest) : rest);
      });
      mesh.instanceMatrix.needsUpdate = true;
    };
    place(this.pieces, this.rests);
    place(this.stickers, this.stickers.rests);
  }

  override dispose(): void {
    const { pieces, stickers, destination } = this;
    for (const part of [pieces.geometry, pieces.material, pieces, stickers, destination]) {
      part.dispose();
    }
  }
}
