// The parts of the screen around the Switches board: the status above it, and the caption and the tools below it.
import { memo, type ReactElement, type ReactNode } from 'react';
import { UNMANAGED_CONTENT } from '@/app/(switches)/_board/board';
import { Button, Link, Tool } from '@/components/button';
import { ControlRow, HelpNote, Readout, Readouts } from '@/components/game-layout';
import { CLOSE, HINT, MARKS, REDO, RESTART, UNDO } from '@/components/icons';
import { PAGES, TODAYS_PUZZLES } from '@/lib/shared/routes';
import { filledBoard, PLAIN } from '@/lib/switches/rules';

export const DARK_BOARD = filledBoard(PLAIN, 0);

export const START_LINKS = [
  { label: 'Twist', to: TODAYS_PUZZLES.twist },
  { label: 'Daily puzzle', to: TODAYS_PUZZLES.classic },
  { label: 'Levels', to: PAGES.levels },
  { label: 'Learn', to: PAGES.learn },
].map(({ label, to }) => (
  <Link key={to} to={to} className="text-link px-1.5 py-2">
    {label}
  </Link>
));

/**
 * `hasDot` says whether the board has a dot to tap. The prerendered page cannot know, so there it is undefined, and the
 * styles show the words if the first-paint script finds that the player is new.
 */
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

/** Grey boxes that hold the place of a returning player's home while it loads. */
export const HOME_PLACEHOLDER = (
  <div aria-hidden className="home pt-13 *:rounded-[1.25rem] *:bg-raised">
    <div className="h-72" />
    <div className="h-72" />
  </div>
);

type StatusProps = { name?: ReactNode; title: ReactNode; children: ReactNode };

/** The area above the board. It has the same height on every screen, so that the board does not move between them. */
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

export type ToolActions = Record<'undo' | 'redo' | 'toggleMarks' | 'hint' | 'restart' | 'abort', () => void>;

interface ToolsProps {
  /** The prerendered page has no actions yet, so all of its tools are disabled. */
  actions?: ToolActions;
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
  const tool = { className: 'basis-0 px-0 max-[23.5rem]:text-xs sideways:text-xs', disabled: !actions };
  return (
    <ControlRow>
      <Tool {...tool} name="Undo" icon={UNDO} repeats unavailable={!canUndo} onClick={actions?.undo} />
      <Tool {...tool} name="Redo" icon={REDO} unavailable={!canRedo} onClick={actions?.redo} />
      <Tool {...tool} name="Marks" icon={MARKS} aria-pressed={hasMarks} onClick={actions?.toggleMarks} />
      <Tool {...tool} name="Hint" icon={HINT} onClick={actions?.hint} />
      <Tool {...tool} name="Restart" icon={RESTART} onClick={actions?.restart} />
      <Tool {...tool} name="Abort" icon={CLOSE} onClick={actions?.abort} />
    </ControlRow>
  );
});

const PROMPT = 'Tap a switch';

type ScoreboardProps = Record<'name' | 'presses' | 'par', ReactNode> & {
  title?: ReactNode;
  /** More readouts, which follow the presses and the par. */
  children?: ReactNode;
};

export function Scoreboard({
  name,
  presses,
  par,
  title = <Title>{PROMPT}</Title>,
  children,
}: ScoreboardProps): ReactElement {
  // A `data-readout` hook promises tests a bare number. The prerendered page has only empty slots, so it gets no hooks.
  const hasNumbers = typeof par === 'number';
  return (
    <Status name={name} title={title}>
      <Readouts tight className="gap-x-4">
        <Readout label="Presses" hook={hasNumbers ? 'presses' : undefined} value={presses} />
        <Readout label="Par" hook={hasNumbers ? 'par' : undefined} value={par} />
        {children}
      </Readouts>
    </Status>
  );
}

/** An empty element in the prerendered page, into which `first-paint.ts` writes a figure before React has loaded. */
function Slot({ name }: { name: string }): ReactElement {
  return <span data-slot={name} {...UNMANAGED_CONTENT} />;
}

/** The status and the controls that are prerendered for a game, and shown until the page's own code has loaded. */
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

/**
 * The prerendered page cannot know whether it will show a game, so it holds both the idle content and the game's. The
 * styles switch to the game's when `first-paint.ts` sets `data-drawn`. Once React runs, only one of the two is given.
 */
export function IdleOrGame({ idle, game }: { idle?: ReactNode; game?: ReactNode }): ReactElement {
  const both = idle && game;
  return (
    <>
      {idle && <div className={both ? 'contents in-data-drawn:hidden' : 'contents'}>{idle}</div>}
      {game && <div className={both ? 'hidden in-data-drawn:contents' : 'contents'}>{game}</div>}
    </>
  );
}
