'use client';

import { useMachine } from '@xstate/react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { KEYS, LiveBoard } from '@/app/(switches)/_board/board';
import { QuietPatterns } from '@/app/(switches)/_board/patterns';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { playSignal } from '@/app/(switches)/_board/sounds';
import { LinkProblem } from '@/components/alert';
import { Button, ButtonLink, Tool } from '@/components/button';
import { ControlRow, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange, useKeys } from '@/components/hooks';
import { CHECK, EYE, FLAG, FORWARD, HINT, Icon, LEARN, PLAY, RESTART, UNDO } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { Shell } from '@/components/shell/shell';
import { useSignals } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { readForTab } from '@/lib/platform/tab-storage';
import type { Message } from '@/lib/shared/messages';
import { accept, type Parsed } from '@/lib/shared/parsed';
import { parseQuery, parseWhole } from '@/lib/shared/query';
import { PAGES } from '@/lib/shared/routes';
import type { Attempt } from '@/lib/shared/save';
import { switches } from '@/lib/switches/definition';
import { canUndo } from '@/lib/switches/game';
import { type Advice, LESSONS } from '@/lib/switches/lessons';
import { LEVELS } from '@/lib/switches/levels';
import { LESSON_BEFORE } from '@/lib/switches/path';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import { affectedCells, filledBoard, PLAIN, pressAll } from '@/lib/switches/rules';
import { type SwitchesEvent, switchesMachine } from '@/machines/switches';
import { passedPreferences, useIsPassed } from './passed';
import { BottomRowTable } from './table';

const PATTERNS = fewQuietPatterns(PLAIN) ?? [];

/** The lessons in the order that they are taught, as places in `LESSONS`. Spotting a shape comes before the rest. */
const TEACHING_ORDER = [...LESSON_BEFORE.values()].map((lesson) => lesson - 1);

/** A lesson is never saved or recorded, so nothing about its attempt matters. */
const lessonAttempt = (): Attempt => ({ id: 'lesson', startedOn: today(), helped: false });

interface LessonState {
  index: number;
  /** The quiet pattern that the player has chosen, in the lesson that offers them. */
  pattern: number[];
  /** The level that the lesson leads on to, if it was opened as a step of the path. */
  level?: number;
  /** What is wrong with the link. It is shown over the first lesson until the player does anything. */
  problem?: Message;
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
function linkedLesson(text: string | undefined): Parsed<number> {
  if (text !== undefined) return parseWhole('lesson', text, 1, LESSONS.length);
  const firstUnpassed = passedPreferences.findIndex((lesson) => !lesson.get());
  return accept(firstUnpassed === -1 ? 1 : firstUnpassed + 1);
}

function readAddress(): Parsed<{ lesson: number; level?: number }> {
  const query = parseQuery(location.search, ['lesson', 'level']);
  if (!query.ok) return query;
  const lesson = linkedLesson(query.value.lesson);
  if (!lesson.ok) return lesson;
  if (query.value.level === undefined) return accept({ lesson: lesson.value });
  const level = parseWhole('level', query.value.level, 1, LEVELS.length);
  return level.ok ? accept({ lesson: lesson.value, level: level.value }) : level;
}

/** Runs a lesson on the same machine as a game. It does not use `useGame`, so a lesson leaves no save and no result. */
function useLesson(): RunningLesson {
  const [snapshot, send, actor] = useMachine(switchesMachine);
  const [lessonState, setLessonState] = useState<LessonState>({ index: 0, pattern: [] });
  const { game } = snapshot.context;
  const moves = game?.moves ?? [];
  const { start, advise } = LESSONS[lessonState.index];
  const advice = advise(start, moves, lessonState.pattern);

  const open = (index: number, { level, problem }: Partial<LessonState> = { level: lessonState.level }): void => {
    send({ type: 'START', game: switches.begin({ start: LESSONS[index].start }, lessonAttempt()) });
    setLessonState({ index, pattern: index === lessonState.index ? lessonState.pattern : [], level, problem });
    showInAddressBar(`lesson=${index + 1}${level ? `&level=${level}` : ''}`);
  };
  const openLinkedLesson = useEffectEvent(() => {
    const linked = readAddress();
    if (linked.ok) open(linked.value.lesson - 1, { level: linked.value.level });
    else open(0, { problem: linked.error });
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

const TOOL = { look: 'tool', className: 'basis-0 gap-0 px-0 text-center text-xs/3.5 whitespace-normal' } as const;

export function Learn(): ReactElement {
  const t = useTranslator();
  const { state, index, moves, undoable, advice, pattern, level, problem, open, choosePattern, send } = useLesson();
  // A hint is remembered as the list of moves at which it was asked for. The next move replaces that list, and so ends
  // it.
  const [movesAtHint, setMovesAtHint] = useState<readonly number[]>();
  const { title, start, aid } = LESSONS[index];
  const nextIndex = TEACHING_ORDER.at(TEACHING_ORDER.indexOf(index) + 1);
  // The prerendered page cannot know the tab's game. Without one, `/` resumes whatever was played last.
  const gameQuery = state && readForTab('game');
  const adviceText = t(advice.text);
  const showsDots = !advice.unaided || movesAtHint === moves;
  const undo = (): void => send({ type: 'UNDO' });
  const hint = (): void => setMovesAtHint(moves);
  const restart = (): void => send({ type: 'RESTART', attempt: lessonAttempt() });
  useKeys(KEYS, { undo, hint, restart });
  useFocusAfterChange(problem && 'refused', '[data-cell]');

  const status = (
    <>
      <div className="flex items-center justify-between gap-1">
        <h1 className="text-lg/5 font-bold text-accent roomy:text-xl/6">{state ? t(title) : t('Learn')}</h1>
        <nav aria-label={t('Lessons')} className="flex gap-0.5 roomy:gap-1">
          {TEACHING_ORDER.map((other) => (
            <LessonTab
              key={other}
              index={other}
              current={state && other === index}
              onOpen={state && (() => open(other))}
            />
          ))}
        </nav>
      </div>
      <p
        role="status"
        className="flex h-16 items-center text-[0.9375rem]/5 roomy:h-24 roomy:text-lg/6 translated:h-20 translated:sideways:h-16 translated:sideways:text-sm/4 translated:roomy:h-24"
      >
        {state && <span key={adviceText}>{adviceText}</span>}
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
        <Tool
          {...TOOL}
          name={t('Undo')}
          repeats
          icon={UNDO}
          unavailable={!undoable || state === 'won'}
          onClick={undo}
        />
        <Tool {...TOOL} name={t('Hint')} icon={HINT} unavailable={showsDots} onClick={hint} />
        <Tool
          {...TOOL}
          name={t('Restart')}
          icon={RESTART}
          primary={state === 'won' && !advice.passed}
          onClick={restart}
        />
        {nextIndex === undefined ? (
          <ButtonLink {...TOOL} quiet icon={FLAG} primary={advice.passed && !level} to={PAGES.levels}>
            {t('Play levels')}
          </ButtonLink>
        ) : (
          <Tool
            {...TOOL}
            quiet
            name={t('Next lesson')}
            icon={LEARN}
            primary={advice.passed && !level}
            onClick={() => open(nextIndex)}
          />
        )}
        {level ? (
          <ButtonLink
            {...TOOL}
            className={`${TOOL.className} rtl:[&>svg]:-scale-x-100`}
            quiet
            icon={FORWARD}
            primary={advice.passed}
            to={`/?level=${level}`}
          >
            {t('Next level')}
          </ButtonLink>
        ) : (
          <ButtonLink {...TOOL} quiet icon={PLAY} to={gameQuery ? `/?${gameQuery}` : '/'}>
            {t('Back to game')}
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
              {t('Start at lesson 1')}
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
    </Shell>
  );
}

type LessonTabProps = { index: number; current?: boolean; onOpen?: () => void };

function LessonTab({ index, current, onOpen }: LessonTabProps): ReactElement {
  const t = useTranslator();
  const done = useIsPassed(index + 1);
  const lesson = { number: index + 1, title: LESSONS[index].title };
  // A link fixes each lesson's number, so the one that is taught first but numbered last shows an eye instead.
  const sign = index === TEACHING_ORDER[0] ? <Icon path={EYE} className="size-4" /> : index + 1;
  return (
    <Button
      primary={current}
      aria-current={current && 'step'}
      aria-label={done ? t('Lesson {number}: {title}, done', lesson) : t('Lesson {number}: {title}', lesson)}
      className="size-7.5 min-h-0 rounded-full p-0 text-sm roomy:size-9"
      disabled={!onOpen}
      onClick={onOpen}
    >
      {done ? <Icon path={CHECK} className="size-4" /> : sign}
    </Button>
  );
}
