import type { ReactElement } from 'react';
import { Button } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { EYE, HINT, PLUS, RESTART, UNDO } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { shareText } from '@/lib/quadulo/describe';
import type { Game } from '@/lib/quadulo/game';
import { formatLink } from '@/lib/quadulo/link';
import { GAMES } from '@/lib/shared/games';

export interface Actions {
  undo: () => void;
  /** A hint in play, and the review after it. */
  help: () => void;
  restart: () => void;
  newGame: () => void;
}

interface ToolsProps {
  /** Without a game, as in the prerendered page, every tool is disabled. */
  game?: Game;
  actions?: Actions;
  over?: boolean;
}

/** The same five buttons in every state, so that none loses the focus when the game ends or begins. */
export function Tools({ game, actions, over }: ToolsProps): ReactElement {
  const tool = { look: 'tool', disabled: !game } as const;
  const unplayed = game?.moves.length === 0;
  return (
    <ControlRow>
      <Button {...tool} icon={UNDO} spent={unplayed} onClick={actions?.undo}>
        Undo
      </Button>
      <Button {...tool} icon={over ? EYE : HINT} className="basis-12" onClick={actions?.help}>
        {over ? 'Review' : 'Hint'}
      </Button>
      <Button {...tool} icon={RESTART} spent={unplayed} onClick={actions?.restart}>
        Restart
      </Button>
      <Button {...tool} icon={PLUS} primary={over} onClick={actions?.newGame}>
        New game
      </Button>
      <ShareButton
        {...tool}
        text={game ? shareText(game) : ''}
        path={GAMES.quadulo.path}
        query={game ? formatLink(game.start, game.moves.length || undefined) : ''}
      />
    </ControlRow>
  );
}
