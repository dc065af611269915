import { memo, type ReactElement, type ReactNode } from 'react';
import { LEFT_ALONE } from '@/app/(switches)/_board/board';
import { Button, Link, Tool } from '@/components/button';
import { ControlRow, HelpNote, Readout, Readouts } from '@/components/game-layout';
import { CLOSE, HINT, REDO, RESTART, UNDO } from '@/components/icons';
import { PAGES } from '@/lib/shared/routes';
import { filledBoard, PLAIN } from '@/lib/switches/rules';

export const DARK_BOARD = filledBoard(PLAIN, 0);

const WAYS_IN = { 'Daily puzzle': '/?daily=today', Levels: PAGES.levels, Learn: PAGES.learn };

export const IDLE_STATUS = (
  <Status title={<h1 className="text-4xl font-extrabold tracking-tight text-accent roomy:text-5xl">Switches</h1>}>
    <p className="text-sm text-muted roomy:text-base">Light them all: a tap flips its neighbours too.</p>
  </Status>
);

export function IdleControls({ onNewGame }: { onNewGame?: () => void }): ReactElement {
  return (
    <>
      <Caption>
        {Object.entries(WAYS_IN).map(([name, to]) => (
          <Link key={name} to={to} className="text-link p-2">
            {name}
          </Link>
        ))}
      </Caption>
      <Button primary className="h-14 text-lg" disabled={!onNewGame} onClick={onNewGame}>
        New game
      </Button>
      <HelpNote />
    </>
  );
}

/** The top of every screen: the same height on each, so that the board never moves. */
export function Status({ title, children }: { title: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="relative h-21 roomy:h-26">
      <div className="sealed flex flex-col items-center justify-center gap-1 text-center roomy:gap-2">
        {title}
        {children}
      </div>
    </div>
  );
}

export function Title({ children }: { children: ReactNode }): ReactElement {
  return <h1 className="flex items-center gap-2 text-2xl/8 font-bold text-accent roomy:text-4xl/10">{children}</h1>;
}

/** The line or two between the board and its controls. */
export function Caption({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="flex h-11 items-center justify-center gap-3 text-center text-sm/5 text-muted roomy:text-base/5">
      {children}
    </div>
  );
}

const ICONS = { Undo: UNDO, Redo: REDO, Hint: HINT, Restart: RESTART, Abort: CLOSE };

export type Actions = Record<keyof typeof ICONS, () => void>;

interface ToolsProps {
  /** Without them, as in the prerendered page, every tool is disabled. */
  actions?: Actions;
  canUndo?: boolean;
  canRedo?: boolean;
}

export const PlayingTools = memo(function PlayingTools({
  actions,
  canUndo = true,
  canRedo = true,
}: ToolsProps): ReactElement {
  const spent: Record<string, boolean> = { Undo: !canUndo, Redo: !canRedo };
  return (
    <ControlRow>
      {(Object.keys(ICONS) as (keyof Actions)[]).map((name) => (
        <Tool
          key={name}
          className="basis-0"
          name={name}
          icon={ICONS[name]}
          disabled={!actions}
          spent={spent[name]}
          onClick={actions?.[name]}
        />
      ))}
    </ControlRow>
  );
});

const PROMPT = 'Tap a switch';

type StatusProps = Record<'presses' | 'par', ReactNode> & { title?: ReactNode };

export function PlayingStatus({ presses, par, title = PROMPT }: StatusProps): ReactElement {
  // The hooks promise a bare number, which a slot does not hold yet.
  const hook = (name: string): string | undefined => (typeof par === 'number' ? name : undefined);
  return (
    <Status title={<Title>{title}</Title>}>
      <Readouts>
        <Readout label="Presses" name={hook('presses')} value={presses} />
        <Readout label="Par" name={hook('par')} value={par} />
      </Readouts>
    </Status>
  );
}

/** A place that the first-paint script fills. */
function Slot({ name }: { name: string }): ReactElement {
  return <span data-slot={name} {...LEFT_ALONE} />;
}

export const EARLY_STATUS = (
  <PlayingStatus
    title={
      <>
        <span className="in-data-[drawn=lit]:hidden">{PROMPT}</span>
        <span className="hidden in-data-[drawn=lit]:inline">One moment…</span>
      </>
    }
    presses={<Slot name="presses" />}
    par={<Slot name="par" />}
  />
);

export const EARLY_CONTROLS = (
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
