export const puzzle = (n) => ({ user: `fans-${n}`, interval: 300 });

/** Any five moves end the run. */
export function move(game) {
  const score = game.tally.score + 1;
  return { ...game, tally: { ...game.tally, blocks: score, score, possible: score }, ended: score === 5 };
}
