import type { Params } from '@shared/comparison'
import type { Fit } from '@shared/fit'
import { formatNumber } from '@shared/format'
import { publicName } from '@shared/responses'
import { isDependent } from '@shared/split'
import { t } from '@shared/wording'
import { analyse } from './analyse'
import { specOf, type AnalysisFlags } from './analysis-options'
import { orBlank, type Report } from './output'
import type { OpenedData } from './source'

const figure = (value: number): string => formatNumber(value, 4)

export function describeParams(params: Params): string {
  return Object.entries(params)
    .map(([name, value]) => `${name}=${typeof value === 'number' ? formatNumber(value) : value}`)
    .join(' ')
}

function coefficientTable({ coefficients }: Fit): string[][] {
  const tested = coefficients.some(({ standardError }) => standardError !== null)
  const headings = ['term', 'estimate', 'standardError', 'p', 'vif'] as const
  const rows = coefficients
    .map((row, place) => (place ? row : { ...row, name: t('figure.intercept') }))
    .filter(({ estimate }) => tested || estimate !== 0)
    .map(({ name, estimate, standardError, pValue, vif }) => [
      name,
      estimate === null ? t('cli.fit.unbounded') : figure(estimate),
      orBlank(standardError, figure),
      orBlank(pValue, (value) => formatNumber(value, 2)),
      orBlank(vif, formatNumber),
    ])
  return [headings.map((heading) => t(`cli.heading.${heading}`)), ...rows].map((row) =>
    tested ? row : row.slice(0, 2),
  )
}

export async function fit(source: OpenedData, flags: AnalysisFlags): Promise<Report> {
  const spec = await specOf(flags, source)
  const { result } = await analyse('fit', source, spec, flags)
  return {
    notices: [...result.notices, ...source.dataset.notices],
    json: () => ({ ...result, model: publicName(result.model) }),
    text() {
      const model = `${t(`model.${result.model}`)} ${describeParams(result.params)}`.trim()
      const table = coefficientTable(result)
      const zeros = result.coefficients.length - table.length + 1
      const figures = (
        ['r2', 'logLoss', 'deviance', 'adjustedR2', 'residualSd', 'fStatistic', 'aic', 'bic'] as const
      ).flatMap((name) => (typeof result[name] === 'number' ? [[t(`cli.heading.${name}`), figure(result[name])]] : []))
      const { response, rows } = result
      const positive = response.kind === 'yes-no' ? response.positive : ''
      const headline = t('cli.fit.headline', {
        model,
        target: spec.target,
        kind: response.kind.replace('-', ''),
        positive,
        rows,
      })
      if (!result.coefficients.length) return [headline, t('cli.fit.flexible')]
      return [
        headline,
        table,
        isDependent(result.split) && result.coefficients[0].standardError !== null
          ? t('cli.fit.errors', { kind: result.split.kind })
          : '',
        zeros ? t('cli.fit.zeros', { zeros }) : '',
        [[t('cli.fit.onOwnRows'), ''], ...figures],
        t('cli.fit.noScore'),
      ]
    },
  }
}
