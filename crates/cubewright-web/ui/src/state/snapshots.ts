/** The parts of the app that hold the cube in play, and the way between them and its saved form. */

import { sizeOf } from "../cube/geometry";
import { MoveTable, spell } from "../cube/moves";
import { Timeline } from "../cube/timeline";
import type { Engine } from "../engine/engine";
import { type Cube, isEntered } from "../storage/saved";
import type { Coach, Guides } from "./coach";
import type { Colors } from "./colors";
import type { Guide } from "./guide";
import type { Painter } from "./painter";
import type { Scanner } from "./scanner";
import type { Session } from "./session";
import type { Settings } from "./settings";

interface Parts {
  engine: Engine;
  settings: Settings;
  colors: Colors;
  session: Session;
  painter: Painter;
  scanner: Scanner;
  coach: Coach;
}

const startOf = ({ base, origin }: Guide) => ({ base: spell(base.made), origin });

export class Snapshots {
  private readonly tables = new Map<number, MoveTable>();

  constructor(private readonly parts: Parts) {
    this.tables.set(parts.session.size, parts.session.table);
  }

  /** Reads every signal that the saved form depends on. */
  take(): Cube {
    const { colors, session, painter, scanner, coach } = this.parts;
    const { start, moves, position, setup } = session.timeline.value;
    const history = { start, moves: spell(moves), position, setup };
    const painting = {
      drafts: painter.drafts.value,
      undone: painter.undone.value,
      fresh: painter.fresh.value,
    };
    const { solve, learn } = coach.guides.value;
    return {
      scheme: isEntered({ history, painting }) ? colors.scheme : colors.own.value,
      history,
      painting,
      scan: scanner.unfinished.value,
      solution:
        solve?.plan.kind === "solve"
          ? {
              ...startOf(solve),
              solution: solve.plan.solution,
              shortest: solve.plan.shortest,
              aim: solve.plan.aim,
            }
          : null,
      lesson:
        learn?.plan.kind === "learn"
          ? {
              ...startOf(learn),
              course: learn.plan.course,
              passed: learn.plan.passed,
              practicing: learn.practicing.value,
              asked: learn.asked.value,
            }
          : null,
    };
  }

  /**
   * Asks the engine for all that a saved cube needs, and changes nothing. The returned function puts
   * the cube in play and cannot fail, so no cube is ever half loaded.
   */
  async prepare(cube: Cube): Promise<(replay: boolean) => void> {
    const { colors, session, painter, scanner, coach } = this.parts;
    const { start, moves, position, setup } = cube.history;
    const table = await this.tableFor(sizeOf(start));
    const timeline = new Timeline(table, start, table.sequence(moves), undefined, setup);
    const guides = await this.guidesOf(cube, timeline);
    const { drafts, undone = [], fresh } = cube.painting;
    return (replay) => {
      colors.load(cube.scheme);
      coach.load(guides);
      session.load(timeline.at(position), replay);
      painter.load(drafts, fresh, undone);
      scanner.load(cube.scan);
    };
  }

  private async guidesOf(cube: Cube, { table, start, setup }: Timeline): Promise<Guides> {
    const { engine, settings, coach } = this.parts;
    const baseOf = ({ base }: { base: string }) => {
      const moves = table.sequence(base);
      return new Timeline(table, start, moves, undefined, setup <= moves.length ? setup : 0);
    };
    const guides: Guides = { solve: null, learn: null };
    if (cube.solution) {
      const { solution, shortest, origin, aim = {} } = cube.solution;
      const plan = { kind: "solve", solution, shortest, aim } as const;
      guides.solve = coach.guideFor(plan, baseOf(cube.solution), origin);
    }
    if (cube.lesson) {
      const { course, practicing, asked, origin, passed = 0 } = cube.lesson;
      const base = baseOf(cube.lesson);
      const lesson = await engine.teach(base.facelets, cube.scheme ?? settings.scheme, course);
      const pinned = { ...course, first: lesson.first };
      guides.learn = coach.guideFor(
        { kind: "learn", lesson, course: pinned, passed },
        base,
        origin,
      );
      guides.learn.practicing.value = practicing;
      guides.learn.asked.value = asked;
    }
    return guides;
  }

  private async tableFor(size: number): Promise<MoveTable> {
    const table = this.tables.get(size) ?? new MoveTable(size, await this.parts.engine.moves(size));
    this.tables.set(size, table);
    return table;
  }
}
