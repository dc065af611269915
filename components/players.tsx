import type { ReactElement } from 'react';
import { Button } from './button';

// Apart from `icons.tsx`, which the front page loads.
export const ONE_PLAYER = 'M12 4a3.7 3.7 0 1 0 .01 0M5 20q.5-5.5 7-5.5t7 5.5';
const PLAYERS = 'M9 5a3.2 3.2 0 1 0 .01 0M3 19.5q.5-5 6-5t6 5M15.5 5.2a3.2 3.2 0 0 1 0 6M18 14.9q2.7 1.1 3 4.6';

type ModeButtonProps = { name: string; together: boolean; onClick: () => void };

/** For the menu: leads to the mode for several players, which is called `name`, or back from it. */
export function ModeButton({ name, together, onClick }: ModeButtonProps): ReactElement {
  return (
    <Button icon={together ? ONE_PLAYER : PLAYERS} onClick={onClick}>
      {together ? 'One player' : name}
    </Button>
  );
}
