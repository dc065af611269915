import type { ReactElement } from 'react';
import { Button } from '@/components/button';
import { EYE } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import type { Game } from '@/lib/switches/game';
import { formatLink } from '@/lib/switches/link';
import { challengeText } from '@/lib/switches/share';
import { parOf } from '@/lib/switches/solver';
import type { Send } from './use-switches';

interface GameMenuProps {
  game: Game;
  send: Send;
  onClose: () => void;
}

/** What the menu adds in mid-game. */
export function GameMenu({ game: { puzzle }, send, onClose }: GameMenuProps): ReactElement {
  const showSolution = (): void => {
    onClose();
    send({ type: 'SHOW_SOLUTION' });
  };
  return (
    <div className="flex gap-2 text-sm">
      <Button icon={EYE} className="flex-auto" onClick={showSolution}>
        Show solution
      </Button>
      <ShareButton text={challengeText(puzzle, parOf(puzzle.start) ?? 0)} path="/" query={formatLink(puzzle)} />
    </div>
  );
}
