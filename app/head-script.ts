// Inlined in the head of every page by scripts/site/pages.js. The first frame needs the chosen theme and language,
// and the second tap of a double tap on a link can land before any other script has loaded.
import { guardDoubleTaps } from '@/lib/platform/double-taps';
import { startLanguage } from '@/lib/platform/language-choice';
import { showTheme } from '@/lib/platform/theme';

showTheme();
startLanguage();
guardDoubleTaps();
