import type { Metadata } from 'next';
import { english } from '@/lib/shared/english';
import type { Message } from '@/lib/shared/messages';
import { pageTitleOf } from '@/lib/shared/words';

/** What search engines and link previews show. One link serves every language, so this is in English. */
export function metadataOf(title: Message | undefined, description: Message): Metadata {
  return {
    description: english(description),
    openGraph: { type: 'website', siteName: 'Switches', title: pageTitleOf(english, title) },
  };
}
