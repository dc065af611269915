import type { ReactElement } from 'react';
import { Alert } from '@/components/alert';
import { Select } from '@/components/fields';
import { useStore } from '@/components/hooks';
import { GLOBE } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { chosenLanguage, describeFailedLanguage, setLanguage } from '@/lib/platform/language';
import { LANGUAGE_TAGS, LANGUAGES } from '@/lib/shared/languages';

const OPTIONS = LANGUAGE_TAGS.map((tag) => ({ value: tag, label: LANGUAGES[tag].name, lang: tag }));

/** It has an icon, so that somebody who cannot read the page can still find it. */
export function LanguageSetting(): ReactElement {
  const t = useTranslator();
  const { language, state } = useStore(chosenLanguage);
  return (
    <>
      <Select icon={GLOBE} label={t('Language')} value={language} options={OPTIONS} onChange={setLanguage} />
      {state === 'failed' && <Alert>{t(describeFailedLanguage(language))}</Alert>}
      <p className="mb-1 text-xs text-muted">
        {t('An AI model made the translations. Native speakers have not checked them.')}
      </p>
    </>
  );
}
