import type { ReactElement, ReactNode } from 'react';
import { useResults } from '@/components/use-results';
import { levelOf, mistakesOf } from '@/lib/simon/game';
import { simonResults } from '@/lib/simon/results';
import { useBests } from './use-bests';
import type { Simon } from './use-simon';

/** The first of these tags that the machine has decides the message. */
const MESSAGES = {
  off: 'Off',
  reset: 'Reset',
  idle: 'Ready',
  won: 'You win!',
  lost: 'Game over',
  mistake: 'Wrong!',
  cleared: 'Good!',
  showing: 'Watch',
  listening: 'Your turn',
  paused: 'Paused',
};

export function Display({ simon: { snapshot, next } }: { simon: Simon }): ReactElement {
  const { game } = snapshot.context;
  const bests = useBests(useResults(simonResults), game);
  const puzzle = game?.puzzle ?? next;
  const [mood, message] = Object.entries(MESSAGES).find(([tag]) => snapshot.hasTag(tag)) ?? [];

  return (
    <div className="simon-display" data-mood={mood}>
      {/* The space fetches the arcade face before there is anything to show in it. */}
      <p className="simon-message">{puzzle ? message : '\u00a0'}</p>
      {game?.attempt.helped && <p className="simon-helped">Helped</p>}
      {puzzle && (
        <dl className="simon-figures">
          <Figure label="Level">
            <span data-readout="level">{game ? levelOf(game) : 0}</span>/{puzzle.levels}
          </Figure>
          <Figure label="Mistakes">
            <span data-readout="mistakes">{game ? mistakesOf(game) : 0}</span>
          </Figure>
          <Figure label="Best">
            {bests && <span data-readout="best">{bests[puzzle.strict ? 'strict' : 'normal'] ?? 0}</span>}
          </Figure>
        </dl>
      )}
    </div>
  );
}

function Figure({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
