import type { Correlation } from '@shared/correlation'
import { formatFixed, formatNumber } from '@shared/format'
import { withTwinsTogether } from '@shared/screening'
import { lagColumnName, summariseLags, type Lags } from '@shared/time-views/over-time'
import { t } from '@shared/wording'
import { analyse } from './analyse'
import { specOf, type AnalysisFlags } from './analysis-options'
import { orBlank, type Report } from './output'
import type { OpenedData } from './source'
import { ColumnNames } from './values'

const coefficient = (value: number): string => formatFixed(value, 3)
const probability = (value: number): string => formatNumber(value, 2)

function rowOf({ name, n, pearson, eta, ciLow, ciHigh, spearman, pValue, qValue }: Correlation): string[] {
  return [
    name,
    eta === null ? orBlank(pearson, coefficient) : t('cli.correlate.eta', { eta: coefficient(eta) }),
    ciLow === null || ciHigh === null ? '' : t('cli.range', { low: coefficient(ciLow), high: coefficient(ciHigh) }),
    orBlank(spearman, coefficient),
    orBlank(pValue, probability),
    orBlank(qValue, probability),
    formatNumber(n),
  ]
}

function lagBlocks({ columns, step }: Lags, top?: number): ReturnType<Report['text']> {
  if (!columns.length) return [t('lags.tooFew')]
  const delays = columns[0].correlations.map((_, lag) => formatNumber(lag * step.count))
  const rows = columns
    .slice(0, top)
    .map((own) => [
      lagColumnName(own),
      ...[...own.correlations, own.luck].map((r) => formatFixed(r, 2)),
      summariseLags(own, step),
    ])
  return [
    t('lags.explained'),
    [
      [
        t('lags.delay', { units: t('time.units', { unit: step.unit }) }),
        ...delays,
        t('figure.luck'),
        t('lags.strongest'),
      ],
      ...rows,
    ],
  ]
}

export async function correlate(
  source: OpenedData,
  flags: AnalysisFlags & { control?: string[]; json?: boolean; pairs?: boolean; lags?: boolean },
): Promise<Report> {
  const { target, positive, weights, features: named, exclude, known, validation } = await specOf(flags, source)
  const controls = new ColumnNames(source.dataset.columns).many(flags.control ?? [])
  const { result, seconds } = await analyse(
    'rank',
    source,
    { target, positive, weights, features: named, exclude, known, validation, spearman: true, controls },
    flags,
  )
  const { result: pair } = flags.pairs
    ? await analyse('strongestPair', source, { target, positive, weights, features: named, exclude }, flags)
    : { result: undefined }
  const { result: lags } = flags.lags
    ? await analyse(
        'lagCorrelations',
        source,
        { target, positive, weights, features: named, exclude, validation },
        flags,
      )
    : { result: undefined }
  const features = result.features.slice(0, flags.top)
  const headings = ['column', 'r', 'interval', 'spearman', 'p', 'q', 'rows'] as const
  const notices = [...result.notices, ...source.dataset.notices]
  return {
    notices: flags.json ? notices : withTwinsTogether(notices),
    json: () => ({
      rows: result.rows,
      response: result.response,
      split: result.split,
      luckLine: result.luckLine,
      twins: result.twins,
      pair,
      lags,
      sampled: result.sampled,
      seconds: { fit: seconds },
      features,
    }),
    text: () => [
      t('cli.correlate.headline', { target, count: result.features.length }),
      [
        [
          ...headings.map((heading) => t(`cli.heading.${heading}`)),
          ...(controls.length ? [t('held.partial')] : []),
          t('cli.heading.beyondLuck'),
        ],
        ...features.map((feature) => [
          ...rowOf(feature),
          ...(controls.length ? [orBlank(feature.partial, coefficient)] : []),
          t('cli.beyondLuck', { beyond: String(feature.beyondLuck) }),
        ]),
      ],
      t('cli.luck', {
        line: coefficient(result.luckLine),
        count: result.features.filter(({ beyondLuck }) => beyondLuck).length,
      }),
      result.features.some(({ n, kind }) => n < result.rows || kind === 'category') ? t('cli.luck.own') : '',
      ...(['checks', 'spearman'] as const).map((part) =>
        result.sampled[part] < result.rows ? t(`cli.sampled.${part}`, { rows: result.sampled[part] }) : '',
      ),
      pair === undefined ? '' : pair ? t('pair.found', { target, feature: pair.feature, by: pair.by }) : t('pair.none'),
      controls.length ? t('cli.partial', { controls }) : '',
      ...(lags ? lagBlocks(lags, flags.top) : []),
    ],
  }
}
