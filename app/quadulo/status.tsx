import type { ReactElement, ReactNode } from 'react';
import { Readout, Readouts } from '@/components/game-layout';
import { useTranslator } from '@/components/language';
import { bannerFor, describeMovesLeft } from '@/lib/quadulo/describe';
import { type Game, type Move, positionOf } from '@/lib/quadulo/game';
import {
  BLOCKS_PER_LEVEL,
  CYCLE,
  isNewLevel,
  isOver,
  levelOf,
  limitOf,
  type Objection,
  type Position,
} from '@/lib/quadulo/rules';
import { joinWithDots, type Message, msg } from '@/lib/shared/messages';

interface StatusProps {
  position?: Position;
  objection?: Objection;
  highScore?: number;
}

/** The counters, and the banner, whose lower edge fills as the next level comes near. */
export function Status({ position, objection, highScore }: StatusProps): ReactElement {
  const t = useTranslator();
  const progress = ((position?.cleared ?? 0) % BLOCKS_PER_LEVEL) / BLOCKS_PER_LEVEL;
  const isWarning = objection !== undefined || (position && isOver(position));
  return (
    <div className="flex flex-col gap-1.5 roomy:gap-3">
      <Readouts className="gap-x-0! *:flex-1">
        <Readout label={t('Level')} hook="level" value={position && levelOf(position)} />
        <Readout label={t('Cleared', { context: 'count of blocks' })} hook="cleared" value={position?.cleared} />
        {/* Translators: The highest number that a block can hold. */}
        <Readout label={t('Limit')} hook="limit" value={position && limitOf(position)} />
        <Readout label={t('Best')} value={highScore} />
      </Readouts>
      <div className="relative grid h-9 place-items-center overflow-hidden rounded-xl border border-line bg-card roomy:h-12">
        <p
          data-banner
          className={`text-center leading-none font-semibold roomy:text-xl ${isWarning ? 'text-danger' : ''}`}
        >
          {position && t(bannerFor(position, objection))}
        </p>
        <div
          className="absolute inset-x-0 bottom-0 h-1 origin-left bg-accent rtl:origin-right pointer-fine:transition-[scale]"
          style={{ scale: `${progress} 1` }}
        />
      </div>
    </div>
  );
}

interface CaptionProps {
  required?: number;
  /** Leaves the whole width to the words. The required number is then there only for a screen reader. */
  wordsOnly?: boolean;
  children?: ReactNode;
}

/** Shows the numbers 1 to 4 with the required one raised, and has room for two short lines beside them. */
export function Caption({ required, wordsOnly, children }: CaptionProps): ReactElement {
  const t = useTranslator();
  return (
    <div className="flex h-10 items-center gap-2 roomy:h-12 translated:h-14 translated:roomy:h-15">
      <div
        role="img"
        aria-label={required ? t('Required number: {number}', { number: required }) : t('No game yet')}
        className={wordsOnly ? 'sr-only' : 'quad-round'}
      >
        {CYCLE.map((number) => (
          <span
            key={number}
            className="quad-block"
            data-number={number}
            data-readout={number === required ? 'required' : undefined}
          >
            {number}
          </span>
        ))}
      </div>
      <div className="min-w-0 flex-1 text-end text-sm/4.5 text-muted roomy:text-base/5">{children}</div>
    </div>
  );
}

interface NoteProps {
  game: Game;
  hint?: Move;
  /** What was wrong with the link. */
  remark?: Message;
  resumed?: boolean;
  /** Whether the score has passed an earlier high score. */
  isAboveHighScore: boolean;
}

/** The two lines under the board. The first looks ahead, and the second says how the score compares with others. */
export function Note({ game, hint, remark, resumed, isAboveHighScore }: NoteProps): ReactElement {
  const t = useTranslator();
  if (remark) {
    return (
      <p role="alert" className="text-danger">
        {t(remark)}
      </p>
    );
  }
  const { beat, attempt, moves } = game;
  const scoreNotes = [
    beat !== undefined &&
      (moves.length > beat ? msg('You beat {score}', { score: beat }) : msg('{score} to beat', { score: beat })),
    attempt.helped && msg('With help'),
    isAboveHighScore && msg('New best'),
  ];
  return (
    <>
      <p className={`truncate translated:whitespace-normal ${hint ? 'font-semibold text-ink' : ''}`}>
        {resumed ? t('Resumed your game') : t(describeOutlook(game, hint))}
      </p>
      <p className="truncate font-semibold text-accent translated:whitespace-normal">{t(joinWithDots(scoreNotes))}</p>
    </>
  );
}

function describeOutlook(game: Game, hint: Move | undefined): Message {
  const position = positionOf(game);
  if (hint) return describeMovesLeft(hint);
  // Translators: The button “Review” shows why the game ended. One short line.
  if (isOver(position)) return msg('Review shows why');
  const level = levelOf(position);
  if (isNewLevel(position)) return msg('You are on level {level}!', { level });
  const count = level * BLOCKS_PER_LEVEL - position.cleared;
  // Translators: How many more blocks must be cleared to reach that level. One short line.
  return msg('{count} more to level {level}', { count, level: level + 1 });
}
