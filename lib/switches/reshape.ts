// Gives the editor's drawing another size or other rules, and keeps as much of it as still fits.
import { cellAt, cellCount, positionOf } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { type Drawing, type Goal, isPattern } from './drawing';
import { type Board, boardWith, type Shape } from './rules';

/** If the number of states changes, a lit light stays lit and any other becomes dark. */
function convertLight(light: number, from: Shape, to: Shape): number {
  if (from.states === to.states) return light;
  return light === from.states - 1 ? to.states - 1 : 0;
}

/**
 * Fills `shape` from some drawings, of which the first is the present one and the others are larger ones that it was
 * cut down from. Each light, hole and wire comes from the first drawing that has a place for it, counted from the top
 * left corner. A light that none of them has is dark, and keeps the wires that `shape` gives it.
 */
export function reshape(drawings: readonly Drawing[], shape: Shape): Drawing {
  const cells = range(cellCount(shape));
  /** For each drawing, `oldCells` gives the cell that is in the same place as each new one, if it has any. */
  const sources = drawings.map((drawing) => ({
    ...drawing,
    oldCells: cells.map((cell) => cellAt(drawing.board, positionOf(shape, cell))),
  }));

  function firstAnswer<T>(cell: number, ask: (source: (typeof sources)[number], old: number) => T): T | undefined {
    for (const source of sources) {
      const old = source.oldCells[cell];
      const answer = old === undefined ? undefined : ask(source, old);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  const isWired = (from: number, to: number): boolean | undefined =>
    firstAnswer(from, ({ board, oldCells }, old) => {
      const oldTarget = oldCells[to];
      return oldTarget === undefined ? undefined : board.wires?.[old].includes(oldTarget);
    });
  const wires = shape.wires?.map((usual, from) => cells.filter((to) => isWired(from, to) ?? usual.includes(to)));
  const holes = cells.filter((cell) => firstAnswer(cell, ({ board }, old) => board.holes.includes(old)));
  const filled = { ...shape, wires, holes: holes.length < cells.length ? holes : [] };

  const boardFrom = (lightsOf: (drawing: Drawing) => Goal): Board =>
    boardWith(filled, (cell) => {
      const light = firstAnswer(cell, (source, old) => {
        const lights = lightsOf(source);
        return isPattern(lights) ? convertLight(lights[old], source.board, shape) : undefined;
      });
      return light ?? 0;
    });
  const [{ goal }] = drawings;
  return {
    board: boardFrom(({ board }) => board.lights),
    goal: isPattern(goal) ? boardFrom((source) => source.goal).lights : goal,
  };
}
