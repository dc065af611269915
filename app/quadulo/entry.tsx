import type { ReactElement } from 'react';
import { type CatalogueEntry, Figures, ThumbnailFrame } from '@/components/entry';
import { highScore, quadulo, type QuaduloResult, unhelpedScores } from '@/lib/quadulo/definition';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { columnOf, levelOf, rowOf } from '@/lib/quadulo/rules';
import { furthestPerLineage } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import picture from './picture.svg';

function Statistics({ results }: { results?: QuaduloResult[] }): ReactElement {
  const finished = results?.filter(({ unfinished }) => !unfinished);
  const scores = unhelpedScores(finished ?? []);
  const best = results && highScore(results);
  const values = {
    Games: finished?.length,
    'High score': best,
    'Top level': best && levelOf({ cleared: best }),
    Average: scores.length > 0 ? Math.round(sum(scores) / scores.length) : undefined,
    Blocks: results && sum(furthestPerLineage(results, ({ cleared }) => cleared).map(({ cleared }) => cleared)),
    Helped: finished && finished.length - scores.length,
  };
  return <Figures values={values} />;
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
