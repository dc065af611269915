import { type ReactElement, useMemo, useState } from 'react';
import { Stars, StillBoard } from '@/app/(switches)/_board/pictures';
import { Button, ButtonLink, Tool } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { ControlRow, HelpNote, Readout, Readouts } from '@/components/game-layout';
import { useResults } from '@/components/hooks';
import { BACK, CHECK, CLOSE, EYE, FORWARD, Icon, PLUS, RESTART } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { randomText, today } from '@/lib/platform/attempts';
import { describePlace } from '@/lib/shared/grid';
import { createRandom } from '@/lib/shared/random';
import { PAGES } from '@/lib/shared/routes';
import { describeChallenge } from '@/lib/shared/words';
import { classicName, formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { shareText } from '@/lib/switches/describe';
import { type Game, reviewGame } from '@/lib/switches/game';
import { difficultyOf, generateBoard } from '@/lib/switches/generator';
import { LEVELS } from '@/lib/switches/levels';
import { formatLink } from '@/lib/switches/link';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { type Board, starsFor } from '@/lib/switches/rules';
import { bestPresses, streaksOf } from '@/lib/switches/statistics';
import { Caption, Status, Title } from './frame';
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
  const review = (): void => {
    send({ type: 'REVIEW' });
    setReviewing(true);
  };
  const toBeat = attempt.helped ? undefined : moves.length;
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
        <Tool name="New game" icon={PLUS} primary={!hasNextLevel && !isFreePlay} onClick={newGame} />
        <Tool name="Restart" icon={RESTART} onClick={onRestart} />
        <Tool name="Review" icon={EYE} onClick={review} />
        <ShareButton look="tool" text={shareText(game, par)} path="/" query={formatLink(puzzle, toBeat)} />
      </ControlRow>
      <HelpNote>Review counts as help if you replay this today.</HelpNote>
      {reviewing && <Review game={game} onClose={() => setReviewing(false)} />}
    </div>
  );
}

function Review({ game: { puzzle, moves }, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const presses = useMemo(() => reviewGame(puzzle.start, moves), [puzzle, moves]);
  const [step, setStep] = useState(0);
  const { cell, board, solution, useful } = presses[step];
  const wasted = presses.filter((press) => !press.useful).length;
  const go = (by: number): void => setStep(Math.min(Math.max(step + by, 0), presses.length - 1));

  return (
    <Dialog title="Review" onClose={onClose}>
      <div
        className="grid gap-3 sideways:grid-cols-2 sideways:gap-y-1"
        onKeyDown={({ key }) => go({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)}
      >
        <div className="grid grid-cols-2 content-center gap-3 sideways:row-span-3">
          <Figure caption="Your press" board={board} marks={[cell]} />
          <Figure caption={`Shortest way: ${solution.length}`} board={board} marks={solution} />
        </div>
        <p role="status" className="min-h-12 text-center">
          Press {step + 1} of {presses.length}, {describePlace(board, cell)}:{' '}
          <b className={`block ${useful ? 'text-good' : 'text-danger'}`}>
            {useful ? 'useful, one nearer the goal.' : 'wasted, no nearer the goal.'}
          </b>
        </p>
        <ol className="flex max-h-24 flex-wrap justify-center gap-1 overflow-y-auto p-1 sideways:max-h-17">
          {presses.map((press, index) => (
            <li key={index}>
              <button
                type="button"
                aria-label={`Press ${index + 1}: ${press.useful ? 'useful' : 'wasted'}`}
                aria-current={index === step && 'step'}
                className={`grid size-7 place-items-center rounded-lg border-2 bg-raised ${press.useful ? 'text-good' : 'text-danger'} ${index === step ? 'border-ink' : 'border-transparent'}`}
                onClick={() => setStep(index)}
              >
                <Icon path={press.useful ? CHECK : CLOSE} className="size-4" />
              </button>
            </li>
          ))}
        </ol>
        <div className="grid grid-cols-2 gap-2">
          <Button icon={BACK} spent={step === 0} onClick={() => go(-1)}>
            Previous
          </Button>
          <Button primary data-autofocus icon={FORWARD} spent={step === presses.length - 1} onClick={() => go(1)}>
            Next
          </Button>
        </div>
        <p className="text-center text-sm text-muted sideways:col-span-2">
          {presses.length - wasted} useful, {wasted} wasted. Now that you have seen the way, a replay today counts as
          helped.
        </p>
      </div>
    </Dialog>
  );
}

function Figure({ caption, board, marks }: { caption: string; board: Board; marks: number[] }): ReactElement {
  return (
    <figure>
      <div className="stage aspect-square">
        <StillBoard board={board} marks={marks} />
      </div>
      <figcaption className="mt-1 text-center text-sm text-muted">
        {caption}
        <span className="sr-only">: {marks.map((cell) => describePlace(board, cell)).join('; ')}</span>
      </figcaption>
    </figure>
  );
}
