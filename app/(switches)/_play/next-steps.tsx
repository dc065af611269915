import { type ReactElement, type ReactNode, useState } from 'react';
import { useLessonBefore } from '@/app/(switches)/levels/next-step';
import { Button, ButtonLink, type ButtonLook } from '@/components/button';
import { CALENDAR, EYE, FLAG, FORWARD, LEARN, PLUS, RESTART, SHARE } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { randomText } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { PAGES } from '@/lib/shared/routes';
import { classicName } from '@/lib/switches/board-link';
import type { Game } from '@/lib/switches/game';
import { difficultyOf, generateBoard } from '@/lib/switches/generator';
import { achievableBeat } from '@/lib/switches/link';
import { levelAfter } from '@/lib/switches/path';
import { levelPuzzle, type Puzzle } from '@/lib/switches/puzzle';
import { Controls } from './frame';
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
  /** The words above the buttons. */
  children: ReactNode;
}

/** The buttons after a win: one large step that suits the puzzle, Go for par beside it, and the rest quietly below. */
export function NextSteps({ game, par, controller, win, children }: NextStepsProps): ReactElement {
  const t = useTranslator();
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

  function buttonFor(step: Step): ReactElement {
    const lookWith = (icon: string): ButtonLook =>
      step === mainStep ? { primary: true, icon } : { quiet: true, icon: undefined };
    switch (step) {
      case 'calendar':
        return (
          <ButtonLink key={step} {...lookWith(CALENDAR)} to={PAGES.daily}>
            {t('Calendar')}
          </ButtonLink>
        );
      case 'allLevels':
        return (
          <ButtonLink key={step} {...lookWith(FLAG)} to={PAGES.levels}>
            {t('All levels')}
          </ButtonLink>
        );
      case 'lesson':
        return (
          <ButtonLink
            key={step}
            {...lookWith(LEARN)}
            to={lesson?.to ?? PAGES.learn}
            aria-description={lesson && t(lesson.name)}
          >
            {t('Next lesson')}
          </ButtonLink>
        );
      case 'nextLevel':
        return (
          <Button key={step} {...lookWith(FORWARD)} className="rtl:[&>svg]:-scale-x-100" onClick={playNextLevel}>
            {t('Next level')}
          </Button>
        );
      case 'nextBoard':
        return (
          <Button key={step} {...lookWith(FORWARD)} className="rtl:[&>svg]:-scale-x-100" onClick={playSimilarBoard}>
            {t('Next board')}
          </Button>
        );
      case 'newGame':
        return (
          <Button key={step} {...lookWith(PLUS)} onClick={newGame}>
            {t('New game')}
          </Button>
        );
      case 'restart':
        return (
          <Button key={step} {...lookWith(RESTART)} onClick={restart}>
            {t('Restart')}
          </Button>
        );
      case 'review':
        return (
          <Button key={step} {...lookWith(EYE)} onClick={review}>
            {/* Translators: A button that steps through the presses of a game that has been won. */}
            {t('Review')}
          </Button>
        );
      case 'share':
        return <ShareWinButton key={step} {...lookWith(SHARE)} win={win} />;
      case 'sendBack':
        return <ShareWinButton key={step} {...lookWith(SHARE)} win={win} replyTo={theirs} />;
    }
  }

  const main = (
    <>
      {buttonFor(mainStep)}
      {moves.length > par && (
        <Button className="flex-none px-4 text-base translated:text-[0.875em]" onClick={goForPar}>
          {/* Translators: A button after a win. It replays the puzzle, to look for a way with the fewest presses. */}
          {t('Go for par')}
        </Button>
      )}
    </>
  );
  return (
    <div data-accent="victory">
      <Controls main={main} quiet={otherSteps.map(buttonFor)}>
        {children}
      </Controls>
      {isReviewing && <Review game={game} onClose={() => setReviewing(false)} />}
    </div>
  );
}
