import { type ReactElement, useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { QuietPatterns } from '@/app/(switches)/_board/patterns';
import { preference } from '@/lib/platform/preferences';
import { notifyOnce } from '@/lib/platform/store';
import { plural } from '@/lib/shared/words';
import { type Game, goForParDots, type Pencil } from '@/lib/switches/game';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import type { SwitchesController } from './use-switches';

type PencilToolsProps = { game: Game; pencil: Pencil; par: number; controller: SwitchesController };

const patternsExplained = preference('patterns-explained', v.boolean(), false);

const PATTERNS_EXPLANATION =
  'The dots are a way to win. A pattern turns them into another way. Pick the pattern with the fewest dots.';

/**
 * In Go for par, dots on the board show the presses of the player's earlier win. This counts them, and offers the quiet
 * patterns: sets of presses that change no light, so that adding one gives another solution, which may be shorter.
 */
export function PencilTools({ game, pencil, par, controller }: PencilToolsProps): ReactElement {
  const { start } = game.puzzle;
  const patterns = useMemo(() => fewQuietPatterns(start) ?? [], [start]);
  const offersPatterns = patterns.length > 1;
  useEffect(() => {
    if (!offersPatterns || patternsExplained.get()) return;
    patternsExplained.set(true);
    notifyOnce(PATTERNS_EXPLANATION);
  }, [offersPatterns]);

  const left = goForParDots(game).length;
  const total = game.moves.length + left;
  const count = <b className="block text-ink">{plural(left, 'dot')}</b>;
  if (total === par && game.moves.length > 0) return <p>{count} to go, for par.</p>;
  if (!offersPatterns) {
    return (
      <p>
        {count}
        {total === par ? 'Your presses, without the repeats.' : `They win in ${total}. Can you find a shorter way?`}
      </p>
    );
  }
  const advice = game.moves.length > 0 ? `makes ${total} in all` : 'Try a pattern';
  return (
    <>
      <p role="status" className="w-20 shrink-0 text-sm/4">
        {count} {total === par ? 'That is par!' : advice}
      </p>
      <QuietPatterns
        shape={start}
        patterns={patterns}
        chosen={pencil.pattern}
        onChoose={(pattern) => controller.send({ type: 'LAY_PATTERN', pattern })}
      />
    </>
  );
}
