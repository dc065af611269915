import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { LightMUpSection } from './light-m-up-section';
import { QuaduloSection } from './quadulo-section';
import { SimonSection } from './simon-section';
import { SmashiconSection } from './smashicon-section';
import { SwitchesSection } from './switches-section';
import { YourData } from './your-data';

const description = 'Every game that you have finished on this device.';

export const metadata: Metadata = { title: 'Statistics', description };

export default function StatsPage(): ReactElement {
  return (
    <Page title="Statistics" intro={description}>
      <SwitchesSection />
      <LightMUpSection />
      <QuaduloSection />
      <SimonSection />
      <SmashiconSection />
      <YourData />
    </Page>
  );
}
