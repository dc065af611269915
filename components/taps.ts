// Makes quick taps on ordinary buttons do what the player meant. A board of cells uses `lib/platform/grid.ts` instead.
import { type DOMAttributes, useRef } from 'react';
import { listenFirst, suppressNextClick, trackPointers } from '@/lib/platform/pointers';

type PressOnDownProps = DOMAttributes<HTMLButtonElement> & { 'data-press-on-down': '' };

/**
 * Makes buttons act as the finger lands instead of when it lifts, for games that run in real time. Returns a function
 * that makes the props for one button. A click still counts if no pointer came before it, as from a keyboard or a
 * screen reader.
 */
export function usePressOnPointerDown(): (onPress: () => void) => PressOnDownProps {
  const isAlreadyPressed = useRef(false);
  const endPress = (): void => {
    isAlreadyPressed.current = false;
  };
  return (onPress) => ({
    'data-press-on-down': '',
    onPointerDown({ button }) {
      if (button > 0) return;
      isAlreadyPressed.current = true;
      onPress();
    },
    onPointerUp({ pointerType }) {
      // The click usually ends the press. When there will be no click, it has to end here.
      if (pointerType === 'touch' && suppressNextClick()) endPress();
    },
    onPointerCancel: endPress,
    onKeyDown: endPress,
    onClick() {
      if (!isAlreadyPressed.current) onPress();
      endPress();
    },
  });
}

/**
 * Browsers send no click when the taps of two thumbs overlap in time, so this clicks both of a game's buttons itself.
 * Inside an element with `data-move-buttons` it does so for every touch, which is quicker than the browser's own click.
 */
export function clickOverlappingTaps(): void {
  trackPointers({
    // Grids and the buttons that act on landing handle their own pointers, and a dialog is not played with two thumbs.
    findButton: (target) =>
      target.closest<HTMLElement>('.game-layout button:not([role=grid] *, dialog *, [data-press-on-down])'),
    onPress: (button) => button.click(),
    usesNativeClick: (button, pointerType) => pointerType !== 'touch' || !button.closest('[data-move-buttons]'),
  });
}

/**
 * Browsers send these events with every tap, although a finger cannot hover. React would search the component tree for
 * a handler of each one, so they are stopped before they get to it.
 */
export function ignoreTouchHover(): void {
  for (const type of ['pointerover', 'pointerout', 'gotpointercapture', 'lostpointercapture'] as const) {
    listenFirst(type, (event) => {
      if (event.pointerType === 'touch') event.stopPropagation();
    });
  }
}
