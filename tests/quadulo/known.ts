// Plain data, so that the browser tests can share it.

export const BOARD = '1110-0000-1011-1101';
export const QUERY = `board=${BOARD}`;

/** Runs out of 1s, by a slip on its last move. */
export const SHORT_GAME = [0, 1, 3, 11, 4, 1, 7, 2, 11, 7, 1, 14];

/** Avoids that slip, reaches level 2 and runs out of 2s. */
export const LONGER_GAME = [0, 1, 3, 11, 4, 1, 7, 2, 11, 7, 1, 15, 2, 1, 7, 6, 11, 5, 2, 8, 10, 7, 1, 2, 0];
