import type { ReactElement, ReactNode } from 'react';
import { Button, Tool } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { EYE, PLAY } from '@/components/icons';
import { Sentence, useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { Tip, useTip } from '@/components/tips';
import { navigateToPuzzle } from '@/lib/platform/save-handle';
import { joinSentences, joinWithDots, type Message, msg, verbatim } from '@/lib/shared/messages';
import { PAGES } from '@/lib/shared/routes';
import type { Solution } from '@/lib/switches/analysis';
import { type Answer, canReachGoal, pressesLeft } from '@/lib/switches/answer';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { describePositions, describeShape } from '@/lib/switches/describe';
import { explainProof, OTHER_GOAL_TIPS, wordsForGoal } from '@/lib/switches/describe-answer';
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
  prompt?: { title: Message; text: Message };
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
    ? msg('Press each light until it points like yours.')
    : msg('Press the lights until they look like yours, or paste your puzzle below.');
  // Translators: Asks the player to draw their puzzle on this board. It is not about the clipboard.
  return { title: msg('Copy your puzzle'), text: start?.advice ?? usual };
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
      {/* The title is isolated, or in Arabic its last letter could join the first letter of the text. */}
      <b className="me-1 text-lg/5 text-ink [unicode-bidi:isolate] roomy:mb-0.5 roomy:block roomy:text-xl/7">
        {title}
      </b>{' '}
      {children}
    </p>
  );
}

function Solvable(props: VerdictProps & { solution: Solution }): ReactElement {
  const t = useTranslator();
  const { answer, solution, isAnswerCurrent, ticks, prompt, onShowAnswer } = props;
  const { drawing, puzzle } = answer;
  const { goal } = drawing;
  const { length } = solution.presses;
  const left = ticks && pressesLeft(answer, ticks);
  const toPress = ticks?.length ? left?.slice(0, 1) : left;
  const unplayable = whyUnplayable(puzzle);
  const caveat = !solution.isShortest && msg('This may not be the shortest solution.');

  const occasion = { id: formatBoardQuery(puzzle), hasBegun: ticks !== undefined && !unplayable };
  const explainsHelp = useTip('editor-help', occasion);
  const explainsGoal = useTip('editor-goal', occasion, goal !== 'on');

  const words = wordsForGoal(goal);

  function explain(): Message {
    if (length === 0) return joinSentences([words.met, msg('Press lights to draw your puzzle.')]);
    if (!left) return caveat ? joinSentences([words.takes(length), caveat]) : words.isFewest;
    if (left.length === 0) return joinSentences([msg('You did it!'), words.met]);
    const hasRepeats = new Set(solution.presses).size < length;
    const how = hasRepeats
      ? msg('Press each dot once, or as often as its number says.')
      : msg('Press each dot, in any order.');
    // Translators: The number of presses that are left.
    const needed = msg('You\u00a0need {count, plural, one {{count}\u00a0more} other {{count}\u00a0more}}.', {
      count: left.length,
    });
    return joinSentences([how, words.result, needed, caveat]);
  }

  function note(): string {
    // Translators: {problem} is a label such as "21 rows of 3, but a board has…". Put it after a colon.
    if (unplayable) return t('You cannot play it here, because it has {problem}.', { problem: unplayable });
    const tips = joinSentences([
      explainsHelp && msg('If you look at the solution, you get no stars for it today.'),
      // Translators: Play is the name of a button.
      explainsGoal && msg('In Play, the same presses turn every light on.'),
    ]);
    return t(tips);
  }

  const readout = (part: ReactNode): ReactElement => (
    <span data-readout={isAnswerCurrent ? 'par' : undefined}>{part}</span>
  );
  const par = { par: length, readout };
  const verdict = solution.isShortest ? <Sentence text="Par <readout>{par}</readout>" values={par} /> : t('Solvable');
  const shared = unplayable
    ? {
        text: `${t(joinWithDots([verbatim('Switches'), describeShape(puzzle)]))}\n${t(words.takes(length))}`,
        path: PAGES.editor,
        query: formatDrawingLink(drawing),
      }
    : { text: t(challengeText({ start: puzzle }, length)), path: '/', query: formatBoardQuery(puzzle) };
  return (
    <>
      <Explanation title={prompt ? t(prompt.title) : <span className="text-accent">{verdict}</span>}>
        {t(prompt?.text ?? explain())}
        {prompt && solution.isShortest && (
          <span className="sr-only">
            {' '}
            <Sentence text="As it is, par is <readout>{par}</readout>." values={par} />
          </span>
        )}
        {toPress?.length ? (
          // Translators: {positions} is a list such as "row 1, column 2; row 3, column 1".
          <span className="sr-only"> {t('Press {positions}.', { positions: describePositions(puzzle, toPress) })}</span>
        ) : null}
      </Explanation>
      <ControlRow>
        <Tool
          name={ticks ? t('Hide solution') : t('Show solution')}
          data-action={ticks ? 'hide-solution' : 'show-solution'}
          primary={!prompt}
          icon={EYE}
          className={TOOL_CLASSES}
          unavailable={length === 0 && !ticks}
          onClick={() => onShowAnswer(!ticks)}
        />
        <Tool
          name={t('Play')}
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
  const t = useTranslator();
  const { drawing, puzzle, repair } = answer;
  const changed = [...new Set(repair)];
  const count = changed.length;
  const otherGoal = (['on', 'off'] as const).find((goal) => canReachGoal({ ...drawing, goal }));
  const reassurance = puzzle.wires
    ? msg('If you have finished, check the wires.')
    : msg('That often happens while you are still drawing.');
  const tip = otherGoal && OTHER_GOAL_TIPS[otherGoal];
  const soFar = joinSentences([wordsForGoal(drawing.goal).isOutOfReach, tip ?? reassurance]);
  return (
    <>
      {showsProof ? (
        <Explanation title={t('Impossible')}>
          {t(joinSentences([explainProof(answer), tip]))}
          {repair && (
            <span className="sr-only">
              {' '}
              {t('To make it solvable, change {positions}.', { positions: describePositions(puzzle, changed) })}
            </span>
          )}
        </Explanation>
      ) : (
        <Explanation title={prompt ? t(prompt.title) : t('Keep drawing')}>{t(prompt?.text ?? soFar)}</Explanation>
      )}
      <ControlRow>
        {!showsProof && (
          <Tool name={t('Show why')} icon={EYE} className={TOOL_CLASSES} onClick={() => onShowAnswer(true)} />
        )}
        {repair && !prompt && (
          <Button
            look="tool"
            primary={showsProof}
            className={TOOL_CLASSES}
            onClick={() => {
              if (isAnswerCurrent) onRepair(repair);
            }}
          >
            {showsProof
              ? t('Repair: change {count, plural, one {# outlined light} other {# outlined lights}}', { count })
              : t('Repair: change {count, plural, one {# light} other {# lights}}', { count })}
          </Button>
        )}
      </ControlRow>
      <Tip>{!repair && !prompt && t('This board is too big to repair. There are too many changes to try.')}</Tip>
    </>
  );
}
