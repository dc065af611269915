'use client';

import { type ReactElement, useState } from 'react';
import { BoardView, KEYS } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { LinkProblem } from '@/components/alert';
import { Button, ButtonLink } from '@/components/button';
import { ControlRow, GameLayout } from '@/components/game-layout';
import { useStore } from '@/components/hooks';
import { CHECK, FLAG, FORWARD, HINT, Icon, RESTART, UNDO } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { Shell } from '@/components/shell/shell';
import { PAGES } from '@/lib/shared/routes';
import { LESSONS } from '@/lib/switches/lessons';
import { filledBoard, PLAIN, pressAll } from '@/lib/switches/rules';
import { BottomRowTable, QuietPatterns } from './aids';
import { passed, useLesson } from './use-lesson';

export function Learn(): ReactElement {
  const { state, index, moves, advice, pattern, problem, open, choosePattern, send } = useLesson();
  const [hintedAt, setHintedAt] = useState<readonly number[]>();
  const { title, start, aid } = LESSONS[index];
  const showsDots = !advice.unaided || hintedAt === moves;
  const undo = (): void => send({ type: 'UNDO' });
  const hint = (): void => setHintedAt(moves);
  const restart = (): void => open(index);
  useKeys(KEYS, { Undo: undo, Hint: hint, Restart: restart });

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
      {aid === 'patterns' && <QuietPatterns chosen={pattern} onChoose={choosePattern} />}
      <ControlRow>
        <Button look="tool" icon={UNDO} disabled={!state} spent={moves.length === 0 || state === 'won'} onClick={undo}>
          Undo
        </Button>
        <Button look="tool" icon={HINT} disabled={!state} spent={showsDots} onClick={hint}>
          Hint
        </Button>
        <Button
          look="tool"
          icon={RESTART}
          disabled={!state}
          primary={state === 'won' && !advice.passed}
          onClick={restart}
        >
          Restart
        </Button>
        {index + 1 < LESSONS.length ? (
          <Button look="tool" icon={FORWARD} disabled={!state} primary={advice.passed} onClick={() => open(index + 1)}>
            Next lesson
          </Button>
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
      <GameLayout key={String(!state)} status={status} controls={controls}>
        {state ? (
          <BoardView
            board={pressAll(start, moves)}
            mode={state}
            marks={showsDots ? advice.cells : []}
            onPress={(cell) => send({ type: 'PRESS', cell })}
          />
        ) : (
          <StillBoard board={filledBoard(PLAIN, 0)} />
        )}
        {problem && (
          <LinkProblem problem={problem}>
            <Button primary onClick={restart}>
              Start at lesson 1
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
    </Shell>
  );
}

function LessonTab({
  index,
  current,
  onOpen,
}: {
  index: number;
  current?: boolean;
  onOpen?: () => void;
}): ReactElement {
  const done = useStore(passed[index]);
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
