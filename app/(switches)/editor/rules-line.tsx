// The editor's size, rules and goal. They fold into one line, so that the board and its verdict fit on a phone.
import type { ReactElement, ReactNode } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { ShapeFields } from '@/app/(switches)/_board/shape-fields';
import { Choices } from '@/components/fields';
import { DOWN, Icon, SLIDERS } from '@/components/icons';
import { Sentence, useTranslator } from '@/components/language';
import { joinWithDots, type Message, msg } from '@/lib/shared/messages';
import { describeShape } from '@/lib/switches/describe';
import { type Drawing, type GoalKind, goalKindOf, isPattern } from '@/lib/switches/drawing';
import type { ShapeChoice } from '@/lib/switches/layouts';
import { DRAWN_SIDES } from '@/lib/switches/rules';

const GOAL_LABELS: Record<GoalKind, Message> = {
  on: msg('all lit', { context: 'goal' }),
  off: msg('all off', { context: 'goal' }),
  same: msg('all alike', { context: 'goal' }),
  pattern: msg('a pattern', { context: 'goal' }),
};

const hidden = (part: ReactNode): ReactElement => <span className="sr-only">{part}</span>;
const shown = (part: ReactNode): ReactElement => <span className="inline-block first-letter:uppercase">{part}</span>;

const GOAL_OPTIONS = Object.entries(GOAL_LABELS).map(([value, goal]) => ({
  value: value as GoalKind,
  // Translators: Only a screen reader says the hidden part. {goal} is a label such as "all lit", so a colon will do.
  label: <Sentence text="<hidden>Goal is </hidden><shown>{goal}</shown>" values={{ goal, hidden, shown }} />,
}));

/** A wide screen has room beside the board, so the rules start out open there. */
function openIfWide(details: HTMLDetailsElement | null): void {
  if (details && matchMedia('(min-width: 60rem) and (min-height: 40rem)').matches) details.open = true;
}

interface RulesLineProps {
  drawing: Drawing;
  onShape: (changes: Partial<ShapeChoice>) => void;
  onGoal: (kind: GoalKind) => void;
}

export function RulesLine({ drawing: { board, goal }, onShape, onGoal }: RulesLineProps): ReactElement {
  const t = useTranslator();
  const rules = joinWithDots([describeShape(board), GOAL_LABELS[goalKindOf(goal)]]);
  return (
    <details ref={openIfWide} className="group card rounded-[0.9rem]">
      <summary className="flex min-h-10 cursor-pointer list-none items-center gap-1.5 rounded-[inherit] px-2 py-0.5 text-xs/4 font-semibold roomy:min-h-11 roomy:px-3 roomy:text-sm">
        <Icon path={SLIDERS} className="size-5 text-accent" />
        <span className="flex-1">
          {/* Translators: Only a screen reader says the hidden part. {rules} is a label such as "5×5 · all lit". */}
          <Sentence text="<hidden>Change the rules: </hidden>{rules}" values={{ rules, hidden }} />
        </span>
        {isPattern(goal) && <Thumbnail board={{ ...board, lights: goal }} className="size-8 shrink-0" />}
        <Icon path={DOWN} className="size-4 text-muted group-open:rotate-180" />
      </summary>
      <div className="grid gap-1.5 px-2 pt-1 pb-2 roomy:gap-2">
        <ShapeFields shape={board} sides={DRAWN_SIDES} onChange={onShape} />
        <Choices label={t('Goal')} options={GOAL_OPTIONS} value={goalKindOf(goal)} onChange={onGoal} />
      </div>
    </details>
  );
}

const ROW_LENGTHS = [3, 4, 5, 6, 7, 8];

/** A wired row is mostly a row of cubes, whose number is the first thing to set. So that stays outside the fold. */
export function RowLength({ drawing, onShape }: Omit<RulesLineProps, 'onGoal'>): ReactElement {
  const t = useTranslator();
  return (
    <div role="radiogroup" aria-label={t('How many lights')} className="flex flex-wrap items-center gap-1">
      <span aria-hidden className="eyebrow me-1">
        {/* Translators: A short label before a choice of 3 to 8 lights. */}
        {t('How many')}
      </span>
      {ROW_LENGTHS.map((columns) => (
        <label key={columns} className="tool choice h-10 min-w-7 basis-0 text-base">
          <input
            type="radio"
            name="row-length"
            checked={columns === drawing.board.columns}
            onChange={() => onShape({ columns })}
          />
          {columns}
        </label>
      ))}
    </div>
  );
}
