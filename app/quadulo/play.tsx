'use client';

import type { ReactElement } from 'react';
import { Announcer } from '@/components/game-layout';
import { Shell } from '@/components/shell/shell';
import { useFocusAfterChange } from '@/components/use-focus-after-change';
import { positionOf } from '@/lib/quadulo/game';
import { bannerFor, describeLasting, describeTurn } from '@/lib/quadulo/describe';
import { SIZE } from '@/lib/quadulo/rules';
import { describePlace } from '@/lib/shared/grid';
import { GameScreen } from './game-screen';
import { Placeholder } from './placeholder';
import { Rules } from './rules';
import { type Snapshot, useQuadulo } from './use-quadulo';

export function Play(): ReactElement {
  const { snapshot, send, link } = useQuadulo();
  const { game, refused } = snapshot.context;
  const state = (['playing', 'over'] as const).find((name) => snapshot.matches(name));
  const problem = link?.kind === 'refused' ? link.error : undefined;
  useFocusAfterChange(problem, '[data-cell]');

  return (
    <Shell game="quadulo" state={state} activity={state === 'playing' ? 'playing' : 'between'} rules={<Rules />}>
      {game ? (
        <GameScreen
          game={game}
          snapshot={snapshot}
          send={send}
          remark={link?.kind === 'start' ? link.remark : undefined}
        />
      ) : (
        <Placeholder problem={problem} onStart={(next) => send({ type: 'START', game: next })} />
      )}
      <Announcer text={announce(snapshot)} turn={refused?.count} />
    </Shell>
  );
}

function announce({ context: { game, hint, refused } }: Snapshot): string {
  if (!game) return '';
  if (refused) return bannerFor(positionOf(game), refused.objection);
  if (hint) return `Hint: ${describePlace(SIZE, hint.cell)}. It lasts ${describeLasting(hint)}.`;
  return describeTurn(positionOf(game));
}
