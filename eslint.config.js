import { readdirSync } from 'node:fs';
import next from 'eslint-config-next/core-web-vitals';
import typescript from 'typescript-eslint';

// Each game has a machine that is named after it. A mode's machine belongs to its game.
const MACHINES = readdirSync(new URL('machines', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const gameOf = (machine) => ({ ladder: 'switches', 'simon-turns': 'simon' })[machine] ?? machine;
const machinesOf = (game) => MACHINES.filter((machine) => gameOf(machine) === game).map((name) => `machines/${name}`);
const GAMES = [...new Set(MACHINES.map(gameOf))];

const ban = (message, ...group) => ({ message, group });
const parents = ban('Use @/ outside your own folder, so that the layers can be checked.', '../*');
const upwards = ban('Imports run one way: app → components and machines → lib.', '@/app/*', '@/components/*');
const framework = ban('Only views may use React or Next.', 'react', 'react-dom', 'next', 'next/*', '@xstate/react');
const platform = ban('Rules and machines never touch the browser.', '@/lib/platform/*');
const machines = ban('Only pages may use a machine.', '@/machines/*');
const folderOf = (game) => (game === 'switches' ? '(switches)' : game);
const games = (names) =>
  ban(
    'Games never import each other, and shared code imports no game.',
    ...names.flatMap((game) => [
      `@/lib/${game}/*`,
      ...machinesOf(game).map((file) => `@/${file}`),
      `@/app/${folderOf(game)}/*`,
    ]),
  );
const layer = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [parents, ...patterns] }] },
});

const CLOCK_AND_CHANCE = [
  { object: 'Math', property: 'random' },
  { object: 'Date', property: 'now' },
];
const PRESS_RULES = ['press', 'wrap'].map((property) => ({
  property,
  message: 'Ask rules.ts what a press does, or board-link.ts how a rule is written, so that a new rule works here too.',
}));

const UNTRANSLATED = [
  'JSXElement:not(:has(> JSXOpeningElement:has(> JSXAttribute[name.name="translate"]))) > JSXText[value=/[A-Za-z]{2}/]',
  'JSXAttribute[name.name=/^(label|title|alt|placeholder|aria-label)$/] > Literal[value=/[A-Za-z]/]',
].map((selector) => ({ selector, message: 'Word this with t(), or mark a proper name with translate="no".' }));

const config = [
  { ignores: ['out', '.next', '.cache', 'test-results', 'next-env.d.ts'] },
  ...next,
  ...typescript.configs.recommended,
  // A static export has no image server.
  { rules: { '@next/next/no-img-element': 'off' } },
  {
    files: ['{app,components,machines,lib}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['{app,components}/**/*.tsx'], rules: { 'no-restricted-syntax': ['error', ...UNTRANSLATED] } },
  layer(['components/**'], ban(upwards.message, '@/app/*'), machines, games(GAMES)),
  layer(['lib/platform/**'], upwards, framework, machines, games(GAMES)),
  layer(['lib/shared/**'], upwards, framework, machines, platform, games(GAMES)),
  ...GAMES.flatMap((game) => {
    const others = games(GAMES.filter((other) => other !== game));
    return [
      layer([`app/${folderOf(game).replace(/[()]/g, '\\$&')}/**`], others),
      layer(
        [...machinesOf(game).map((file) => `${file}.ts`), `lib/${game}/**`],
        upwards,
        framework,
        machines,
        platform,
        others,
      ),
    ];
  }),
  {
    files: ['lib/**', 'machines/**'],
    ignores: ['lib/platform/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'localStorage',
        'fetch',
        'performance',
        'crypto',
      ],
      'no-restricted-properties': ['error', ...CLOCK_AND_CHANCE],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'Take the date as input.' },
      ],
    },
  },
  {
    files: ['lib/switches/**', ...machinesOf('switches').map((file) => `${file}.ts`)],
    // These say what a board's rules do, how they are written, which shape a form's choices make, and their words.
    ignores: ['rules', 'board-link', 'layouts', 'describe'].map((name) => `lib/switches/${name}.ts`),
    rules: { 'no-restricted-properties': ['error', ...CLOCK_AND_CHANCE, ...PRESS_RULES] },
  },
];

export default config;
