// What Switches adds to the menu, and what its Rules dialog says.
import type { ReactElement, ReactNode } from 'react';
import { KEYS } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { RulePicture } from '@/app/(switches)/_board/rule-picture';
import { StreakRule } from '@/app/(switches)/daily/streak-rule';
import { Button, Link } from '@/components/button';
import { CLOSE, EYE, Icon, MARKS, REDO } from '@/components/icons';
import { KeyList } from '@/components/key-list';
import { ShareButton } from '@/components/share-button';
import { PAGES } from '@/lib/shared/routes';
import { describeRule } from '@/lib/switches/describe';
import { formatLink } from '@/lib/switches/link';
import type { Puzzle } from '@/lib/switches/puzzle';
import { boardWith, hasDials, PLAIN, type Shape } from '@/lib/switches/rules';
import { challengeText } from '@/lib/switches/share';
import { requirePar } from '@/lib/switches/solver';
import type { SwitchesController } from './use-switches';

/** The buttons in the menu while a game is being played. */
export function GameMenu({
  puzzle,
  send,
  onClose,
}: SwitchesController & { puzzle: Puzzle; onClose: () => void }): ReactElement {
  const showSolution = (): void => {
    onClose();
    send({ type: 'SHOW_SOLUTION' });
  };
  return (
    <div className="flex gap-2 text-sm">
      <Button icon={EYE} className="flex-auto" onClick={showSolution}>
        Show solution
      </Button>
      <ShareButton text={challengeText(puzzle, requirePar(puzzle.start))} path="/" query={formatLink(puzzle)} />
    </div>
  );
}

export function Rules({ shape }: { shape: Shape }): ReactElement {
  return (
    <>
      <RulePicture shape={shape} size={shape.states === 3 ? 'size-18 roomy:size-22' : 'size-24 roomy:size-28'} />
      <p>
        <b>Turn every light on.</b> {describeRule(shape)} {shape.states > 2 && 'After lit comes dark again.'}{' '}
        {shape.press === 'knight' && 'A knight jumps two steps one way and one step to the side.'}
        {shape.wires &&
          'Hold a light to see it on the board, and slide off if you do not want it. You cannot press a round light.'}
      </p>
      {hasDials(shape) && <EveryState states={shape.states} />}
      <p>
        <b>Par</b> is the fewest presses that win. Make par and you get three stars. Up to four more presses get two
        stars. Par on your first try gets a lightning bolt too.
      </p>
      <p>
        Hint, Show solution and Review are <b>help</b>. After help you can still win that puzzle, but you get no stars
        for it until tomorrow.
      </p>
      <ul className="flex flex-col gap-1.5">
        <IconMeaning icon={REDO}>
          <b>Redo</b> brings back a press after Undo.
        </IconMeaning>
        <IconMeaning icon={MARKS}>
          <b>Marks</b> puts a small dot on each light that you have pressed. It is not help.
        </IconMeaning>
        <IconMeaning icon={CLOSE}>
          <b>Abort</b> stops this game and goes home.
        </IconMeaning>
      </ul>
      <p>
        After a win, <b>Go for par</b> shows your presses as dots, so that you can look for a shorter way. Pick the
        pattern with the fewest dots. It is not help.
      </p>
      <StreakRule />
      <p>
        Are you stuck?{' '}
        <Link to={PAGES.learn} className="text-link">
          Five short lessons
        </Link>{' '}
        teach you to win any 5×5 puzzle.
      </p>
      <KeyList bindings={KEYS} />
    </>
  );
}

/** A row of dials, from dark to lit. */
function EveryState({ states }: { states: number }): ReactElement {
  return (
    <div className="stage h-14">
      <StillBoard board={boardWith({ ...PLAIN, rows: 1, columns: states, states }, (cell) => cell)} />
    </div>
  );
}

/** Names a tool that the game's screen shows only as an icon. */
function IconMeaning({ icon, children }: { icon: string; children: ReactNode }): ReactElement {
  return (
    <li className="flex gap-2">
      <Icon path={icon} className="mt-0.5 size-5 text-accent" />
      <p>{children}</p>
    </li>
  );
}
