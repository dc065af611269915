import { type ReactElement, useState } from 'react';
import { useLessonBefore } from '@/app/(switches)/levels/next-step';
import { Button, ButtonLink, type ButtonLook } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { CALENDAR, EYE, FLAG, FORWARD, LEARN, PLUS, RESTART } from '@/components/icons';
import { randomText } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { PAGES } from '@/lib/shared/routes';
import { classicName } from '@/lib/switches/board-link';
import type { Game } from '@/lib/switches/game';
import { difficultyOf, generateBoard } from '@/lib/switches/generator';
import { achievableBeat } from '@/lib/switches/link';
import { levelAfter } from '@/lib/switches/path';
import { levelPuzzle, type Puzzle } from '@/lib/switches/puzzle';
import { Review } from './review';
import { type SharedWin, ShareWinButton } from './share-win';
import type { SwitchesController } from './use-switches';

/** Something that a player can do after a win. */
type Step =
  | 'calendar'
  | 'allLevels'
  | 'lesson'
  | 'nextLevel'
  | 'nextBoard'
  | 'newGame'
  | 'restart'
  | 'review'
  | 'share'
  | 'sendBack';

/** The step that leads to more puzzles of the kind that has just been won. */
function stepToMorePuzzles({ start, level, daily }: Puzzle): Step {
  if (daily) return 'calendar';
  if (level) return levelAfter(level) ? 'nextLevel' : 'allLevels';
  return classicName(start) ? 'newGame' : 'nextBoard';
}

/** The step that gets the large button. */
function mainStepOf(puzzle: Puzzle, isFriendsChallenge: boolean, isLessonNext: boolean): Step {
  if (isFriendsChallenge) return 'sendBack';
  if (isLessonNext) return 'lesson';
  return puzzle.daily ? 'share' : stepToMorePuzzles(puzzle);
}

interface NextStepsProps {
  game: Game;
  par: number;
  controller: SwitchesController;
  /** What Share tells of. */
  win: SharedWin;
}

/** The buttons after a win: one large step that suits the puzzle, Go for par beside it, and the rest in a row below. */
export function NextSteps({ game, par, controller, win }: NextStepsProps): ReactElement {
  const [isReviewing, setReviewing] = useState(false);
  const { send, switchTo, createGame, newGame } = controller;
  const { puzzle, moves } = game;
  const theirs = achievableBeat(game.beat, par);
  const nextLevel = puzzle.level && levelAfter(puzzle.level);
  const lesson = useLessonBefore(nextLevel);

  const mainStep = mainStepOf(puzzle, theirs !== undefined, lesson !== undefined);
  // This is a set because the first step can itself be New game.
  const steps = new Set<Step>([stepToMorePuzzles(puzzle), 'newGame', 'restart', 'review', 'share']);
  const otherSteps = [...steps].filter((step) => step !== mainStep);

  const restart = (): void => send({ type: 'RESTART', attempt: createGame(puzzle).attempt });
  const goForPar = (): void => send({ type: 'GO_FOR_PAR', attempt: createGame(puzzle).attempt });

  function playNextLevel(): void {
    if (nextLevel) switchTo(levelPuzzle(nextLevel));
  }

  function playSimilarBoard(): void {
    const difficulty = difficultyOf(puzzle.start, par);
    switchTo({ start: generateBoard(puzzle.start, difficulty, createRandom(randomText())) });
  }

  function review(): void {
    send({ type: 'REVIEW' });
    setReviewing(true);
  }

  function buttonFor(step: Step, look: ButtonLook & { className: string }): ReactElement {
    switch (step) {
      case 'calendar':
        return (
          <ButtonLink key={step} {...look} icon={CALENDAR} to={PAGES.daily}>
            Calendar
          </ButtonLink>
        );
      case 'allLevels':
        return (
          <ButtonLink key={step} {...look} icon={FLAG} to={PAGES.levels}>
            All levels
          </ButtonLink>
        );
      case 'lesson':
        return (
          <ButtonLink key={step} {...look} icon={LEARN} to={lesson?.to ?? PAGES.learn} aria-description={lesson?.name}>
            Next lesson
          </ButtonLink>
        );
      case 'nextLevel':
        return (
          <Button key={step} {...look} icon={FORWARD} onClick={playNextLevel}>
            Next level
          </Button>
        );
      case 'nextBoard':
        return (
          <Button key={step} {...look} icon={FORWARD} onClick={playSimilarBoard}>
            Next board
          </Button>
        );
      case 'newGame':
        return (
          <Button key={step} {...look} icon={PLUS} onClick={newGame}>
            New game
          </Button>
        );
      case 'restart':
        return (
          <Button key={step} {...look} icon={RESTART} onClick={restart}>
            Restart
          </Button>
        );
      case 'review':
        return (
          <Button key={step} {...look} icon={EYE} onClick={review}>
            Review
          </Button>
        );
      case 'share':
        return <ShareWinButton key={step} {...look} win={win} />;
      case 'sendBack':
        return <ShareWinButton key={step} {...look} win={win} replyTo={theirs} />;
    }
  }

  return (
    <>
      <div className="flex h-12 gap-1.5 sideways:h-11 roomy:h-14 roomy:gap-2">
        {buttonFor(mainStep, { primary: true, className: 'flex-[3] px-3 text-lg' })}
        {moves.length > par && (
          <Button className="flex-[2] px-3" onClick={goForPar}>
            Go for par
          </Button>
        )}
      </div>
      <ControlRow>
        {otherSteps.map((step) =>
          buttonFor(step, { look: 'tool', className: 'h-12 px-0 text-xs sideways:h-11 roomy:h-14' }),
        )}
      </ControlRow>
      {isReviewing && <Review game={game} onClose={() => setReviewing(false)} />}
    </>
  );
}
