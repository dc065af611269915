import type { Config } from 'tailwindcss';

/** Each colour is a variable that `app/styles/theme.css` sets for light, for dark and for each game. */
const COLOURS = [
  'page',
  'card',
  'raised',
  'line',
  'ink',
  'muted',
  'accent',
  'on-accent',
  'danger',
  'good',
  'gold',
  'panel',
];

const config: Config = {
  content: ['./app/**/*.{ts,tsx}', './components/**/*.{ts,tsx}'],
  theme: {
    extend: {
      colors: Object.fromEntries(COLOURS.map((name) => [name, `var(--${name})`])),
      fontFamily: { sans: "var(--font-outfit), -apple-system, Roboto, 'Segoe UI', Arial, sans-serif" },
    },
  },
};

export default config;
