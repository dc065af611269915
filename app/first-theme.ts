// Inlined in the head of every page by scripts/site/pages.js, so that the first frame has the chosen theme.
import { showTheme } from '@/lib/platform/theme';

showTheme();
