export const GAME_IDS = ['switches', 'light-m-up', 'quadulo', 'simon', 'smashicon'] as const;
export type GameId = (typeof GAME_IDS)[number];

export interface GameListing {
  name: string;
  path: string;
  summary: string;
}

export const GAMES: Record<GameId, GameListing> = {
  switches: { name: 'Switches', path: '/', summary: 'Turn on every light in the fewest presses.' },
  'light-m-up': { name: "Light 'm Up", path: '/light-m-up/', summary: 'Crack the code of four bulbs in nine rows.' },
  quadulo: { name: 'Quadulo', path: '/quadulo/', summary: 'Pick 1, 2, 3, 4 in turn, and never run out.' },
  simon: { name: 'Simon', path: '/simon/', summary: 'Repeat a tune that grows by a step each round.' },
  smashicon: { name: 'Smashicon', path: '/smashicon/', summary: 'Smash through your GitHub followers.' },
};
