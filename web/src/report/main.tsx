// The page that the lab's verbs write with --out. It only draws: every statistic comes from the program.
import { render, type JSX } from 'preact';
import { CampaignReport } from './campaign';
import { CompareReport } from './compare';
import { page } from './page';
import { PlaytestReport } from './playtest';
import { SweepReport } from './sweep';
import { TuneReport } from './tune';
import { Theatre } from './watch';
import '../kit/theme.css';
import './layout.css';
import './charts.css';

function Report(): JSX.Element {
  const { report } = page;
  if (report.verb === 'compare') return <CompareReport report={report} />;
  if (report.verb === 'sweep') return <SweepReport report={report} />;
  if (report.verb === 'tune') return <TuneReport report={report} />;
  return 'campaign' in report ? <CampaignReport report={report} /> : <PlaytestReport report={report} />;
}

render(
  <Theatre>
    <Report />
  </Theatre>,
  document.body,
);
