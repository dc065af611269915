import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { range } from '@/lib/shared/lists';

export const IDENTICON_SIDE = 5;

export interface Identicon {
  /** The filled columns of each row, from the top. */
  rows: number[][];
  /** As `#rrggbb`. */
  colour: string;
}

/** GitHub's default picture for an account, which follows from its numeric id and not from its name. */
export function identiconOf(id: number): Identicon {
  const digest = bytesToHex(md5(utf8ToBytes(String(id))));
  const digits = (start: number, length = 1): number => parseInt(digest.slice(start, start + length), 16);
  // Each column uses five hex digits, from the centre column outwards. The left and right halves mirror each other.
  const isFilled = (row: number, column: number): boolean =>
    digits(Math.abs(column - 2) * IDENTICON_SIDE + row) % 2 === 0;
  return {
    rows: range(IDENTICON_SIDE).map((row) => range(IDENTICON_SIDE).filter((column) => isFilled(row, column))),
    colour: hexColour(digits(25, 3) / 4095, 0.65 - (digits(28, 2) * 0.2) / 255, 0.75 - (digits(30, 2) * 0.2) / 255),
  };
}

/** Converts HSL to `#rrggbb`. All three arguments run from 0 to 1. */
function hexColour(hue: number, saturation: number, lightness: number): string {
  const spread = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number): number => {
    const place = (offset + hue * 12) % 12;
    return Math.round(255 * (lightness - spread * Math.max(-1, Math.min(place - 3, 9 - place, 1))));
  };
  return `#${bytesToHex(Uint8Array.of(channel(0), channel(8), channel(4)))}`;
}
