'use client';

import { useMachine } from '@xstate/react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import * as v from 'valibot';
import { KEYS, LiveBoard } from '@/app/(switches)/_board/board';
import { QuietPatterns } from '@/app/(switches)/_board/patterns';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { playSignal } from '@/app/(switches)/_board/sounds';
import { LinkProblem } from '@/components/alert';
import { Button, ButtonLink, Tool } from '@/components/button';
import { ControlRow, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange, useKeys, useStore } from '@/components/hooks';
import { CHECK, FLAG, FORWARD, HINT, Icon, RESTART, UNDO } from '@/components/icons';
import { Shell } from '@/components/shell/shell';
import { useSignals } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import { accept, type Parsed } from '@/lib/shared/parsed';
import { parseQuery, parseWhole } from '@/lib/shared/query';
import { PAGES } from '@/lib/shared/routes';
import type { Attempt } from '@/lib/shared/save';
import { switches } from '@/lib/switches/definition';
import { canUndo } from '@/lib/switches/game';
import { type Advice, LESSONS } from '@/lib/switches/lessons';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import { affectedCells, filledBoard, PLAIN, pressAll } from '@/lib/switches/rules';
import { type SwitchesEvent, switchesMachine } from '@/machines/switches';
import { BottomRowTable } from './table';

const PATTERNS = fewQuietPatterns(PLAIN) ?? [];

/** Remembers whether each lesson has been passed. */
const passedPreferences = LESSONS.map(({ id }) => preference(`lesson-${id}`, v.boolean(), false));

/** A lesson is never saved or recorded, so nothing about its attempt matters. */
const lessonAttempt = (): Attempt => ({ id: 'lesson', startedOn: today(), helped: false });

interface LessonState {
  index: number;
  /** The quiet pattern that the player has chosen, in the lesson that offers them. */
  pattern: number[];
  /** What is wrong with the link. It is shown over the first lesson until the player does anything. */
  problem?: string;
}

interface RunningLesson extends LessonState {
  state: 'playing' | 'won' | undefined;
  moves: readonly number[];
  /** Whether there is a press or a Restart to take back. */
  undoable: boolean;
  advice: Advice;
  open: (index: number) => void;
  choosePattern: (pattern: number[]) => void;
  send: (event: SwitchesEvent) => void;
}

/** The number of the lesson that the address names. Without one, it is the first that has not been passed. */
function linkedLesson(): Parsed<number> {
  const query = parseQuery(location.search, ['lesson']);
  if (!query.ok) return query;
  if (query.value.lesson !== undefined) return parseWhole('lesson', query.value.lesson, 1, LESSONS.length);
  const firstUnpassed = passedPreferences.findIndex((lesson) => !lesson.get());
  return accept(firstUnpassed === -1 ? 1 : firstUnpassed + 1);
}

/** Runs a lesson on the same machine as a game. It does not use `useGame`, so a lesson leaves no save and no result. */
function useLesson(): RunningLesson {
  const [snapshot, send, actor] = useMachine(switchesMachine);
  const [lessonState, setLessonState] = useState<LessonState>({ index: 0, pattern: [] });
  const { game } = snapshot.context;
  const moves = game?.moves ?? [];
  const { start, advise } = LESSONS[lessonState.index];
  const advice = advise(start, moves, lessonState.pattern);

  const open = (index: number, problem?: string): void => {
    send({ type: 'START', game: switches.begin({ start: LESSONS[index].start }, lessonAttempt()) });
    setLessonState({ index, pattern: index === lessonState.index ? lessonState.pattern : [], problem });
    showInAddressBar(`lesson=${index + 1}`);
  };
  const openLinkedLesson = useEffectEvent(() => {
    const linked = linkedLesson();
    if (linked.ok) open(linked.value - 1);
    else open(0, linked.error);
  });

  useSignals(actor, playSignal);
  useEffect(() => {
    const timer = setTimeout(() => openLinkedLesson());
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (advice.passed) passedPreferences[lessonState.index].set(true);
  }, [advice.passed, lessonState.index]);

  return {
    ...lessonState,
    state: game && (snapshot.matches('won') ? 'won' : 'playing'),
    moves,
    undoable: !!game && canUndo(game),
    advice,
    open,
    choosePattern: (pattern) => setLessonState({ ...lessonState, pattern }),
    send(event) {
      if (lessonState.problem) setLessonState({ ...lessonState, problem: undefined });
      send(event);
    },
  };
}

export function Learn(): ReactElement {
  const { state, index, moves, undoable, advice, pattern, problem, open, choosePattern, send } = useLesson();
  // A hint is remembered as the list of moves at which it was asked for. The next move replaces that list, and so ends
  // it.
  const [movesAtHint, setMovesAtHint] = useState<readonly number[]>();
  const { title, start, aid } = LESSONS[index];
  const showsDots = !advice.unaided || movesAtHint === moves;
  const undo = (): void => send({ type: 'UNDO' });
  const hint = (): void => setMovesAtHint(moves);
  const restart = (): void => send({ type: 'RESTART', attempt: lessonAttempt() });
  useKeys(KEYS, { undo, hint, restart });
  useFocusAfterChange(problem, '[data-cell]');

  const status = (
    <>
      <div className="flex items-center justify-between gap-1">
        <h1 className="text-lg/5 font-bold text-accent roomy:text-2xl/7">{state ? title : 'Learn'}</h1>
        <nav aria-label="Lessons" className="flex gap-1">
          {LESSONS.map(({ id }, other) => (
            <LessonTab
              key={id}
              index={other}
              current={state && other === index}
              onOpen={state && (() => open(other))}
            />
          ))}
        </nav>
      </div>
      <p role="status" className="flex h-16 items-center text-[0.9375rem]/5 roomy:h-24 roomy:text-lg/6">
        {state && <span key={advice.text}>{advice.text}</span>}
      </p>
    </>
  );
  const controls = (
    <>
      {aid === 'table' && <BottomRowTable current={advice.bottomRow} />}
      {aid === 'patterns' && (
        <div className="flex">
          <QuietPatterns shape={PLAIN} patterns={PATTERNS} chosen={pattern} onChoose={choosePattern} />
        </div>
      )}
      <ControlRow disabled={!state}>
        <Tool name="Undo" repeats icon={UNDO} unavailable={!undoable || state === 'won'} onClick={undo} />
        <Tool name="Hint" icon={HINT} unavailable={showsDots} onClick={hint} />
        <Tool name="Restart" icon={RESTART} primary={state === 'won' && !advice.passed} onClick={restart} />
        {index + 1 < LESSONS.length ? (
          <Tool name="Next lesson" icon={FORWARD} primary={advice.passed} onClick={() => open(index + 1)} />
        ) : (
          <ButtonLink look="tool" icon={FLAG} primary={advice.passed} to={PAGES.levels}>
            Play levels
          </ButtonLink>
        )}
      </ControlRow>
    </>
  );

  return (
    <Shell state={state} activity={state === 'playing' ? 'playing' : 'between'}>
      <GameLayout spread key={String(!state)} status={status} controls={controls}>
        {state ? (
          <LiveBoard
            data={{
              board: pressAll(start, moves),
              ...(state === 'won' ? { mode: state } : { affectedCells }),
              dots: showsDots ? advice.cells : [],
              onPress: (cell) => send({ type: 'PRESS', cell }),
            }}
          />
        ) : (
          <StillBoard board={filledBoard(PLAIN, 0)} />
        )}
        {problem && (
          <LinkProblem problem={problem}>
            <Button primary onClick={() => open(0)}>
              Start at lesson 1
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
    </Shell>
  );
}

type LessonTabProps = { index: number; current?: boolean; onOpen?: () => void };

function LessonTab({ index, current, onOpen }: LessonTabProps): ReactElement {
  const done = useStore(passedPreferences[index]);
  return (
    <Button
      primary={current}
      aria-current={current && 'step'}
      aria-label={`Lesson ${index + 1}: ${LESSONS[index].title}${done ? ', done' : ''}`}
      className="size-8 min-h-0 rounded-full p-0 text-sm roomy:size-9"
      disabled={!onOpen}
      onClick={onOpen}
    >
      {done ? <Icon path={CHECK} className="size-4" /> : index + 1}
    </Button>
  );
}
