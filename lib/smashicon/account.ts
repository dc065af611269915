import * as v from 'valibot';
import { type Message, verbatim } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { tidy } from '@/lib/shared/query';
import { countSchema } from '@/lib/shared/schemas';
import { quote } from '@/lib/shared/words';

const AVATAR_ADDRESS = /^https:\/\/avatars\.githubusercontent\.com\/[\w/?=&.%-]{1,200}$/;
const PROFILE_ADDRESS = /^(?:https?:\/\/)?(?:www\.)?github\.com\/([^/?#]*).*$/;

/** The fields have the names that GitHub's API uses. An avatar that is not hosted by GitHub is treated as missing. */
export const accountSchema = v.object({
  id: countSchema,
  login: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200), v.transform(replaceLoneSurrogates)),
  avatar_url: v.fallback(v.optional(v.pipe(v.string(), v.regex(AVATAR_ADDRESS))), undefined),
});

export interface Account extends v.InferOutput<typeof accountSchema> {
  /** The made-up accounts of a practice run have this name, which is translated, and an empty login. */
  nickname?: Message;
}

export const nameOf = ({ nickname, login }: Account): Message => nickname ?? verbatim(login);

/** JSON can hold half of a surrogate pair. `encodeURIComponent` would throw on it, so it is replaced. */
function replaceLoneSurrogates(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd');
}

export const profileAddress = ({ login }: Account): string => `https://github.com/${encodeURIComponent(login)}`;

/** Asks for an avatar of 96 pixels, because without a size GitHub sends the full picture. */
export function avatarAddress({ avatar_url: address }: Account): string | undefined {
  return address && `${address}${address.includes('?') ? '&' : '?'}s=96`;
}

/**
 * Accepts `name`, `@name` or the address of a profile. The check is looser than GitHub's own rule for names, because
 * old accounts and managed accounts break that rule.
 */
export function parseName(text: string): Parsed<string> {
  if (text.length > 300) return refuse('That is too long to be a GitHub name.');
  const name = tidy(text).replace(PROFILE_ADDRESS, '$1').replace(/^@/, '');
  if (name === '') return refuse('Type a GitHub name first, or choose Practice.');
  if (/^[\w-][\w.-]{0,99}$/.test(name)) return accept(name);
  return refuse('{text} is not a GitHub name or the address of a GitHub profile.', { text: quote(text.trim()) });
}
