import type { ReactElement } from 'react';
import { describeLasting } from '@/lib/quadulo/describe';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { BLOCKS_PER_LEVEL, isNewLevel, isOver, levelOf } from '@/lib/quadulo/rules';
import type { Move } from '@/lib/quadulo/search';

interface NoteProps {
  game: Game;
  hint?: Move;
  /** What was wrong with the link. */
  remark?: string;
  /** Whether the score has passed an earlier high score. */
  isAhead: boolean;
}

/** The two lines under the board: what lies ahead, and how the game stands. */
export function Note({ game, hint, remark, isAhead }: NoteProps): ReactElement {
  if (remark) {
    return (
      <p role="alert" className="text-danger">
        {remark}
      </p>
    );
  }
  const { beat, attempt, moves } = game;
  const standing = [
    beat !== undefined && (moves.length > beat ? `Past their ${beat}` : `${beat} to beat`),
    attempt.helped && 'Helped',
    isAhead && 'Best yet',
  ];
  return (
    <>
      <p className={`truncate ${hint ? 'font-semibold text-ink' : ''}`}>{outlook(game, hint)}</p>
      <p className="truncate font-semibold text-accent">{standing.filter(Boolean).join(' · ')}</p>
    </>
  );
}

function outlook(game: Game, hint: Move | undefined): string {
  const position = positionOf(game);
  if (hint) return `Lasts ${describeLasting(hint)}`;
  if (isOver(position)) return 'Review shows why';
  const level = levelOf(position);
  if (isNewLevel(position)) return `Level ${level} reached!`;
  return `${level * BLOCKS_PER_LEVEL - position.cleared} more to level ${level + 1}`;
}
