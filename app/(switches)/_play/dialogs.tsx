// What Switches adds to the menu, and what its Rules dialog says.
import type { ReactElement } from 'react';
import { KEYS } from '@/app/(switches)/_board/board';
import { RulePicture } from '@/app/(switches)/_board/rule-picture';
import { Button, Link } from '@/components/button';
import { EYE } from '@/components/icons';
import { KeyList } from '@/components/key-list';
import { ShareButton } from '@/components/share-button';
import { PAGES } from '@/lib/shared/routes';
import { describeRule } from '@/lib/switches/describe';
import { formatLink } from '@/lib/switches/link';
import type { Puzzle } from '@/lib/switches/puzzle';
import type { Shape } from '@/lib/switches/rules';
import { challengeText } from '@/lib/switches/share';
import { requirePar } from '@/lib/switches/solver';
import type { SwitchesController } from './use-switches';

/** The buttons at the top of the menu while a game is being played. */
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
        <b>Turn every light on.</b> {describeRule(shape)} {shape.states === 3 && 'After lit comes dark again.'}{' '}
        {shape.press === 'knight' &&
          'A knight goes two steps one way and one step sideways, and jumps what is between.'}
      </p>
      <p>
        <b>Par</b> is the fewest presses possible. Par earns three stars, and up to four more earns two. Par on the
        first try earns a lightning bolt too. Hints are free, but a helped win sets no record.
      </p>
      <p>
        <b>Marks</b> puts a dot on each light that you have pressed. After a win, <b>Go for par</b> lets you tidy those
        presses up. Neither is help.
      </p>
      <p>
        Stuck?{' '}
        <Link to={PAGES.learn} className="text-link">
          Five short lessons
        </Link>{' '}
        teach you to solve any 5×5 board.
      </p>
      <KeyList bindings={KEYS} />
    </>
  );
}
