import { type KeyboardEventHandler, type RefObject, useEffect, useMemo, useRef } from 'react';
import { useKeys, useStableCallbacks } from '@/components/hooks';
import { type Game, isFull, isOver, rowsOf } from '@/lib/light-m-up/game';
import { COLOURS, PLACES, type Row } from '@/lib/light-m-up/rules';
import type { KeyBindings, KeyHandlers } from '@/lib/platform/keys';
import { msg } from '@/lib/shared/messages';
import type { LightMUpEvent } from '@/machines/light-m-up';

export const ROW_KEYS = {
  pick: { label: msg('Add a colour'), keys: COLOURS.map(String) },
  remove: { label: msg('Remove'), keys: ['backspace', 'delete'] },
  point: { label: msg('Choose a place'), keys: ['arrowleft', 'arrowright'], repeats: true },
  check: { label: msg('Check the row'), keys: ['enter'] },
} satisfies KeyBindings;

export type Send = (event: LightMUpEvent) => void;

export interface RowActions {
  pick: (colour: number) => void;
  takeOut: (place: number) => void;
  remove: () => void;
  check: () => void;
  /**
   * A key handler for the buttons that fill the row. Once the row is full, Enter checks it instead of pressing them.
   */
  checkOnEnter: KeyboardEventHandler;
}

interface RowControls {
  board: RefObject<HTMLDivElement | null>;
  rows: Row[];
  actions: RowActions;
  /**
   * Sends an event for a key press, after moving the focus to the board. Otherwise the focus would stay on the button
   * that was used last, and Enter would press that button instead of checking the row.
   */
  sendFromKey: Send;
}

/** Lets the player fill and check the current row, by taps and by keys. */
export function useRow(game: Game, send: Send): RowControls {
  const { draft, guesses, puzzle, gaveUp, match } = game;
  const board = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => rowsOf({ puzzle, guesses, match }), [puzzle, guesses, match]);

  const sendFromKey: Send = (event) => {
    board.current?.focus();
    send(event);
  };
  const point = (step: number): void => {
    const place = Math.max(0, Math.min((draft.cursor ?? PLACES) + step, PLACES - 1));
    board.current?.querySelectorAll<HTMLElement>('[data-cell]')[place].focus();
    send({ type: 'POINT', place });
  };
  const handlers: KeyHandlers<keyof typeof ROW_KEYS> = {
    pick: (_, index) => sendFromKey({ type: 'PICK', colour: COLOURS[index] }),
    remove: () => sendFromKey({ type: 'REMOVE' }),
    check: () => send({ type: 'CHECK' }),
    point: (_, index) => point(index === 0 ? -1 : 1),
  };
  useKeys(ROW_KEYS, isOver(game) ? {} : handlers);

  // A check or the end of a game removes or disables the button that caused it. The focus would be lost with the
  // button, so it moves to the board.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) board.current?.focus();
  }, [guesses, puzzle, gaveUp]);
  // In a match, a focus that stayed on a colour would give away the maker's last bulb.
  useEffect(() => {
    if (match) board.current?.focus();
  }, [match]);

  const actions = useStableCallbacks<RowActions>({
    pick: (colour) => send({ type: 'PICK', colour }),
    takeOut: (place) => send({ type: 'TAKE_OUT', place }),
    remove: () => send({ type: 'REMOVE' }),
    check: () => send({ type: 'CHECK' }),
    checkOnEnter(event) {
      if (!ROW_KEYS.check.keys.includes(event.key.toLowerCase()) || !isFull(draft)) return;
      event.preventDefault();
      if (!event.repeat) send({ type: 'CHECK' });
    },
  });
  return { board, rows, actions, sendFromKey };
}
