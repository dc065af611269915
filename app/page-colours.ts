/** These must match `--page` in `styles/theme.css`. They colour the browser's own bars and the splash screen. */
export const PAGE_COLOURS = { light: '#f5f3fc', dark: '#0d0a1c' };
