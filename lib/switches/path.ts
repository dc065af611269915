// The path is the order in which levels and lessons are offered. It may change from one release to the next, because
// nothing that is linked or stored depends on it. `docs/path.md` says how the order was chosen.
import { type Message, msg } from '@/lib/shared/messages';

export interface Chapter {
  name: Message;
  summary: Message;
  /** The numbers of the chapter's levels, in the order that they are offered. */
  levels: number[];
  /** The level whose board stands for the chapter on its card. */
  cover: number;
}

export const CHAPTERS: Chapter[] = [
  {
    name: msg('First light', { context: 'chapter' }),
    summary: msg('Find the dark plus, and press its middle.'),
    levels: [1, 2, 3, 4, 6, 5],
    cover: 2,
  },
  {
    // Translators: Boards with holes, like shapes cut out of paper.
    name: msg('Cut-outs', { context: 'chapter' }),
    summary: msg('A hole has no light, so you cannot press it.'),
    levels: [61, 62, 64, 63, 67, 65, 68, 66, 69, 70],
    cover: 63,
  },
  {
    name: msg('Corners and kings', { context: 'chapter' }),
    summary: msg('A press changes the corners. Later, it changes all the lights around it.'),
    levels: [71, 72, 73, 74, 75, 76, 77, 78],
    cover: 75,
  },
  {
    name: msg('Knight’s moves', { context: 'chapter' }),
    summary: msg('A press jumps two steps one way and one to the side.'),
    levels: [81, 82, 83, 84, 86, 85, 87, 89, 88, 90],
    cover: 90,
  },
  {
    name: msg('Half light', { context: 'chapter' }),
    summary: msg('A light can be dark, half lit or lit.'),
    levels: [41, 42, 43, 44, 46, 45],
    cover: 44,
  },
  {
    name: msg('Over the edge', { context: 'chapter' }),
    summary: msg('A press goes over one edge and comes back at the other.'),
    levels: [31, 32, 33, 34, 36, 38],
    cover: 38,
  },
  {
    name: msg('Honeycombs', { context: 'chapter' }),
    summary: msg('A press changes a light and the six around it.'),
    levels: [111, 112, 113, 114, 115, 116, 117, 118, 119, 120],
    cover: 118,
  },
  {
    // Translators: The method of chasing the dark lights down, row by row.
    name: msg('The chase', { context: 'chapter' }),
    summary: msg('Learn a way to win every 5×5 puzzle.'),
    levels: [8, 11, 9, 7, 13, 12, 10, 14, 15],
    cover: 14,
  },
  {
    name: msg('Other sizes', { context: 'chapter' }),
    summary: msg('Play by the first rule, from 3×3 up to 9×9.'),
    levels: [22, 23, 21, 24, 26, 27, 25, 28, 29, 30],
    cover: 30,
  },
  {
    name: msg('Dials', { context: 'chapter' }),
    summary: msg('Each light turns, and is lit when it points up.'),
    levels: [121, 122, 123, 124, 125, 126, 127, 128, 129, 130],
    cover: 126,
  },
  {
    // Translators: Quiet patterns, which are sets of presses that change no light.
    name: msg('Patterns', { context: 'chapter' }),
    summary: msg('Turn a long win into par.'),
    levels: [16, 17, 18, 19, 20],
    cover: 20,
  },
  {
    name: msg('Wires', { context: 'chapter' }),
    summary: msg('Each light has a small map of what its press changes.'),
    levels: [131, 132, 133, 134, 135, 136, 137, 138, 139, 140],
    cover: 136,
  },
  {
    name: msg('Tough nuts', { context: 'chapter' }),
    summary: msg('You know these rules, but the puzzles are harder.'),
    levels: [79, 80, 47, 50, 37, 39, 35, 48, 49, 40],
    cover: 40,
  },
  {
    name: msg('Picture gallery', { context: 'chapter' }),
    summary: msg('These hard puzzles have holes and corners.'),
    levels: [91, 92, 93, 94, 95, 96, 97, 98, 99, 100],
    cover: 95,
  },
  {
    name: msg('Royal court', { context: 'chapter' }),
    summary: msg('These hard puzzles have kings and knights.'),
    levels: [101, 102, 103, 104, 105, 106, 107, 108, 109, 110],
    cover: 103,
  },
  {
    name: msg('Grand finale', { context: 'chapter' }),
    summary: msg('These are the biggest and hardest puzzles.'),
    levels: [51, 52, 53, 54, 55, 56, 57, 58, 59, 60],
    cover: 60,
  },
];

/** Every level, in the order that they are offered. */
export const PATH = CHAPTERS.flatMap(({ levels }) => levels);

/** Maps a level to the number of the lesson that comes just before it, because it is the first board to need that. */
export const LESSON_BEFORE: ReadonlyMap<number, number> = new Map([
  [4, 5],
  [5, 1],
  [8, 2],
  [12, 3],
  [16, 4],
]);

/** The levels at which the path first meets holes, each press shape, three states, wrapped edges and dials. */
export const NEW_RULE_LEVELS = [61, 71, 76, 81, 41, 31, 111, 121, 131];

export function chapterOf(level: number): Chapter {
  const chapter = CHAPTERS.find(({ levels }) => levels.includes(level));
  if (!chapter) throw new Error(`Level ${level} is in no chapter.`);
  return chapter;
}

/** Undefined after the last level of the finale. */
export const levelAfter = (level: number): number | undefined => PATH[PATH.indexOf(level) + 1];
