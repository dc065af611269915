import { useEffect, useRef } from 'react';

/** A change of screen removes the button that caused it, and would leave the keyboard nowhere. */
export function useFocusAfterChange(state: string | undefined, selector: string): void {
  const before = useRef(state);
  useEffect(() => {
    if (before.current && before.current !== state && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(selector)?.focus();
    }
    before.current = state;
  }, [state, selector]);
}
