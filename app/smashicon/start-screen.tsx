import { type ReactElement, useMemo, useState } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Select } from '@/components/fields';
import { Announcer, ControlRow, GameLayout } from '@/components/game-layout';
import { CLOSE, DOWNLOAD, FLAG, PLAY } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { formatCount } from '@/lib/shared/words';
import { parseName } from '@/lib/smashicon/account';
import { type Copy, type Course, courseOfCopy } from '@/lib/smashicon/course';
import { DEFAULT_INTERVAL, INTERVALS, parseLink } from '@/lib/smashicon/definition';
import { STAR_POINTS } from '@/lib/smashicon/run';
import { readCopy } from './copies';
import { CopiesDialog } from './copies-dialog';
import picture from './picture.svg';
import { KEYS } from './run-screen';

const SPEEDS = INTERVALS.map((value) => ({ value, label: `${formatCount(value)} ms a step` }));

interface StartScreenProps {
  form: Form;
  disabled: boolean;
  loading: boolean;
  failure: string | undefined;
  onPlay: () => void;
  onPractice: () => void;
  onPlayCopy: (course: Course) => void;
  onCancel: () => void;
}

function copyNamed(text: string): Copy | undefined {
  const name = parseName(text);
  return name.ok ? readCopy(name.value) : undefined;
}

export function StartScreen(props: StartScreenProps): ReactElement {
  const { form, disabled, loading, failure, onPlay, onPractice, onPlayCopy, onCancel } = props;
  const [listing, setListing] = useState(false);
  const problem = form.problem ?? failure;
  // Read again once the list has closed, because the copy may have been forgotten there.
  const copy = useMemo(() => (failure && !listing ? copyNamed(form.name) : undefined), [failure, listing, form.name]);
  useKeys(KEYS, loading ? { Cancel: onCancel } : { Play: onPlay });

  const controls = (
    <form
      className="smashicon-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!loading) onPlay();
      }}
    >
      <label className="flex items-center justify-between font-medium whitespace-nowrap">
        GitHub name
        <input
          className="field"
          placeholder="@name or link"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          disabled={disabled}
          readOnly={loading}
          value={form.name}
          onChange={(event) => form.change({ name: event.target.value })}
        />
      </label>
      <Select
        label="Speed"
        options={SPEEDS}
        disabled={disabled || loading}
        value={form.interval}
        onChange={(interval) => form.change({ interval })}
      />
      <p className="flex h-8 items-center justify-center text-center text-xs text-balance text-muted roomy:text-sm/4">
        {loading
          ? 'Fetching the account and its followers from GitHub…'
          : 'Play fetches this account and its followers from GitHub’s API. Nothing is fetched before that.'}
      </p>
      <ControlRow>
        <Button
          primary
          data-autofocus
          type="submit"
          look="tool"
          icon={PLAY}
          className="flex-2"
          disabled={disabled}
          spent={loading}
        >
          Play
        </Button>
        <Button look="tool" icon={FLAG} className="flex-1" disabled={disabled || loading} onClick={onPractice}>
          Practice
        </Button>
        <Button
          look="tool"
          icon={loading ? CLOSE : DOWNLOAD}
          className="flex-1"
          disabled={disabled}
          onClick={loading ? onCancel : () => setListing(true)}
        >
          {loading ? 'Cancel' : 'Saved'}
        </Button>
      </ControlRow>
    </form>
  );

  return (
    <GameLayout
      status={
        <p className="text-center text-lg font-bold text-accent roomy:text-2xl/9">Smash through your followers</p>
      }
      controls={controls}
    >
      <Preview dimmed={loading || problem !== undefined} />
      {problem && (
        <LinkProblem problem={problem}>
          {copy && <Button onClick={() => onPlayCopy(courseOfCopy(copy))}>Use the saved copy</Button>}
        </LinkProblem>
      )}
      {listing && <CopiesDialog onPlay={onPlayCopy} onClose={() => setListing(false)} />}
      <Announcer text={loading ? 'Fetching from GitHub.' : ''} />
    </GameLayout>
  );
}

/** A picture of a run, with the rules in one line. */
function Preview({ dimmed }: { dimmed: boolean }): ReactElement {
  return (
    <figure className="smashicon-preview">
      <img src={picture.src} alt="" className={dimmed ? 'opacity-30' : undefined} />
      <figcaption>
        <span>
          <b className="text-(--on-dark)">Blocks</b> score 1
        </span>
        <span>
          <b className="text-(--night-gold)">Stars</b> score {STAR_POINTS}
        </span>
      </figcaption>
    </figure>
  );
}

interface Fields {
  /** As it was typed. */
  name: string;
  interval: number;
  /** What is wrong with the link or the name. */
  problem?: string;
}

export interface Form extends Fields {
  change: (fields: Partial<Fields>) => void;
  /** Goes on to play only if the name could be one. */
  submit: (play: (name: string, interval: number) => void) => void;
}

const BLANK: Fields = { name: '', interval: DEFAULT_INTERVAL };

function fieldsOfLink(): Fields {
  const link = parseLink(location.search);
  return link.ok ? { name: link.value.user ?? '', interval: link.value.interval } : { ...BLANK, problem: link.error };
}

/** The form's contents, which start as the link's and outlast every run and failure. */
export function useForm(ready: boolean): Form {
  const [filled, setFilled] = useState<Fields>();
  if (ready && !filled) setFilled(fieldsOfLink());
  const fields = filled ?? BLANK;
  const change = (changes: Partial<Fields>): void => setFilled({ ...fields, problem: undefined, ...changes });
  return {
    ...fields,
    change,
    submit(play) {
      const name = parseName(fields.name);
      change(name.ok ? {} : { problem: name.error });
      if (name.ok) play(name.value, fields.interval);
    },
  };
}
