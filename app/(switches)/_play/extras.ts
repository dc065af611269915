// All of a game's screen that pressing lights can do without.
export { Aside } from './aside';
export { GameMenu, Rules } from './dialogs';
export { Best, WonControls } from './won';
