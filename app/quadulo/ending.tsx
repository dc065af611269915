import { type ReactElement, useEffect, useId, useMemo } from 'react';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { NewBest, Readout, Readouts } from '@/components/game-layout';
import { useTranslator } from '@/components/language';
import {
  ALIVE_DEPTH,
  findTurningPoint,
  type Game,
  HINT_DEPTH,
  positionOf,
  type TurningPoint,
} from '@/lib/quadulo/game';
import { levelOf, requiredOf, SIZE } from '@/lib/quadulo/rules';
import { describePosition } from '@/lib/shared/grid';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { describeChallenge } from '@/lib/shared/words';
import { StillBoard } from './board';
import { playFanfare } from './sounds';

interface SummaryProps {
  game: Game;
  highScore?: number;
  isRecord: boolean;
  onViewGrid: () => void;
  onNewGame: () => void;
}

export function Summary({ game, highScore, isRecord, onViewGrid, onNewGame }: SummaryProps): ReactElement {
  const t = useTranslator();
  const position = positionOf(game);
  const { cleared } = position;
  const outcomeId = useId();
  useEffect(() => {
    // After a reload this dialog opens before any tap. The browser would then delay the fanfare until the first tap, so
    // it is not played.
    if (isRecord && navigator.userActivation?.hasBeenActive) playFanfare();
  }, [isRecord]);

  return (
    <Dialog title={t('Game over')} onClose={onViewGrid}>
      <div id={outcomeId} className="flex flex-col gap-3">
        <Readouts className="flex-wrap gap-x-2! rounded-2xl bg-raised px-1 py-3 *:flex-auto">
          <Readout label={t('Cleared', { context: 'count of blocks' })} value={cleared} />
          <Readout label={t('Level')} value={levelOf(position)} />
          <Readout label={t('Best')} value={highScore} />
        </Readouts>
        <div role="status" className="text-center">
          {isRecord && <NewBest>{t('That is your new best!')}</NewBest>}
          <p className="text-balance text-muted">{t(describeEnd(game))}</p>
        </div>
      </div>
      <div className="grid grid-cols-2 gap-2">
        {/* This button gets the focus, so that one press of Space too many does not start a new game. */}
        <Button data-autofocus aria-describedby={outcomeId} onClick={onViewGrid}>
          {t('View grid')}
        </Button>
        <Button primary onClick={onNewGame}>
          {t('New game')}
        </Button>
      </div>
    </Dialog>
  );
}

function describeEnd(game: Game): Message {
  const position = positionOf(game);
  return joinSentences([
    // Translators: {number} is the digit on a block.
    msg('There is no {number} left to pick.', { number: requiredOf(position) }),
    game.attempt.helped
      ? msg('Blocks after help do not count for your best.')
      : game.beat !== undefined && describeChallenge(game.beat, position.cleared - game.beat),
  ]);
}

interface ReviewProps {
  game: Game;
  onRevive: (cleared: number) => void;
  onClose: () => void;
}

export function Review({ game, onRevive, onClose }: ReviewProps): ReactElement {
  const t = useTranslator();
  const point = useMemo(() => findTurningPoint(game), [game]);
  const { position, best, played } = point;
  const tags = {
    // Translators: A tag on the block that the player picked. There is room for five letters.
    [played.cell]: t('Yours', { context: 'move' }),
    // Translators: A tag on the best block to pick. There is room for five letters.
    [best.cell]: t('Best', { context: 'move' }),
  };
  return (
    <Dialog title={t('Review')} onClose={onClose}>
      <div className="grid gap-3 sideways:grid-cols-[11rem_1fr]">
        <div className="[container-type:size] grid h-46 place-items-center sideways:row-span-2 sideways:h-auto roomy:h-64">
          <StillBoard position={position} tags={tags} bestCell={best.cell} />
        </div>
        <div className="flex flex-col gap-2 text-sm roomy:text-base">
          <p className="font-semibold">
            {t('Move {move} was your last chance to play {count, plural, one {# more move} other {# more moves}}.', {
              move: position.cleared + 1,
              count: ALIVE_DEPTH,
            })}
          </p>
          <p>{t(describeBestMove(point))}</p>
          <p className="text-muted">{t(describePlayedMove(point))}</p>
        </div>
        <Button primary onClick={() => onRevive(position.cleared)}>
          {t('Play on from here')}
        </Button>
      </div>
    </Dialog>
  );
}

function describeBestMove({ position, best }: TurningPoint): Message {
  const move = { number: requiredOf(position), position: describePosition(SIZE, best.cell), count: best.lasts };
  if (best.lasts === HINT_DEPTH) {
    // Translators: {number} is the digit on a block, and {position} is a label such as "row 2, column 3".
    return msg('The {number} at {position} lets you play {count, plural, one {# move} other {# moves}} or more.', move);
  }
  // Translators: {number} is the digit on a block, and {position} is a label such as "row 2, column 3".
  return msg('The {number} at {position} lets you play {count, plural, one {# move} other {# moves}} at most.', move);
}

function describePlayedMove({ best, played }: TurningPoint): Message {
  // Translators: “It” is the best block, which the sentence before names.
  if (best.cell === played.cell) return msg('You picked it, but the game was nearly over.');
  const position = describePosition(SIZE, played.cell);
  if (played.lasts === 1) return msg('Your pick, at {position}, ended the game.', { position });
  return msg('Your pick, at {position}, let you play {count, plural, one {# move} other {# moves}} at most.', {
    position,
    count: played.lasts,
  });
}
