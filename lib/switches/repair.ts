// Finds the fewest lights to change so that an impossible board becomes solvable.
import { cellCount } from '@/lib/shared/grid';
import { repeat } from '@/lib/shared/lists';
import { MOST_COMPARED } from './analysis';
import { addMultiple, countAt, countNonZero, type Counts, dot, listCells, tally } from './counts';
import { stepLights } from './drawing';
import { freeChanges, invariantsOf } from './elimination';
import { countSums, howellForm, minimiseExhaustively, type Pivot } from './howell';
import { MOST_SOLUTIONS_IN_PLAY } from './playable';
import { type Board, isLit, modulo, switchesOf } from './rules';
import { stepsPastLit } from './solver';
import { type Syndrome, syndromeArithmetic } from './syndromes';

/**
 * Returns the repair as steps for `stepLights`, or undefined if the search would take too long. With `anyStateWins`,
 * the goal is all alike.
 *
 * The number of solvable boards times the number of invariants is the number of all boards. So this searches whichever
 * of the two is the smaller. Solvable boards are few where a few switches are wired to many lights.
 */
export function fewestChanges(board: Board, anyStateWins = false): number[] | undefined {
  const invariants = invariantsOf(board, anyStateWins);
  const invariantCount = countSums(invariants);
  const solvableCount = board.states ** switchesOf(board).length / invariantCount;
  return solvableCount < invariantCount && solvableCount <= MOST_COMPARED
    ? compareSolvableBoards(board, anyStateWins)
    : searchSyndromes(board, invariants);
}

/** Tries every set of presses that has a different effect, and changes the lights that the best one leaves unlit. */
function compareSolvableBoards(board: Board, anyStateWins: boolean): number[] {
  const { states } = board;
  const effects = freeChanges(board, anyStateWins).map((cells) => tally(cellCount(board), cells, states));
  const start = stepsPastLit(board);
  // Changing the lights that are unlit now would leave nothing to solve, so any other repair wins a tie with that one.
  const isStart = (steps: Counts): boolean => steps.every((word, index) => word === start[index]);
  const costOf = (steps: Counts): number => countNonZero(steps) + (isStart(steps) ? 0.5 : 0);
  const leftOver = minimiseExhaustively(start, howellForm(effects, states), states, costOf);
  const repair = new Int32Array(start.length);
  addMultiple(repair, leftOver, states - 1, states);
  return listCells(repair);
}

/** The search gives up at these limits, unless there are so few syndromes that it can visit them all. */
const MOST_LOOKUPS = 3_000_000;
const MOST_KEPT = 200_000;
/** A `Map` takes several times as long to look up a number that is larger than this, so such look-ups count for more. */
const LARGEST_SMALL_INTEGER = 2 ** 30;
const COST_OF_LARGE_LOOKUP = 5;

/** A change to one light. `steps` lists its cell once for each step, and `shift` is what they add to the syndrome. */
interface Change {
  steps: number[];
  shift: Syndrome;
  /** The shift that takes this one back. */
  opposite: Syndrome;
}

/**
 * For each invariant, take how far its sum is from the goal's. These numbers together are the board's syndrome, which
 * is zero exactly when the board is solvable. Changing one light shifts the syndrome by an amount that depends only on
 * that change. So the task is to find the fewest shifts that cancel the syndrome.
 *
 * That is a shortest path, which a breadth-first search finds by meeting in the middle. It spreads from zero, one
 * change at a time, until two of the syndromes that it has visited add up to the target. Their two paths together are
 * the repair, so the search goes only half as deep as the repair is long.
 */
function searchSyndromes(board: Board, invariants: readonly Pivot[]): number[] | undefined {
  const { states, lights } = board;
  const codes = states ** invariants.length;
  if (codes > Number.MAX_SAFE_INTEGER) return undefined;
  const { encode, decode, codeOfSum } = syndromeArithmetic(invariants.length, states);
  const pastLit = stepsPastLit(board);
  const target = encode(invariants.map(({ row }) => modulo(-dot(row, pastLit, states), states)));
  const shiftOf = (cell: number, times: number): number =>
    encode(invariants.map(({ row }) => (times * countAt(row, cell)) % states));

  // Changes that have the same shift are interchangeable, so only the last of them is kept. The sort puts lit lights
  // last, because darkening a light leaves more of a puzzle to solve than lighting one does.
  const byShift = new Map<number, Change>();
  for (const cell of switchesOf(board).sort((a, b) => lights[a] - lights[b])) {
    for (let times = states - 1; times > 0; times--) {
      const [shift, opposite] = [shiftOf(cell, times), shiftOf(cell, states - times)];
      byShift.set(shift, { steps: repeat([cell], times), shift: decode(shift), opposite: decode(opposite) });
    }
  }
  const changes = [...byShift.values()];

  // This maps the code of each syndrome that has been visited to the last change on a shortest path to it.
  const lastChange = new Map<number, Change | undefined>([[0, undefined]]);
  const pathTo = (code: number): Change[] => {
    const change = lastChange.get(code);
    return change ? [...pathTo(codeOfSum(decode(code), change.opposite)), change] : [];
  };
  const mayGiveUp = countSums(invariants) > MOST_SOLUTIONS_IN_PLAY;
  // Each syndrome of the frontier comes with the one that it needs in order to make the target.
  let frontier = [{ code: 0, needs: target, lastIndex: -1 }];
  let lookups = 0;
  for (;;) {
    const paths = frontier
      .filter(({ needs }) => lastChange.has(needs))
      .map(({ code, needs }) => [...pathTo(code), ...pathTo(needs)])
      .sort((a, b) => a.length - b.length);
    if (paths.length > 0) {
      const shortestPaths = paths.filter((path) => path.length === paths[0].length);
      const repairs = shortestPaths.map((path) => path.flatMap(({ steps }) => steps));
      // A repair that lights the whole board leaves nothing to solve, so it is chosen only if there is no other.
      return repairs.find((steps) => !isLit(stepLights(board, steps))) ?? repairs[0];
    }

    lookups += frontier.length * changes.length * (codes > LARGEST_SMALL_INTEGER ? COST_OF_LARGE_LOOKUP : 1);
    if (mayGiveUp && lookups > MOST_LOOKUPS) return undefined;
    const decoded = frontier.map(({ code, needs }) => ({ syndrome: decode(code), needed: decode(needs) }));
    const nextFrontier = [];
    // The order of changes makes no difference, so each follows only the ones before it in the list. Trying them in
    // that order also leaves the next frontier sorted by its last changes.
    for (const [index, change] of changes.entries()) {
      if (mayGiveUp && lastChange.size > MOST_KEPT) return undefined;
      for (let from = 0; from < frontier.length && frontier[from].lastIndex < index; from++) {
        const code = codeOfSum(decoded[from].syndrome, change.shift);
        if (lastChange.has(code)) continue;
        lastChange.set(code, change);
        nextFrontier.push({ code, needs: codeOfSum(decoded[from].needed, change.opposite), lastIndex: index });
      }
    }
    frontier = nextFrontier;
  }
}
