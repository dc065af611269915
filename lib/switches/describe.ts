import { describePlace } from '@/lib/shared/grid';
import type { Board, Shape } from './rules';

export function describeLight({ states }: Shape, light: number): string {
  if (light === 0) return 'dark';
  return light === states - 1 ? 'lit' : 'half lit';
}

export function describeCell(board: Board, cell: number): string {
  return `${describePlace(board, cell)}, ${describeLight(board, board.lights[cell])}`;
}

export function describeShape({ rows, columns, wrap, states }: Shape): string {
  return [`${rows}×${columns}`, wrap && 'wrapped', states === 3 && 'three states'].filter(Boolean).join(' · ');
}

export function describeRule({ wrap, states }: Shape): string {
  if (states === 3) return wrap ? 'Dark, half, lit. Opposite edges join.' : 'A press steps lights: dark, half, lit.';
  return wrap ? 'Opposite edges are neighbours.' : 'Turn every light on.';
}
