'use client';

import { createElement, Fragment, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { translator } from '@/lib/platform/language';
import type { Context, Literal, Message, ValuesOf } from '@/lib/shared/messages';
import type { Translator } from '@/lib/shared/translator';

/** Gives a view its `t`, and renders the view again when the language changes. */
export const useTranslator = (): Translator =>
  useSyncExternalStore(translator.subscribe, translator.get, () => translator.initial);

type TagsOf<Source extends string> = Source extends `${string}</${infer Name}>${infer Rest}`
  ? Name | TagsOf<Rest>
  : never;

interface SentenceProps<Source extends string> {
  text: Literal<Source>;
  /** The value of each placeholder, and for each tag a function that puts its part of the sentence into an element. */
  values: ValuesOf<Source> & Record<TagsOf<Source>, (part: ReactNode) => ReactElement> & Context;
}

/** A sentence with elements in it, such as `<b>Hint</b> is help.` Each language puts the tags where it needs them. */
export function Sentence<Source extends string>({ text, values }: SentenceProps<Source>): ReactElement {
  const t = useTranslator();
  const given = Object.entries(values as object).map(([name, value]) => [
    name,
    typeof value === 'function' ? (parts: ReactNode[]) => value(withKeys(parts)) : value,
  ]);
  return <>{withKeys(t.withTags<ReactNode>(text, Object.fromEntries(given)))}</>;
}

/** The usual value for a sentence's `<b>` tag. */
export const bold = (part: ReactNode): ReactElement => <b>{part}</b>;

/** React asks for a key on each element of a list. */
const withKeys = (parts: ReactNode[]): ReactNode[] =>
  parts.map((part, key) => (typeof part === 'string' ? part : createElement(Fragment, { key }, part)));

/** Words a message for a server component, which cannot call `useTranslator`. */
export function Words({ message }: { message: Message }): ReactElement {
  const t = useTranslator();
  return <>{t(message)}</>;
}
