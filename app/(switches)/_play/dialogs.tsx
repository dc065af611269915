// What Switches adds to the menu, and what its Rules dialog says.
import type { ReactElement, ReactNode } from 'react';
import { KEYS } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { RulePicture } from '@/app/(switches)/_board/rule-picture';
import { StreakRule } from '@/app/(switches)/daily/streak-rule';
import { Button, Link } from '@/components/button';
import { CLOSE, EYE, Icon, MARKS, REDO } from '@/components/icons';
import { KeyList } from '@/components/key-list';
import { Sentence, useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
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
  const t = useTranslator();
  const showSolution = (): void => {
    onClose();
    send({ type: 'SHOW_SOLUTION' });
  };
  return (
    <div className="flex gap-2 text-sm">
      <Button icon={EYE} className="flex-auto" onClick={showSolution}>
        {t('Show solution')}
      </Button>
      <ShareButton text={t(challengeText(puzzle, requirePar(puzzle.start)))} path="/" query={formatLink(puzzle)} />
    </div>
  );
}

const describeRuleInFull = (shape: Shape): Message =>
  joinSentences([
    describeRule(shape),
    shape.states > 2 && msg('After lit comes dark again.'),
    shape.press === 'knight' && msg('A knight jumps two steps one way and one step to the side.'),
    shape.wires &&
      msg('Hold a light to see it on the board, and slide off if you do not want it. You cannot press a round light.'),
  ]);

const b = (part: ReactNode): ReactElement => <b>{part}</b>;

export function Rules({ shape }: { shape: Shape }): ReactElement {
  const t = useTranslator();
  return (
    <>
      <RulePicture shape={shape} size={shape.states === 3 ? 'size-18 roomy:size-22' : 'size-24 roomy:size-28'} />
      <p>
        <b>{t('Turn every light on.')}</b> {t(describeRuleInFull(shape))}
      </p>
      {hasDials(shape) && <EveryState states={shape.states} />}
      <p>
        <Sentence
          text="<b>Par</b> is the fewest presses that win. Make par and you get three stars. Up to four more presses get two stars. Par on your first try gets a lightning bolt too."
          values={{ b }}
        />
      </p>
      <p>
        <Sentence
          text="Hint, Show solution and Review are <b>help</b>. After help you can still win that puzzle, but you get no stars for it until tomorrow."
          values={{ b }}
        />
      </p>
      <ul className="flex flex-col gap-1.5">
        <IconMeaning icon={REDO}>
          <Sentence text="<b>Redo</b> brings back a press after Undo." values={{ b }} />
        </IconMeaning>
        <IconMeaning icon={MARKS}>
          <Sentence
            text="<b>Marks</b> puts a small dot on each light that you have pressed. It is not help."
            values={{ b }}
          />
        </IconMeaning>
        <IconMeaning icon={CLOSE}>
          <Sentence text="<b>Abort</b> stops this game and goes home." values={{ b }} />
        </IconMeaning>
      </ul>
      <p>
        <Sentence
          text="After a win, <b>Go for par</b> shows your presses as dots, so that you can look for a shorter way. Pick the pattern with the fewest dots. It is not help."
          values={{ b }}
        />
      </p>
      <StreakRule />
      <p>
        <Sentence
          text="Are you stuck? <link>Five short lessons</link> teach you to win any 5×5 puzzle."
          values={{
            link: (part) => (
              <Link to={PAGES.learn} className="text-link">
                {part}
              </Link>
            ),
          }}
        />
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
