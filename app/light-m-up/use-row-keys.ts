import { type KeyboardEventHandler, type RefObject, useEffect } from 'react';
import { type KeyBindings, useKeys } from '@/components/use-keys';
import { isFull } from '@/lib/light-m-up/draft';
import { type Game, phaseOf } from '@/lib/light-m-up/game';
import { COLOURS, PLACES } from '@/lib/light-m-up/rules';
import type { LightMUpEvent } from '@/machines/light-m-up';
import type { Send } from './use-light-m-up';

/**
 * Binds the keys that fill and check a row. Returns a handler for the buttons that fill it, on which Enter checks
 * a full row instead of pressing them again.
 */
export function useRowKeys(game: Game, send: Send, board: RefObject<HTMLElement | null>): KeyboardEventHandler {
  const { draft, guesses, puzzle, gaveUp } = game;

  // Typing takes the focus off whichever button was used last, or Enter would press that button.
  const typing = (event: LightMUpEvent) => (): void => {
    board.current?.focus();
    send(event);
  };
  const point = (step: number) => (): void => {
    const place = Math.max(0, Math.min((draft.cursor ?? PLACES) + step, PLACES - 1));
    board.current?.querySelectorAll<HTMLElement>('[data-cell]')[place].focus();
    send({ type: 'POINT', place });
  };
  const bindings: KeyBindings = {
    ...Object.fromEntries(COLOURS.map((colour) => [colour, typing({ type: 'PICK', colour })])),
    backspace: typing({ type: 'REMOVE' }),
    delete: typing({ type: 'REMOVE' }),
    h: typing({ type: 'HINT' }),
    c: typing({ type: 'TOGGLE_CLUES' }),
    enter: ({ repeat }) => !repeat && send({ type: 'CHECK' }),
    arrowleft: point(-1),
    arrowright: point(1),
  };
  useKeys(phaseOf(game) === 'playing' ? bindings : {});

  // A check or the end of a game removes or disables the button that caused it, and would leave the keyboard nowhere.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) board.current?.focus();
  }, [board, guesses, puzzle, gaveUp]);

  return (event) => {
    if (event.key !== 'Enter' || !isFull(draft)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: 'CHECK' });
  };
}
