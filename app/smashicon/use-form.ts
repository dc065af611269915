import { useState } from 'react';
import { parseName } from '@/lib/smashicon/account';
import { DEFAULT_INTERVAL, parseLink } from '@/lib/smashicon/definition';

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
