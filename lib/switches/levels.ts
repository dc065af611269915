import { range } from '@/lib/shared/lists';
import type { Shape } from './rules';

export interface Level extends Partial<Pick<Shape, 'wrap' | 'states'>> {
  board: string;
}

/**
 * Par rises through each chapter, and drops back when a chapter brings in a new rule. Links, saves and results name a
 * level by its number, so a level must never be changed or moved.
 */
export const LEVELS: Level[] = [
  { board: '11111-11011-10001-11011-11111' },
  { board: '11111-01110-00100-01110-11111' },
  { board: '11111-11111-11111-01110-00100' },
  { board: '00111-01011-10001-11010-11100' },
  { board: '00000-00000-01110-11111-11111' },
  { board: '00100-01110-11111-01110-00100' },
  { board: '11011-11011-00100-11011-11011' },
  { board: '11111-00000-10001-00000-11111' },
  { board: '11111-11111-10101-10001-00000' },
  { board: '00000-11011-11111-11011-00000' },

  { board: '11111-11111-10001-00100-00100' },
  { board: '00000-00000-11111-11111-01110' },
  { board: '01110-11111-11111-11111-01110' },
  { board: '11011-10001-00100-10001-11011' },
  { board: '01110-10001-10001-10001-01110' },
  { board: '10001-10001-11111-10001-10001' },
  { board: '00000-00000-10101-11111-11111' },
  { board: '11011-10001-10001-10001-11011' },
  { board: '11111-10001-10001-10001-11111' },
  { board: '11111-10001-00100-10001-11111' },

  { board: '010-111-010' },
  { board: '1001-0000-0000-1001' },
  { board: '11011-01010-11011' },
  { board: '111111-111111-000000-100001' },
  { board: '100001-011110-011110-011110-011110-100001' },
  { board: '11111-01110-00000-00000-00000-01110-11111' },
  { board: '110011-110011-000000-000000-110011-110011' },
  { board: '0000000-0111110-0111110-0110110-0111110-0111110-0000000' },
  { board: '00011000-00011000-00111100-11111111-11111111-00111100-00011000-00011000' },
  { board: '000111000-000111000-001111100-111101111-111000111-111101111-001111100-000111000-000111000' },

  { board: '10001-11011-11111-11111-11011', wrap: true },
  { board: '10001-11011-11011-10001-11111', wrap: true },
  { board: '10101-00100-11111-00100-10101', wrap: true },
  { board: '10001-10001-10001-10001-10001', wrap: true },
  { board: '1111-0110-0000-0000', wrap: true },
  { board: '11111-11111-00000-11111-11111', wrap: true },
  { board: '110011-111111-011110-011110-111111-110011', wrap: true },
  { board: '1011101-0011100-1100011-1100011-1100011-0011100-1011101', wrap: true },
  { board: '0001000-0111110-0111110-1111111-0111110-0111110-0001000', wrap: true },
  { board: '00100100-00111100-11111111-01111110-01111110-11111111-00111100-00100100', wrap: true },

  { board: '22222-22122-21112-22122-22222', states: 3 },
  { board: '202-000-202', states: 3 },
  { board: '1111-1221-1221-1111', states: 3 },
  { board: '22122-20002-10001-20002-22122', states: 3 },
  { board: '22222-22222-02220-00000-00000', states: 3 },
  { board: '00200-02220-22222-02220-00200', states: 3 },
  { board: '00200-00200-00000-22122-22122', states: 3 },
  { board: '212212-211112-211112-211112-211112-212212', states: 3 },
  { board: '00000-02220-02120-02220-00000', states: 3 },
  { board: '2200022-2200022-0000000-0001000-0000000-2200022-2200022', states: 3 },

  { board: '11211-21212-21112-21212-11211', wrap: true, states: 3 },
  { board: '111111-111111-222222-222222-111111-111111', wrap: true, states: 3 },
  { board: '1102011-1122211-0222220-2222222-0222220-1122211-1102011', wrap: true, states: 3 },
  { board: '0000000-0111110-0111110-0111110-0111110-0111110-0000000' },
  { board: '1111111-1111111-1100011-1100011-1100011-1111111-1111111', wrap: true },
  { board: '11100111-11100111-11000011-00000000-00000000-11000011-11100111-11100111' },
  { board: '111111111-111111111-110000011-110000011-110000011-110000011-110000011-111111111-111111111' },
  { board: '0000000-0222220-0221220-0211120-0221220-0222220-0000000', states: 3 },
  {
    board: '111000111-111101111-111000111-010000010-000000000-010000010-111000111-111101111-111000111',
    wrap: true,
  },
  {
    board: '000111000-000202000-002222200-122222221-102222201-122222221-002222200-000202000-000111000',
    wrap: true,
    states: 3,
  },

  { board: 'h111h-11011-10001-11011-h111h' },
  { board: '11111-01110-00h00-01110-11111' },
  { board: 'h11h11h-1100011-1100011-h00100h-hh010hh-hhh1hhh' },
  { board: '00h00-10h01-11111-11111-10h01-00h00' },
  { board: 'h0000h-101101-11hh11-11hh11-101101-h0000h' },
  { board: 'hhh0hhh-hh111hh-h10101h-hh010hh-h11011h-1110111-hh000hh' },
  { board: 'hh000hh-hh101hh-0110110-0000000-0110110-hh101hh-hh000hh' },
  { board: 'hh101hh-h00000h-000h000-10hhh01-1001001-1101011-11hhh11' },
  { board: 'h01110h-0000000-10h0h01-1111111-1h000h1-00hhh00-h01110h' },
  { board: 'h000h000h-100111001-100111001-011111110-h1111111h-hh11111hh-hhh101hhh-hhhh0hhhh' },

  { board: 'diagonal-11111-10101-11011-10101-11111' },
  { board: 'diagonal-11011-10101-10101-11011-10101' },
  { board: 'diagonal-10101-10001-10001-10101-11111' },
  { board: 'diagonal-10101-11011-10101-10101-01110' },
  { board: 'diagonal-11hhh11-101h101-0111110-h00100h-1110111-110h011-11hhh11' },
  { board: 'king-1100011-1100011-1100011-1111111-0011100-0011100-0011100' },
  { board: 'king-00000-00000-00100-00000-00000' },
  { board: 'king-1hh1hh1-0h010h0-0001000-1101011-0011100-h01110h' },
  { board: 'king-1100011-1010101-1001001-1001001-0001000-0001000-0001000' },
  { board: 'king-hh101hh-h01010h-0101010-0011100-0011100-h10001h-hh000hh' },

  { board: 'knight-10101-01110-11011-01110-10101' },
  { board: 'knight-10101-00100-01010-01010-00100' },
  { board: 'knight-100001-001100-110011-001100-100001-111111' },
  { board: 'knight-00100-00000-11011-00000-00100' },
  { board: 'knight-1001001-1000001-1110111-1000001-h00100h-h10101h-hh111hh' },
  { board: 'knight-110011-101101-011110-011110-101101-110011' },
  { board: 'knight-1100011-1101011-1000001-1000001-1101011-1100011-1011101' },
  { board: 'knight-00h1h00-1100011-0001000-1101011-0101010-110h011-010h010' },
  { board: 'knight-hh111hh-h00000h-0101010-1100011-0101010-h00000h-hh111hh' },
  { board: 'knight-0001000-0101010-1001001-0001000-0011100-0111110-1101011' },
];

export interface Chapter {
  name: string;
  summary: string;
  /** The numbers of the chapter's levels, counted from 1. */
  levels: number[];
}

const LEVELS_PER_CHAPTER = 10;

// The first frame waits for a script that needs only the boards above. `@__PURE__` lets its bundler leave these words
// out.
export const CHAPTERS: Chapter[] = /* @__PURE__ */ [
  { name: 'First light', summary: 'From one press to six.' },
  { name: 'Patterns', summary: 'The classic board, up to the hardest there is.' },
  { name: 'Other sizes', summary: 'The same rule, from 3×3 to 9×9.' },
  { name: 'Over the edge', summary: 'Opposite edges are neighbours.' },
  { name: 'Half light', summary: 'Three states: dark, half lit, lit.' },
  { name: 'Grand finale', summary: 'Big boards, and every rule at once.' },
  { name: 'Cut-outs', summary: 'Holes have no light, and take no press.' },
  { name: 'Corners and kings', summary: 'A press reaches its four corners, and then all eight neighbours.' },
  { name: 'Knight’s moves', summary: 'A press jumps two one way and one sideways.' },
].map((chapter, index) => ({
  ...chapter,
  levels: range(LEVELS_PER_CHAPTER).map((offset) => index * LEVELS_PER_CHAPTER + offset + 1),
}));
