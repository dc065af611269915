import type { ReactElement } from 'react';
import { type CatalogueEntry, Figures, ThumbnailFrame } from '@/components/entry';
import { useTranslator } from '@/components/language';
import { highScore, quadulo, type QuaduloResult, unhelpedScores } from '@/lib/quadulo/definition';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { columnOf, levelOf, rowOf } from '@/lib/quadulo/rules';
import { furthestPerLineage } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import picture from './picture.svg';

function Statistics({ results }: { results: QuaduloResult[] }): ReactElement {
  const t = useTranslator();
  const finished = results.filter(({ unfinished }) => !unfinished);
  const scores = unhelpedScores(finished);
  const best = highScore(results);
  const games = furthestPerLineage(results, ({ cleared }) => cleared);
  const figures = [
    { label: t('Games', { context: 'count' }), value: finished.length },
    { label: t('Best'), value: best },
    // Translators: The highest level that the player has reached.
    { label: t('Top level'), value: best && levelOf({ cleared: best }) },
    { label: t('Average'), value: scores.length > 0 ? Math.round(sum(scores) / scores.length) : undefined },
    { label: t('Blocks'), value: sum(games.map(({ cleared }) => cleared)) },
    { label: t('Helped'), value: finished.length - scores.length },
  ];
  return <Figures figures={figures} />;
}

/** The higher a block's number, the brighter it is. */
function Thumbnail({ game }: { game: Game }): ReactElement {
  return (
    <ThumbnailFrame side={46}>
      {positionOf(game).values.map((value, cell) => (
        <rect
          key={cell}
          x={4 + columnOf(cell) * 10}
          y={4 + rowOf(cell) * 10}
          width={8}
          height={8}
          rx={2}
          opacity={0.12 + value / 5}
        />
      ))}
    </ThumbnailFrame>
  );
}

export const quaduloEntry: CatalogueEntry<Game, QuaduloResult> = {
  definition: quadulo,
  picture,
  Thumbnail,
  Statistics,
};
