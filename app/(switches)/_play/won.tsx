import { type ReactElement, useState } from 'react';
import { Stars } from '@/app/(switches)/_board/pictures';
import { Button, ButtonLink } from '@/components/button';
import { ControlRow, HelpNote } from '@/components/game-layout';
import { useResults } from '@/components/hooks';
import { EYE, PLUS, RESTART } from '@/components/icons';
import { Readout, Readouts } from '@/components/readout';
import { ShareButton } from '@/components/share-button';
import { randomText, today } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { PAGES } from '@/lib/shared/routes';
import { describeChallenge } from '@/lib/shared/words';
import { classicName, formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { shareText } from '@/lib/switches/describe';
import type { Game } from '@/lib/switches/game';
import { difficultyOf, generateBoard } from '@/lib/switches/generator';
import { LEVELS } from '@/lib/switches/levels';
import { formatLink } from '@/lib/switches/link';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { starsFor } from '@/lib/switches/rules';
import { bestPresses, streaksOf } from '@/lib/switches/statistics';
import { Caption, Status, Title } from './frame';
import { Review } from './review';
import type { Switches } from './use-switches';

interface WonProps {
  game: Game;
  par: number;
}

export function WonStatus({ game: { puzzle, moves, attempt }, par }: WonProps): ReactElement {
  const results = useResults(switches, { puzzle: formatBoardQuery(puzzle.start) });
  return (
    <div data-accent="victory">
      <Status
        title={
          <div className="flex items-center gap-3">
            <Title>Victory</Title>
            <Stars count={attempt.helped ? 0 : starsFor(moves.length, par)} size="size-6 roomy:size-8" />
          </div>
        }
      >
        <Readouts>
          <Readout label="Presses" name="presses" value={moves.length} />
          <Readout label="Par" name="par" value={par} />
          <Readout label="Best" value={results && bestPresses(results)} />
          {puzzle.daily && <Streak />}
        </Readouts>
      </Status>
    </div>
  );
}

function Streak(): ReactElement {
  const results = useResults(switches);
  return <Readout label="Streak" value={results && streaksOf(results, today()).current} />;
}

function verdict({ moves, beat, attempt }: Game, par: number): string {
  if (attempt.helped) return 'Helped win: it sets no record.';
  const over = moves.length - par;
  const score = over === 0 ? 'Par! None can do better.' : `${over} over par.`;
  return beat === undefined ? score : `${score} ${describeChallenge(beat, beat - moves.length)}`;
}

type WonControlsProps = WonProps & { table: Switches; onRestart: () => void };

export function WonControls({ game, par, table, onRestart }: WonControlsProps): ReactElement {
  const [reviewing, setReviewing] = useState(false);
  const { send, play, newGame } = table;
  const { puzzle, moves, attempt } = game;
  const { start, level, daily } = puzzle;
  const hasNextLevel = level !== undefined && level < LEVELS.length;
  const isFreePlay = !level && !daily && !classicName(start);
  const openSimilar = (): void =>
    play({ start: generateBoard(start, difficultyOf(start, par), createRandom(randomText())) });
  const onward = 'min-h-10 px-3 text-sm';

  return (
    <div data-accent="victory" className="contents">
      <Caption>
        <p className="font-medium text-ink">{verdict(game, par)}</p>
        {hasNextLevel && (
          <Button primary className={onward} onClick={() => play(levelPuzzle(level + 1))}>
            Next level
          </Button>
        )}
        {isFreePlay && (
          <Button primary className={onward} onClick={openSimilar}>
            Next board
          </Button>
        )}
        {(daily || level === LEVELS.length) && (
          <ButtonLink className={onward} to={daily ? PAGES.daily : PAGES.levels}>
            {daily ? 'Calendar' : 'All levels'}
          </ButtonLink>
        )}
      </Caption>
      <ControlRow>
        <Button look="tool" icon={PLUS} primary={!hasNextLevel && !isFreePlay} onClick={newGame}>
          New game
        </Button>
        <Button look="tool" icon={RESTART} onClick={onRestart}>
          Restart
        </Button>
        <Button
          look="tool"
          icon={EYE}
          onClick={() => {
            send({ type: 'REVIEW' });
            setReviewing(true);
          }}
        >
          Review
        </Button>
        <ShareButton
          look="tool"
          text={shareText(game, par)}
          path="/"
          query={formatLink(puzzle, attempt.helped ? undefined : moves.length)}
        />
      </ControlRow>
      <HelpNote>Review counts as help if you replay this today.</HelpNote>
      {reviewing && <Review game={game} onClose={() => setReviewing(false)} />}
    </div>
  );
}
