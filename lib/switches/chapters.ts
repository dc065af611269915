// Apart from the levels, since the front page's script needs their boards and none of these words.
import { range } from '@/lib/shared/lists';

export interface Chapter {
  name: string;
  summary: string;
  /** Their numbers, counted from 1. */
  levels: number[];
}

const LENGTH = 10;

export const CHAPTERS: Chapter[] = [
  { name: 'First light', summary: 'From one press to six.' },
  { name: 'Patterns', summary: 'The classic board, up to the hardest there is.' },
  { name: 'Other sizes', summary: 'The same rule, from 3×3 to 9×9.' },
  { name: 'Over the edge', summary: 'Opposite edges are neighbours.' },
  { name: 'Half light', summary: 'Three states: dark, half lit, lit.' },
  { name: 'Grand finale', summary: 'Big boards, and every rule at once.' },
  { name: 'Cut-outs', summary: 'Holes have no light, and take no press.' },
  { name: 'Corners and kings', summary: 'A press reaches its four corners, and then all eight neighbours.' },
  { name: 'Knight’s moves', summary: 'A press jumps two one way and one sideways.' },
].map((words, index) => ({ ...words, levels: range(LENGTH).map((place) => index * LENGTH + place + 1) }));
