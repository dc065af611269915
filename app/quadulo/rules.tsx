import type { ReactElement, ReactNode } from 'react';
import { KeyList } from '@/components/key-list';
import { bold, Sentence, useTranslator } from '@/components/language';
import { firstPositionOf } from '@/lib/quadulo/game';
import { labelsForPickOfOne } from '@/lib/quadulo/guide';
import { CYCLE } from '@/lib/quadulo/rules';
import { Block, KEYS, StillBoard } from './board';

/** The picked block's row and column are empty, so that their labels hide no number. */
const EXAMPLE = firstPositionOf([1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1]);
const EXAMPLE_PICK = 5;

export function Rules(): ReactElement {
  const t = useTranslator();
  return (
    <>
      <Step text={t('Pick a 1, a 2, a 3 and a 4. Then start again. You play until the number you need is gone.')}>
        {CYCLE.map((number) => (
          <Block key={number} number={number} />
        ))}
      </Step>
      <Step
        text={t(
          'The number you pick is added to every block in its row and column. Your block turns grey, and rests until you pick a 1 again.',
        )}
      >
        <div className="[container-type:size] grid size-32 place-items-center">
          <StillBoard
            position={EXAMPLE}
            tags={{ [EXAMPLE_PICK]: '' }}
            sums={{ ...labelsForPickOfOne(EXAMPLE_PICK), [EXAMPLE_PICK]: '' }}
          />
        </div>
      </Step>
      {/* Translators: “Taken away” means subtracted from the block's number. */}
      <Step text={t('If a block goes over the limit, the limit is taken away. Here the limit is 5.')}>
        <Block number={4} />
        <span>+3 −5</span>
        <Block number={2} />
      </Step>
      <p className="text-sm text-muted">
        {t(
          'You cannot pick a purple block. The limit goes up every 16 picks, until it is 9. Point at a block, or hold a finger on it, to see what it would do.',
        )}
      </p>
      <p className="text-sm text-muted">
        <Sentence
          text="Undo, Hint and Review are <b>help</b>. Blocks that you clear after help do not count for your best."
          values={{ b: bold }}
        />
      </p>
      <KeyList bindings={KEYS} />
    </>
  );
}

function Step({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <figure className="flex items-center gap-3">
      <div aria-hidden className="quad-picture game-board">
        {children}
      </div>
      <figcaption className="min-w-0 text-sm roomy:text-base">{text}</figcaption>
    </figure>
  );
}
