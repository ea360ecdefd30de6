// The page that the lab's verbs write with --out. It only draws: every statistic comes from the program.
import { render, type JSX } from 'preact';
import { CampaignReport } from './verbs/campaign';
import { CompareReport } from './verbs/compare';
import { page } from './page';
import { redrawForPrint } from './printing';
import { PlaytestReport } from './verbs/playtest';
import { SweepReport } from './verbs/sweep';
import { TuneReport } from './verbs/tune';
import { Replays } from './parts/watch';
import '../kit/theme.css';
import './styles/layout.css';
import './styles/charts.css';
import './styles/print.css';

function Report(): JSX.Element {
  const { report } = page;
  if (report.verb === 'compare') return <CompareReport report={report} />;
  if (report.verb === 'sweep') return <SweepReport report={report} />;
  if (report.verb === 'tune') return <TuneReport report={report} />;
  return 'campaign' in report ? <CampaignReport report={report} /> : <PlaytestReport report={report} />;
}

function draw(): void {
  render(
    <Replays>
      <Report />
    </Replays>,
    document.body,
  );
}

draw();
redrawForPrint(draw);
