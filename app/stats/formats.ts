import { lightMUpResults, lightMUpSave } from '@/lib/light-m-up/definition';
import { quaduloResults, quaduloSave } from '@/lib/quadulo/definition';
import type { Formats } from '@/lib/shared/backup';
import { simonResults, simonSave } from '@/lib/simon/definition';
import { smashiconResults } from '@/lib/smashicon/definition';
import { switchesResults, switchesSave } from '@/lib/switches/definition';

/** Everything that an import may hold. */
export const FORMATS: Formats = {
  results: [switchesResults, lightMUpResults, quaduloResults, simonResults, smashiconResults],
  saves: [switchesSave, lightMUpSave, quaduloSave, simonSave],
};
