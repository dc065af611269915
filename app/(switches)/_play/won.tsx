import { type ReactElement, useState } from 'react';
import { Stars } from '@/app/(switches)/_board/pictures';
import { Button, ButtonLink } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { EYE, PLUS, RESTART } from '@/components/icons';
import { Readout, Readouts } from '@/components/readout';
import { ShareButton } from '@/components/share-button';
import { useResults } from '@/components/use-results';
import { markHelped, randomText, today } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { PAGES } from '@/lib/shared/routes';
import { describeChallenge } from '@/lib/shared/words';
import { classicName, formatBoardQuery } from '@/lib/switches/board-link';
import { bestPresses, switchesResults } from '@/lib/switches/definition';
import { shareText } from '@/lib/switches/describe';
import type { Game } from '@/lib/switches/game';
import { difficultyOf, generateBoard } from '@/lib/switches/generator';
import { LEVELS } from '@/lib/switches/levels';
import { formatLink } from '@/lib/switches/link';
import { levelPuzzle, type Puzzle } from '@/lib/switches/puzzle';
import { starsFor } from '@/lib/switches/rules';
import { streaksOf } from '@/lib/switches/statistics';
import { Caption, Status, Title } from './frame';
import { gameToPlay } from './games';
import { Review } from './review';
import type { Send } from './use-switches';

interface WonProps {
  game: Game;
  par: number;
}

export function WonStatus({ game: { puzzle, moves }, par }: WonProps): ReactElement {
  const results = useResults(switchesResults, formatBoardQuery(puzzle.start));
  return (
    <div data-accent="victory">
      <Status
        title={
          <div className="flex items-center gap-3">
            <Title>Victory</Title>
            <Stars count={starsFor(moves.length, par)} size="size-6 roomy:size-8" />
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
  const results = useResults(switchesResults);
  return <Readout label="Streak" value={results && streaksOf(results, today()).current} />;
}

function verdict({ moves, beat, attempt }: Game, par: number): string {
  if (attempt.helped) return 'Helped win: it sets no record.';
  const over = moves.length - par;
  const score = over === 0 ? 'Par! None can do better.' : `${over} over par.`;
  return beat === undefined ? score : `${score} ${describeChallenge(beat, beat - moves.length)}`;
}

type WonControlsProps = WonProps & { send: Send; onRestart: () => void; onNewGame: () => void };

export function WonControls({ game, par, send, onRestart, onNewGame }: WonControlsProps): ReactElement {
  const [reviewing, setReviewing] = useState(false);
  const { puzzle, moves } = game;
  const { start, level, daily } = puzzle;
  const hasNextLevel = level !== undefined && level < LEVELS.length;
  const isFreePlay = !level && !daily && !classicName(start);
  const open = (next: Puzzle): void => send({ type: 'START', game: gameToPlay(next) });
  const openSimilar = (): void =>
    open({ start: generateBoard(start, difficultyOf(start, par), createRandom(randomText())) });
  const onward = 'min-h-10 px-3 text-sm';

  return (
    <div data-accent="victory" className="contents">
      <Caption>
        <p className="font-medium text-ink">{verdict(game, par)}</p>
        {hasNextLevel && (
          <Button primary className={onward} onClick={() => open(levelPuzzle(level + 1))}>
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
        <Button look="tool" icon={PLUS} primary={!hasNextLevel && !isFreePlay} onClick={onNewGame}>
          New game
        </Button>
        <Button look="tool" icon={RESTART} onClick={onRestart}>
          Restart
        </Button>
        <Button
          look="tool"
          icon={EYE}
          onClick={() => {
            markHelped('switches', formatBoardQuery(start));
            setReviewing(true);
          }}
        >
          Review
        </Button>
        <ShareButton look="tool" text={shareText(game, par)} path="/" query={formatLink(puzzle, moves.length)} />
      </ControlRow>
      {reviewing && <Review game={game} onClose={() => setReviewing(false)} />}
    </div>
  );
}
