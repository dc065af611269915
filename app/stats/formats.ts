import { lightMUpResults } from '@/lib/light-m-up/results';
import { lightMUpSave } from '@/lib/light-m-up/save';
import { quaduloResults } from '@/lib/quadulo/results';
import { quaduloSave } from '@/lib/quadulo/save';
import type { Formats } from '@/lib/shared/backup';
import { simonResults } from '@/lib/simon/results';
import { simonSave } from '@/lib/simon/save';
import { smashiconResults } from '@/lib/smashicon/results';
import { switchesResults } from '@/lib/switches/results';
import { switchesSave } from '@/lib/switches/save';

/** Everything that an import may hold. */
export const FORMATS: Formats = {
  results: [switchesResults, lightMUpResults, quaduloResults, simonResults, smashiconResults],
  saves: [switchesSave, lightMUpSave, quaduloSave, simonSave],
};
