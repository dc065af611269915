import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { CHART, PLUS } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { narrowing } from '@/lib/light-m-up/deduction';
import { type Game, phaseOf, rowsOf } from '@/lib/light-m-up/game';
import { formatLink } from '@/lib/light-m-up/link';
import type { Tally } from '@/lib/light-m-up/results';
import { shareText } from '@/lib/light-m-up/share';
import { GAMES } from '@/lib/shared/games';
import { Caption, TOOL } from './controls';
import { Funnel, Review } from './review';
import { describeOutcome } from './words';

interface FinishedProps {
  game: Game;
  tally?: Tally;
  isReplay: boolean;
  onNewGame: () => void;
}

function verdict({ game, tally, isReplay }: FinishedProps): string {
  if (isReplay) return 'Only your first attempt at a code counts.';
  if (phaseOf(game) === 'lost') return 'The code is shown at the top.';
  if (game.attempt.helped) return 'A helped win sets no best.';
  if (tally?.best !== game.guesses.length) return 'You cracked the code.';
  return tally.scores.filter((rows) => rows === tally.best).length > 1 ? 'That equals your best.' : 'A new best!';
}

export function FinishedControls(props: FinishedProps): ReactElement {
  const { game, onNewGame } = props;
  const [reviewing, setReviewing] = useState(false);
  const counts = useMemo(() => narrowing(game.puzzle.repeats, rowsOf(game)), [game]);
  const tool = { look: 'tool', className: TOOL } as const;
  return (
    <>
      <Caption>
        <h2 className="text-base/4 font-bold text-accent sideways:text-xl roomy:text-xl/6">{describeOutcome(game)}</h2>
        <p>{verdict(props)}</p>
      </Caption>
      <Funnel counts={counts} />
      <ControlRow>
        <Button {...tool} icon={CHART} onClick={() => setReviewing(true)}>
          Review
        </Button>
        <ShareButton {...tool} text={shareText(game)} path={GAMES['light-m-up'].path} query={formatLink(game.puzzle)} />
        <Button {...tool} primary icon={PLUS} onClick={onNewGame}>
          New game
        </Button>
      </ControlRow>
      {reviewing && <Review game={game} counts={counts} onClose={() => setReviewing(false)} />}
    </>
  );
}
