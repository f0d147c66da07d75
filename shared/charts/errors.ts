import type { EChartsOption } from 'echarts'
import type { Comparison, ScoredModel } from '../comparison'
import { formatAmount } from '../format'
import { t } from '../wording'
import {
  axis,
  cloud,
  extent,
  frame,
  straightLine,
  tooltip,
  tooltipText,
  withUnit,
  type Chart,
  type Palette,
} from './parts'

type Sampled = Pick<Comparison, 'target' | 'sample'>
type Predictions = Pick<ScoredModel, 'predicted'>

function againstPrediction(
  palette: Palette,
  { target, sample }: Sampled,
  { predicted }: Predictions,
  unit: string | null,
): EChartsOption {
  const formatter = ({ dataIndex }: { dataIndex: number }): string =>
    tooltipText(
      t('errors.row', { row: sample.rows[dataIndex] + 1 }),
      t('errors.point', {
        actual: formatAmount(sample.actual[dataIndex], unit),
        predicted: formatAmount(predicted[dataIndex], unit),
      }),
    )
  return {
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: axis(palette, withUnit(t('errors.predicted', { target }), unit)),
  }
}

export function predictionChart(comparison: Sampled, model: Predictions, unit: string | null): Chart {
  const diagonal = extent(model.predicted).map((value) => [value, value])
  return (palette) => ({
    ...againstPrediction(palette, comparison, model, unit),
    yAxis: axis(palette, withUnit(t('errors.actual', { target: comparison.target }), unit)),
    series: [cloud(palette, model.predicted, comparison.sample.actual), straightLine(palette, diagonal, 'dashed')],
  })
}

export function residualChart(comparison: Sampled, model: Predictions, unit: string | null): Chart {
  const residuals = comparison.sample.actual.map((actual, index) => actual - model.predicted[index])
  const zero = extent(model.predicted).map((value) => [value, 0])
  return (palette) => ({
    ...againstPrediction(palette, comparison, model, unit),
    yAxis: axis(palette, withUnit(t('errors.residual'), unit)),
    series: [cloud(palette, model.predicted, residuals), straightLine(palette, zero, 'dashed')],
  })
}
