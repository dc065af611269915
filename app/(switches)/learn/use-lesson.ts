import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import * as v from 'valibot';
import { playSignal } from '@/app/(switches)/_board/sounds';
import { useSignals } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { newAttempt } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import { accept, type Parsed } from '@/lib/shared/parsed';
import { parseQuery, parseWhole } from '@/lib/shared/query';
import { switches } from '@/lib/switches/definition';
import { type Advice, LESSONS } from '@/lib/switches/lessons';
import { type SwitchesEvent, switchesMachine } from '@/machines/switches';

export const passed = LESSONS.map(({ id }) => preference(`lesson-${id}`, v.boolean(), false));

interface Sitting {
  index: number;
  /** The chosen quiet pattern. */
  pattern: number[];
  problem?: string;
}

interface RunningLesson extends Sitting {
  state: 'playing' | 'won' | undefined;
  moves: readonly number[];
  advice: Advice;
  open: (index: number) => void;
  choosePattern: (pattern: number[]) => void;
  send: (event: SwitchesEvent) => void;
}

function linkedLesson(): Parsed<number> {
  const query = parseQuery(location.search, ['lesson']);
  if (!query.ok) return query;
  if (query.value.lesson !== undefined) return parseWhole('lesson', query.value.lesson, 1, LESSONS.length);
  return accept(
    Math.max(
      passed.findIndex((lesson) => !lesson.get()),
      0,
    ) + 1,
  );
}

/** Lessons run on the real machine, but leave no save and no result. */
export function useLesson(): RunningLesson {
  const [snapshot, send, actor] = useMachine(switchesMachine);
  const [sitting, setSitting] = useState<Sitting>({ index: 0, pattern: [] });
  const { game } = snapshot.context;
  const moves = game?.moves ?? [];
  const { start, advise } = LESSONS[sitting.index];
  const advice = advise(start, moves, sitting.pattern);

  const open = (index: number, problem?: string): void => {
    send({ type: 'START', game: switches.begin({ start: LESSONS[index].start }, newAttempt(switches.game, 'lesson')) });
    setSitting({ index, pattern: [], problem });
    showInAddressBar(`lesson=${index + 1}`);
  };
  const arrive = useEffectEvent(() => {
    const linked = linkedLesson();
    if (linked.ok) open(linked.value - 1);
    else open(0, linked.error);
  });

  useSignals(actor, playSignal);
  useEffect(() => {
    const timer = setTimeout(() => arrive());
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (advice.passed) passed[sitting.index].set(true);
  }, [advice.passed, sitting.index]);

  return {
    ...sitting,
    problem: moves.length === 0 ? sitting.problem : undefined,
    state: game && (snapshot.matches('won') ? 'won' : 'playing'),
    moves,
    advice,
    open,
    choosePattern: (pattern) => setSitting({ ...sitting, pattern }),
    send,
  };
}
