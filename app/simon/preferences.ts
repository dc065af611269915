import * as v from 'valibot';
import { preference } from '@/lib/platform/preferences';
import { DEFAULT_LEVELS, FEWEST_LEVELS } from '@/lib/simon/game';
import { THEME_IDS } from './themes';

export const levelsSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(FEWEST_LEVELS));

export const usualLevels = preference('simon-levels', levelsSchema, DEFAULT_LEVELS);
export const usuallyStrict = preference('simon-strict', v.boolean(), false);
export const slowPace = preference('simon-slow', v.boolean(), false);
export const tagsOn = preference('simon-tags', v.boolean(), false);
export const soundTheme = preference('simon-theme', v.picklist(THEME_IDS), 'simon');
