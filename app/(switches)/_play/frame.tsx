import { memo, type ReactElement, type ReactNode } from 'react';
import { UNMANAGED_CONTENT } from '@/app/(switches)/_board/board';
import { Button, Link, Tool } from '@/components/button';
import { ControlRow, HelpNote, Readout, Readouts } from '@/components/game-layout';
import { CLOSE, HINT, MARKS, REDO, RESTART, UNDO } from '@/components/icons';
import { PAGES, TODAYS_PUZZLE } from '@/lib/shared/routes';
import { filledBoard, PLAIN } from '@/lib/switches/rules';

export const DARK_BOARD = filledBoard(PLAIN, 0);

export const START_LINKS = Object.entries({
  'Daily puzzle': TODAYS_PUZZLE,
  Levels: PAGES.levels,
  Learn: PAGES.learn,
}).map(([name, to]) => (
  <Link key={name} to={to} className="text-link p-2">
    {name}
  </Link>
));

/** `beckons` says whether there is a dot to tap. The prerendered page leaves that to the first-paint script. */
export function IdleStatus({ hasDot }: { hasDot?: boolean }): ReactElement {
  return (
    <Status title={<h1 className="text-4xl font-extrabold tracking-tight text-accent roomy:text-5xl">Switches</h1>}>
      <p className="mt-1 text-muted roomy:text-xl">
        Light them all.{' '}
        {hasDot !== false && (
          <b className={`text-ink ${hasDot ? '' : 'hidden in-data-[home=new]:inline'}`}>Tap the dot.</b>
        )}
      </p>
    </Status>
  );
}

export function IdleControls({ onNewGame, primary }: { onNewGame?: () => void; primary?: boolean }): ReactElement {
  return (
    <>
      <Caption>{START_LINKS}</Caption>
      <Button primary={primary} className="h-14 text-lg" disabled={!onNewGame} onClick={onNewGame}>
        New game
      </Button>
      <HelpNote />
    </>
  );
}

/** Stands for a returning player's home while it loads. */
export const HOME_PLACEHOLDER = (
  <div aria-hidden className="home pt-13 *:rounded-[1.25rem] *:bg-raised">
    <div className="h-72" />
    <div className="h-72" />
  </div>
);

type StatusProps = { name?: ReactNode; title: ReactNode; children: ReactNode };

/** The top of every screen, and the same height on each. */
export function Status({ name, title, children }: StatusProps): ReactElement {
  return (
    <div className="relative h-22 sideways:h-20 roomy:h-31">
      <div className="sealed flex flex-col items-center justify-center text-center roomy:gap-0.5">
        {name && (
          <p className="max-w-full truncate text-sm/4 font-semibold text-muted sideways:text-xs/3 roomy:text-base/6">
            {name}
          </p>
        )}
        {title}
        {children}
      </div>
    </div>
  );
}

export function Title({ as: Heading = 'h1', children }: { as?: 'h1' | 'h2'; children: ReactNode }): ReactElement {
  return (
    <Heading className="flex items-center gap-2 text-2xl/7 font-bold text-accent sideways:text-xl/6 roomy:text-4xl/11">
      {children}
    </Heading>
  );
}

/** The few lines between the board and its controls. */
export function Caption({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="flex h-14 items-center justify-center gap-2 text-center text-sm/4.5 text-muted roomy:h-17 roomy:gap-3 roomy:text-base/5.5">
      {children}
    </div>
  );
}

const ICONS = { Undo: UNDO, Redo: REDO, Marks: MARKS, Hint: HINT, Restart: RESTART, Abort: CLOSE };

export type Actions = Record<keyof typeof ICONS, () => void>;

interface ToolsProps {
  /** Without them, as in the prerendered page, every tool is disabled. */
  actions?: Actions;
  canUndo?: boolean;
  canRedo?: boolean;
  hasMarks?: boolean;
}

export const PlayingTools = memo(function PlayingTools({
  actions,
  canUndo = true,
  canRedo = true,
  hasMarks = false,
}: ToolsProps): ReactElement {
  const spent: Record<string, boolean> = { Undo: !canUndo, Redo: !canRedo };
  return (
    <ControlRow>
      {(Object.keys(ICONS) as (keyof Actions)[]).map((name) => (
        <Tool
          key={name}
          className="basis-0 px-0 max-[23.5rem]:text-xs sideways:text-xs"
          aria-pressed={name === 'Marks' ? hasMarks : undefined}
          name={name}
          icon={ICONS[name]}
          disabled={!actions}
          unavailable={spent[name]}
          onClick={actions?.[name]}
        />
      ))}
    </ControlRow>
  );
});

const PROMPT = 'Tap a switch';

type ScoreboardProps = Record<'name' | 'presses' | 'par', ReactNode> & {
  title?: ReactNode;
  /** Further readouts. */
  children?: ReactNode;
};

export function Scoreboard({
  name,
  presses,
  par,
  title = <Title>{PROMPT}</Title>,
  children,
}: ScoreboardProps): ReactElement {
  // The hooks promise a bare number, which a slot does not hold yet.
  const hook = (readout: string): string | undefined => (typeof par === 'number' ? readout : undefined);
  return (
    <Status name={name} title={title}>
      <Readouts tight className="gap-x-4">
        <Readout label="Presses" name={hook('presses')} value={presses} />
        <Readout label="Par" name={hook('par')} value={par} />
        {children}
      </Readouts>
    </Status>
  );
}

/** A place that the first-paint script fills. */
function Slot({ name }: { name: string }): ReactElement {
  return <span data-slot={name} {...UNMANAGED_CONTENT} />;
}

export const FIRST_PAINT_STATUS = (
  <Scoreboard
    name={'\u00a0'}
    title={
      <Title>
        <span className="in-data-[drawn=lit]:hidden">{PROMPT}</span>
        <span className="hidden in-data-[drawn=lit]:inline">One moment…</span>
      </Title>
    }
    presses={<Slot name="presses" />}
    par={<Slot name="par" />}
  />
);

export const FIRST_PAINT_CONTROLS = (
  <>
    <Caption />
    <PlayingTools />
    <HelpNote />
  </>
);

/** The prerendered page has both, and shows the game's once the first-paint script has drawn one. */
export function IdleOrGame({ idle, game }: { idle?: ReactNode; game?: ReactNode }): ReactElement {
  const both = idle && game;
  return (
    <>
      {idle && <div className={both ? 'contents in-data-drawn:hidden' : 'contents'}>{idle}</div>}
      {game && <div className={both ? 'hidden in-data-drawn:contents' : 'contents'}>{game}</div>}
    </>
  );
}
