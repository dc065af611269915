import { type DOMAttributes, useRef } from 'react';

/**
 * Makes buttons answer as the finger lands, like piano keys, for games that run in real time. A click counts only
 * when no pointer came before it, as from a keyboard or a screen reader. Gives each button's handlers.
 */
export function useContact(): (onPress: () => void) => DOMAttributes<HTMLButtonElement> {
  const pressedByPointer = useRef(false);
  const forget = (): void => void (pressedByPointer.current = false);
  return (onPress) => ({
    onPointerDown({ button }) {
      if (button > 0) return;
      pressedByPointer.current = true;
      onPress();
    },
    onPointerCancel: forget,
    onKeyDown: forget,
    onClick() {
      if (!pressedByPointer.current) onPress();
      forget();
    },
  });
}
