import type { ReactElement } from 'react';

export function Rules(): ReactElement {
  return (
    <>
      <p>
        Press the lights to draw a puzzle, or paste one. <b>Show solution</b> puts a dot on each light that you need to
        press. Press a dot here when you have done it, and it turns into a tick.
      </p>
      <p>Show solution is help. If you play the same puzzle today, you get no stars for it.</p>
      <p>
        In a game you always turn the lights on. So if your goal is all off, <b>Play</b> and <b>Share</b> change the
        lights to fit. The same presses still win.
      </p>
    </>
  );
}
