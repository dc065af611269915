import type { ReactElement, ReactNode } from 'react';
import { Button, Tool } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { EYE, PLAY } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { Tip, useTip } from '@/components/tips';
import { navigateToPuzzle } from '@/lib/platform/save-handle';
import { describePosition } from '@/lib/shared/grid';
import { sum } from '@/lib/shared/lists';
import { PAGES } from '@/lib/shared/routes';
import { plural } from '@/lib/shared/words';
import type { Solution } from '@/lib/switches/analysis';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { describeShape } from '@/lib/switches/describe';
import { asPuzzle, formatDrawingLink, type Goal } from '@/lib/switches/drawing';
import { whyUnplayable } from '@/lib/switches/playable';
import type { Board } from '@/lib/switches/rules';
import { challengeText } from '@/lib/switches/share';
import { isSolvable } from '@/lib/switches/solver';
import { type Answer, pressesLeft } from './answer';

interface VerdictProps {
  answer: Answer;
  /** False while the answer is still that of the previous drawing, because the solver has not caught up. */
  isAnswerCurrent: boolean;
  /** The presses that have been ticked off. It is undefined while the solution is hidden. */
  ticks?: readonly number[];
  showsProof: boolean;
  /** Called with true to show the solution, or the proof that there is none, and with false to hide it. */
  onShowAnswer: (shows: boolean) => void;
  onRepair: (steps: number[]) => void;
}

export function Verdict(props: VerdictProps): ReactElement {
  const { solution } = props.answer;
  return (
    <div
      data-verdict
      aria-busy={!props.isAnswerCurrent}
      className="card relative grid gap-1.5 p-2 [grid-area:verdict] roomy:gap-2 roomy:p-3"
    >
      {solution ? <Solvable {...props} solution={solution} /> : <Unsolvable {...props} />}
    </div>
  );
}

function Explanation({ title, children }: { title: ReactNode; children: ReactNode }): ReactElement {
  return (
    <p role="status" className="min-h-14 px-1 text-sm/4.5 text-muted roomy:min-h-19 roomy:text-base/5.5">
      <b className="mr-1 text-lg/5 roomy:mb-0.5 roomy:block roomy:text-xl/7">{title}</b> {children}
    </p>
  );
}

const describePositions = (board: Board, cells: readonly number[]): string =>
  cells.map((cell) => describePosition(board, cell)).join('; ');

/** In a sentence, each of these comes after "every light" or "all". */
const GOAL_LABELS: Record<Goal, string> = { on: 'on', off: 'off' };

const TOOL_CLASSES = 'h-11 flex-row gap-1.5 text-sm';

function Solvable({
  answer,
  solution,
  isAnswerCurrent,
  ticks,
  onShowAnswer,
}: VerdictProps & { solution: Solution }): ReactElement {
  const { drawing, puzzle } = answer;
  const { goal } = drawing;
  const { length } = solution.presses;
  const presses = plural(length, 'press', 'presses');
  const left = ticks && pressesLeft(answer, ticks);
  const unplayable = whyUnplayable(puzzle);
  const caveat = solution.isShortest ? '' : 'This may not be the shortest solution.';

  const occasion = { id: formatBoardQuery(puzzle), hasBegun: ticks !== undefined && !unplayable };
  const explainsHelp = useTip('editor-help', occasion);
  const explainsGoal = useTip('editor-goal', occasion, goal === 'off');

  function explain(): string {
    const goalLabel = GOAL_LABELS[goal];
    if (length === 0)
      return `Every light is ${goalLabel} already. Press lights to draw your puzzle, or paste it below.`;
    if (!left) {
      if (caveat) return `${presses} can turn every light ${goalLabel}. ${caveat}`;
      return `That is the fewest presses that turn every light ${goalLabel}.`;
    }
    if (left.length === 0) return `You did it! Every light is ${goalLabel}.`;
    const how =
      puzzle.states === 3 ? 'Press each dot once. Where you see a 2, press twice.' : 'Press each dot, in any order.';
    return `${how} That turns every light ${goalLabel}. You\u00a0need ${left.length}\u00a0more. ${caveat}`;
  }

  function note(): string {
    if (unplayable) return `You cannot play it here, because it has ${unplayable}.`;
    const tips = [
      explainsHelp && 'If you look at the solution, you get no stars for it today.',
      explainsGoal && 'In Play, the same presses turn every light on.',
    ];
    return tips.filter(Boolean).join(' ');
  }

  const par = (
    <>
      Par <span data-readout={isAnswerCurrent ? 'par' : undefined}>{length}</span>
    </>
  );
  const shared = unplayable
    ? {
        text: `Switches · ${describeShape(puzzle)}\nEvery light ${GOAL_LABELS[goal]} in ${presses}.`,
        path: PAGES.editor,
        query: formatDrawingLink(drawing),
      }
    : { text: challengeText({ start: puzzle }, length), path: '/', query: formatBoardQuery(puzzle) };
  return (
    <>
      <Explanation title={<span className="text-accent">{solution.isShortest ? par : 'Solvable'}</span>}>
        {explain()}
        {left?.length ? (
          <span className="sr-only"> Press {describePositions(puzzle, ticks?.length ? left.slice(0, 1) : left)}.</span>
        ) : null}
      </Explanation>
      <ControlRow>
        <Tool
          name={ticks ? 'Hide solution' : 'Show solution'}
          data-action={ticks ? 'hide-solution' : 'show-solution'}
          primary
          icon={EYE}
          className={TOOL_CLASSES}
          unavailable={length === 0 && !ticks}
          onClick={() => onShowAnswer(!ticks)}
        />
        <Tool
          name="Play"
          icon={PLAY}
          className={TOOL_CLASSES}
          disabled={length === 0 || unplayable !== undefined}
          onClick={() => navigateToPuzzle(switches, { start: puzzle })}
        />
        <ShareButton look="tool" className={TOOL_CLASSES} disabled={length === 0} {...shared} />
      </ControlRow>
      <Tip>{note() || undefined}</Tip>
    </>
  );
}

/** Explains the proof as a count that the player can check on the board. */
function explainProof({ drawing: { board, goal }, proof = [] }: Answer): string {
  const now = sum(proof.map((cell) => board.lights[cell]));
  const wanted = goal === 'on' ? proof.length * (board.states - 1) : 0;
  if (board.states === 2) {
    const parity = (count: number): string => (count % 2 === 0 ? 'even' : 'odd');
    return `Count the lit diamonds: ${now}, an ${parity(now)} number. A press changes them in pairs, so it stays ${parity(now)}. But all ${GOAL_LABELS[goal]} needs ${wanted}.`;
  }
  return `Add up the diamonds: half lit is 1 and lit is 2. Count a diamond with a 2 on it twice. They make ${now}. A press changes that only in threes, but all ${GOAL_LABELS[goal]} needs ${wanted}.`;
}

function Unsolvable({ answer, isAnswerCurrent, showsProof, onShowAnswer, onRepair }: VerdictProps): ReactElement {
  const { drawing, puzzle, repair } = answer;
  const changed = [...new Set(repair)];
  const otherGoal = drawing.goal === 'on' ? 'off' : 'on';
  const isSolvableForOtherGoal = isSolvable(asPuzzle({ ...drawing, goal: otherGoal }));
  const tip = isSolvableForOtherGoal && `You can turn them all ${GOAL_LABELS[otherGoal]}, though.`;
  return (
    <>
      {showsProof ? (
        <Explanation title={<span className="text-ink">Impossible</span>}>
          {explainProof(answer)} {tip}
          {repair && (
            <span className="sr-only"> To make it solvable, change {describePositions(puzzle, changed)}.</span>
          )}
        </Explanation>
      ) : (
        <Explanation title="Keep drawing">
          So far, no presses turn every light {GOAL_LABELS[drawing.goal]}.{' '}
          {tip || 'That often happens while you are still drawing.'}
        </Explanation>
      )}
      <ControlRow>
        {!showsProof && <Tool name="Show why" icon={EYE} className={TOOL_CLASSES} onClick={() => onShowAnswer(true)} />}
        {repair && (
          <Button
            look="tool"
            primary={showsProof}
            className={TOOL_CLASSES}
            onClick={() => {
              if (isAnswerCurrent) onRepair(repair);
            }}
          >
            Repair: change {plural(changed.length, showsProof ? 'outlined light' : 'light')}
          </Button>
        )}
      </ControlRow>
      <Tip>{!repair && 'This board is too big to repair. There are too many changes to try.'}</Tip>
    </>
  );
}
