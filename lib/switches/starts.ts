// The puzzles that a drawing in the editor can start from. The pictures are boards of our own under the same rules.
import { type Message, msg, verbatim } from '@/lib/shared/messages';
import { knownBoard } from './board-link';
import type { Goal } from './drawing';
import { type Board, boardWith, filledBoard } from './rules';

export interface Start {
  name: Message;
  /** The game that people know it from. Its name is not translated. */
  knownFrom?: string;
  picture: Board;
  /** The board to begin with, where that is not the picture with every light dark. */
  board?: Board;
  /** Without this, a goal of all off is kept, and any other becomes all lit. */
  goal?: Goal;
  advice?: Message;
  /** Where the wires have to be entered first, the light to begin with and what to do. */
  wiring?: { from: number; advice: Message };
}

const fiveCubes = (states: number): Board => knownBoard('wired-00000', { states, wires: '1.2-1.2.3-2.3.4-3.4.5-4.5' });

/** The eight switches are lights that nothing changes, so they start out lit and stay so. */
const LIGHT_BOX = knownBoard('wired-01001-11010-00110-10011-01100-hhhhh-11h11-11h11', {
  wires: Array(40).fill(0).join('-'),
});
const FIRST_SWITCH = 30;

const LINES = knownBoard('lines-0010200-0010200-1121311-0010200-2232022-0010200-0010200', { states: 4 });

export const STARTS: Start[] = [
  {
    // Translators: A puzzle of cubes that rotate, in Genshin Impact.
    name: msg('Turning cubes'),
    knownFrom: 'Genshin Impact',
    picture: knownBoard('301', { states: 4 }),
    board: fiveCubes(4),
    goal: 'same',
    // Translators: Wires is the name of a button.
    advice: msg(
      'Press each light until it points like your cube. If a cube does not just turn its neighbours, press Wires.',
    ),
  },
  {
    // Translators: A puzzle of cubes that show one to three glowing petals, in Genshin Impact.
    name: msg('Petal cubes'),
    knownFrom: 'Genshin Impact',
    picture: knownBoard('210', { states: 3 }),
    board: fiveCubes(3),
    goal: 'same',
    advice: msg(
      'One petal is dark, two is half lit and three is lit. If a cube does not just change its neighbours, press Wires.',
    ),
  },
  {
    name: msg('Arrow square'),
    knownFrom: 'Exponential Idle',
    picture: knownBoard('king-0233-2310-3103-3321', { states: 4 }),
    goal: 'on',
  },
  {
    name: msg('Arrow hexagon'),
    knownFrom: 'Exponential Idle',
    picture: knownBoard('hex-5515-52355-505542-5354155-255053-51455-5525', { states: 6 }),
    goal: 'on',
  },
  {
    // Translators: A puzzle on a locked box, in RuneScape.
    name: msg('Lockbox'),
    knownFrom: 'RuneScape',
    picture: knownBoard('00011-00201-10211-11112-11010', { states: 3 }),
    goal: 'same',
    advice: msg('Press one of yours to see which symbol comes next. In that order, call them dark, half lit and lit.'),
  },
  {
    // Translators: A puzzle of light bulbs and eight switches, in RuneScape.
    name: msg('Light box'),
    knownFrom: 'RuneScape',
    picture: LIGHT_BOX,
    board: boardWith(LIGHT_BOX, (cell) => Number(cell >= FIRST_SWITCH)),
    goal: 'on',
    advice: msg('The eight at the bottom are the switches, so leave them lit. Copy your lights onto the rest.'),
    wiring: {
      from: FIRST_SWITCH,
      advice: msg('The dot is on one of your eight switches. Turn on each light that it changes.'),
    },
  },
  {
    name: msg('Magic square'),
    knownFrom: 'Merlin',
    picture: knownBoard('wired-111-101-111', {
      wires: '1.2.4.5-1.2.3-2.3.5.6-1.4.7-2.4.5.6.8-3.6.9-4.5.7.8-7.8.9-5.6.8.9',
    }),
    goal: [1, 1, 1, 1, 0, 1, 1, 1, 1],
  },
  {
    // Translators: A puzzle in which a press changes its whole row and column.
    name: msg('Whole lines'),
    knownFrom: 'Alien Tiles',
    picture: LINES,
    goal: filledBoard(LINES, 2).lights,
    // Translators: Draw goal is the name of a button.
    advice: msg(
      'Number your colours 0 to 3, in the order that they come. Press Draw goal for the pattern that you want.',
    ),
  },
  {
    name: msg('Random shapes'),
    knownFrom: 'Flip',
    picture: knownBoard('wired-11000-01101-00110-10101-11011', { wires: Array(25).fill(0).join('-') }),
    goal: 'on',
    advice: msg('Copy the game ID in Flip, and paste it below. Or press Wires, and draw each shape.'),
  },
  {
    name: msg('Classic toy'),
    knownFrom: 'Lights Out',
    picture: knownBoard('00000-00100-01110-00100-00000'),
    goal: 'off',
  },
  { name: verbatim('3×3'), picture: knownBoard('010-111-010') },
  { name: verbatim('4×4'), picture: knownBoard('0100-1110-0100-0000') },
  { name: msg('Ring of eight'), picture: knownBoard('111-1h1-111') },
];
