/**
 * Some planned moves, and where a history is among them.
 *
 * A path knows only whether the moves that it expects were made. That other moves have led back to it
 * is for someone else to judge, who then adds a junction. The place follows from the history alone, so
 * it makes no difference whether a move came from playback, a drag, a key or an undo.
 */

import { after } from "./geometry";
import type { Move } from "./moves";
import type { Timeline } from "./timeline";

/** A point from which the plan goes on. */
export interface Junction {
  /** The moves that lead there from the start of the plan. */
  made: readonly Move[];
  /** The moves from there to the end. The first few may be none of the plan's. */
  ahead: readonly Move[];
  /** The fewest of the planned moves that count as made there. */
  least: number;
}

export interface Whereabouts {
  junction: Junction;
  /** How many of the junction's moves have been made. */
  followed: number;
  /** The moves made since. Those that come round to the same cube, as a slip and its undoing, drop out. */
  detour: Move[];
}

/** The cube before some moves, and after each of them. */
export function trail(start: string, moves: readonly Move[]): string[] {
  const cubes = [start];
  for (const move of moves) cubes.push(after(cubes.at(-1) ?? start, [move]));
  return cubes;
}

function sharedLength(one: readonly Move[], other: readonly Move[]): number {
  const fork = one.findIndex((move, index) => move !== other[index]);
  return fork < 0 ? one.length : fork;
}

const beginsWith = (moves: readonly Move[], start: readonly Move[]) =>
  sharedLength(start, moves) === start.length;

export class Path {
  private readonly start: Junction;
  private readonly trails = new WeakMap<Junction, string[]>();

  constructor(
    /** The history at the start of the path. */
    readonly base: Timeline,
    readonly moves: readonly Move[],
  ) {
    this.start = { made: [], ahead: moves, least: 0 };
  }

  /** The cube at a junction, and after each of its moves. */
  cubesFrom(junction: Junction): string[] {
    const cubes =
      this.trails.get(junction) ?? trail(after(this.base.facelets, junction.made), junction.ahead);
    this.trails.set(junction, cubes);
    return cubes;
  }

  /** How many of the planned moves count as made, after some of a junction's. */
  cursorAt({ ahead, least }: Junction, followed: number): number {
    return Math.max(least, this.moves.length - ahead.length + followed);
  }

  /** How many of a junction's moves come before the plan's own. */
  leadOf({ ahead, least }: Junction): number {
    return ahead.length - sharedLength(ahead.toReversed(), this.moves.slice(least).reverse());
  }

  locate(timeline: Timeline, junctions: readonly Junction[]): Whereabouts {
    const walk = this.base.pathTo(timeline);
    const [junction = this.start] = this.passed(walk, junctions);
    const followed = sharedLength(walk.slice(junction.made.length), junction.ahead);
    const others = walk.slice(junction.made.length + followed);
    const cubes = trail(this.cubesFrom(junction)[followed] ?? "", others);
    const detour: Move[] = [];
    for (let at = 0; at < others.length; at = cubes.lastIndexOf(cubes[at + 1] ?? "")) {
      detour.push(...others.slice(at, at + 1));
    }
    return { junction, followed, detour };
  }

  /** The history after so many of the planned moves, by way of the last junction before there. */
  reach(timeline: Timeline, junctions: readonly Junction[], goal: number): Timeline {
    const left = this.moves.length - goal;
    const isBefore = (it: Junction) => goal > 0 && it.ahead.length - this.leadOf(it) >= left;
    const junction =
      this.passed(this.base.pathTo(timeline), junctions).find(isBefore) ?? this.start;
    return this.along(timeline, junction, junction.ahead.length - left);
  }

  /** The history after some of a junction's moves. If it has been there, that is an undo or a redo. */
  along(timeline: Timeline, { made, ahead }: Junction, count: number): Timeline {
    const there = this.base.followedBy([...made, ...ahead.slice(0, count)]);
    return beginsWith(timeline.moves, there.made) ? timeline.at(there.position) : there;
  }

  /** Where a history had one of the path's very cubes, or was half-way through one of its half turns. */
  crossings(timeline: Timeline): Junction[] {
    const cubes = this.cubesFrom(this.start);
    const ways = new Map<string, Omit<Junction, "made">>();
    this.moves.forEach((move, least) => {
      for (const turns of move.amount === 2 ? [1, -1] : []) {
        const half = this.base.table.matching({ ...move, turns });
        const ahead = half && [half, ...this.moves.slice(least + 1)];
        if (ahead) ways.set(after(cubes[least] ?? "", [half]), { ahead, least });
      }
    });
    for (const [least, cube] of cubes.entries()) {
      ways.set(cube, { ahead: this.moves.slice(least), least });
    }
    const walk = this.base.pathTo(timeline);
    return trail(this.base.facelets, walk).flatMap((cube, count) => {
      const way = ways.get(cube);
      const isPlanned = beginsWith(this.moves, walk.slice(0, count));
      return way && !isPlanned ? [{ ...way, made: walk.slice(0, count) }] : [];
    });
  }

  /** The junctions that lie on a walk, the last first. */
  private passed(walk: readonly Move[], junctions: readonly Junction[]): Junction[] {
    const passed = junctions.filter(({ made }) => beginsWith(walk, made));
    return passed.sort((a, b) => b.made.length - a.made.length);
  }
}
