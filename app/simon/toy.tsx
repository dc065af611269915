import type { ReactElement } from 'react';
import { useKeys } from '@/components/use-keys';
import { type Pad, PADS } from '@/lib/simon/sequence';
import { Hub } from './hub';
import { Pads } from './pads';
import type { Simon } from './use-simon';

export function Toy({ simon, tags }: { simon: Simon; tags: boolean }): ReactElement {
  const { snapshot, phase, send } = simon;
  const press = (pad: Pad): void => send({ type: 'PRESS', pad });
  useKeys(Object.fromEntries(PADS.map((pad) => [pad, (event: KeyboardEvent) => event.repeat || press(pad)])));

  return (
    <div className="simon-toy" data-phase={phase ?? 'off'} data-mistake={snapshot.hasTag('mistake') || undefined}>
      <Pads phase={phase} lit={snapshot.context.lit} tags={tags} onPress={press} />
      <Hub simon={simon} />
    </div>
  );
}
