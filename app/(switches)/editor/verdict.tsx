import type { ReactElement, ReactNode } from 'react';
import { Button, Tool } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { EYE, PLAY } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { Tip, useTip } from '@/components/tips';
import { navigateToPuzzle } from '@/lib/platform/save-handle';
import { PAGES } from '@/lib/shared/routes';
import { plural } from '@/lib/shared/words';
import type { Solution } from '@/lib/switches/analysis';
import { type Answer, canReachGoal, pressesLeft } from '@/lib/switches/answer';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { describePositions, describeShape } from '@/lib/switches/describe';
import { explainProof, wordsForGoal } from '@/lib/switches/describe-answer';
import { formatDrawingLink } from '@/lib/switches/drawing';
import { whyUnplayable } from '@/lib/switches/playable';
import { hasDials } from '@/lib/switches/rules';
import { challengeText } from '@/lib/switches/share';
import type { Step } from './use-drawing';

interface VerdictProps {
  answer: Answer;
  /** False while the answer is still that of the previous drawing, because the solver has not caught up. */
  isAnswerCurrent: boolean;
  /** The presses that have been ticked off. It is undefined while the solution is hidden. */
  ticks?: readonly number[];
  showsProof: boolean;
  /** What to do next. It takes the place of the verdict's words, while there is nothing yet to judge. */
  prompt?: { title: string; text: string };
  /** Called with true to show the solution, or the proof that there is none, and with false to hide it. */
  onShowAnswer: (shows: boolean) => void;
  onRepair: (steps: number[]) => void;
}

export const PANEL_CLASSES = 'card relative grid gap-1.5 p-2 roomy:gap-2 roomy:p-3';
export const TOOL_CLASSES = 'h-11 flex-row gap-1.5 text-sm';

/** Whether nothing has been drawn yet. A dark board that came by link or paste is somebody's puzzle, and is not blank. */
export const isBlank = ({ from, drawing }: Step): boolean =>
  from === 'start' || (from === 'hand' && drawing.board.lights.every((light) => light === 0));

export function promptFor({ drawing, start }: Step): VerdictProps['prompt'] {
  const usual = hasDials(drawing.board)
    ? 'Press each light until it points like yours.'
    : 'Press the lights until they look like yours, or paste your puzzle below.';
  return { title: 'Copy your puzzle', text: start?.advice ?? usual };
}

export function Verdict(props: VerdictProps): ReactElement {
  const { solution } = props.answer;
  return (
    <div data-verdict aria-busy={!props.isAnswerCurrent} className={PANEL_CLASSES}>
      {solution ? <Solvable {...props} solution={solution} /> : <Unsolvable {...props} />}
    </div>
  );
}

export function Explanation({ title, children }: { title: ReactNode; children: ReactNode }): ReactElement {
  return (
    <p role="status" className="min-h-14 px-1 text-sm/4.5 text-muted roomy:min-h-19 roomy:text-base/5.5">
      <b className="mr-1 text-lg/5 text-ink roomy:mb-0.5 roomy:block roomy:text-xl/7">{title}</b> {children}
    </p>
  );
}

function Solvable(props: VerdictProps & { solution: Solution }): ReactElement {
  const { answer, solution, isAnswerCurrent, ticks, prompt, onShowAnswer } = props;
  const { drawing, puzzle } = answer;
  const { goal } = drawing;
  const { length } = solution.presses;
  const presses = plural(length, 'press', 'presses');
  const left = ticks && pressesLeft(answer, ticks);
  const unplayable = whyUnplayable(puzzle);
  const caveat = solution.isShortest ? '' : 'This may not be the shortest solution.';

  const occasion = { id: formatBoardQuery(puzzle), hasBegun: ticks !== undefined && !unplayable };
  const explainsHelp = useTip('editor-help', occasion);
  const explainsGoal = useTip('editor-goal', occasion, goal !== 'on');

  const words = wordsForGoal(goal);

  function explain(): string {
    if (length === 0) return `${words.met} Press lights to draw your puzzle.`;
    if (!left)
      return caveat ? `${presses} can ${words.plural}. ${caveat}` : `That is the fewest presses that ${words.plural}.`;
    if (left.length === 0) return `You did it! ${words.met}`;
    const hasRepeats = new Set(solution.presses).size < length;
    const how = hasRepeats ? 'Press each dot once, or as often as its number says.' : 'Press each dot, in any order.';
    return `${how} That ${words.singular}. You\u00a0need ${left.length}\u00a0more. ${caveat}`;
  }

  function note(): string {
    if (unplayable) return `You cannot play it here, because it has ${unplayable}.`;
    const tips = [
      explainsHelp && 'If you look at the solution, you get no stars for it today.',
      explainsGoal && 'In Play, the same presses turn every light on.',
    ];
    return tips.filter(Boolean).join(' ');
  }

  const par = <span data-readout={isAnswerCurrent ? 'par' : undefined}>{length}</span>;
  const shared = unplayable
    ? {
        text: `Switches · ${describeShape(puzzle)}\n${presses} can ${words.plural}.`,
        path: PAGES.editor,
        query: formatDrawingLink(drawing),
      }
    : { text: challengeText({ start: puzzle }, length), path: '/', query: formatBoardQuery(puzzle) };
  return (
    <>
      <Explanation
        title={
          prompt?.title ?? <span className="text-accent">{solution.isShortest ? <>Par {par}</> : 'Solvable'}</span>
        }
      >
        {prompt?.text ?? explain()}
        {prompt && solution.isShortest && <span className="sr-only"> As it is, par is {par}.</span>}
        {left?.length ? (
          <span className="sr-only"> Press {describePositions(puzzle, ticks?.length ? left.slice(0, 1) : left)}.</span>
        ) : null}
      </Explanation>
      <ControlRow>
        <Tool
          name={ticks ? 'Hide solution' : 'Show solution'}
          data-action={ticks ? 'hide-solution' : 'show-solution'}
          primary={!prompt}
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
      <Tip>{(!prompt && note()) || undefined}</Tip>
    </>
  );
}

function Unsolvable({
  answer,
  isAnswerCurrent,
  showsProof,
  prompt,
  onShowAnswer,
  onRepair,
}: VerdictProps): ReactElement {
  const { drawing, puzzle, repair } = answer;
  const changed = [...new Set(repair)];
  const otherGoal = (['on', 'off'] as const).find((goal) => canReachGoal({ ...drawing, goal }));
  const reassurance = puzzle.wires
    ? 'If you have finished, check the wires.'
    : 'That often happens while you are still drawing.';
  const tip = otherGoal && `You can ${wordsForGoal(otherGoal).plural}, though.`;
  return (
    <>
      {showsProof ? (
        <Explanation title="Impossible">
          {explainProof(answer)} {tip}
          {repair && (
            <span className="sr-only"> To make it solvable, change {describePositions(puzzle, changed)}.</span>
          )}
        </Explanation>
      ) : (
        <Explanation title={prompt?.title ?? 'Keep drawing'}>
          {prompt?.text ?? `So far, no presses ${wordsForGoal(drawing.goal).plural}. ${tip ?? reassurance}`}
        </Explanation>
      )}
      <ControlRow>
        {!showsProof && <Tool name="Show why" icon={EYE} className={TOOL_CLASSES} onClick={() => onShowAnswer(true)} />}
        {repair && !prompt && (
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
      <Tip>{!repair && !prompt && 'This board is too big to repair. There are too many changes to try.'}</Tip>
    </>
  );
}
