import { effectName, pathChart, pathLines, tuningChart, withLambdaLine } from '@shared/charts/penalty'
import { errorName, parameterChart } from '@shared/charts/tuning'
import { nearest, stopsOf } from '@shared/penalty'
import { curveAlong, parameterName } from '@shared/tuning'
import { t } from '@shared/wording'
import type { Figure } from './document'
import type { Subject } from './subject'

/** How the model's parameters were chosen, in rows. None if there was nothing to choose. */
export function tuningFigures({ result, model, unit }: Subject): Figure[][] {
  const [axis, detail] = [errorName(result.response, unit), t('method.tuning.detail')]
  const stops = model.kind === 'linear' ? stopsOf(model) : []
  if (model.kind !== 'linear' || stops.length < 2) {
    const figures = Object.keys(model.params)
      .map((parameter) => ({ parameter, points: curveAlong(model, parameter) }))
      .filter(({ points }) => points.length > 1)
      .map(({ parameter, points }) => ({
        title: parameterName(parameter),
        detail,
        chart: parameterChart(parameter, points, axis),
      }))
    return figures.length ? [figures] : []
  }
  const chosen =
    stops[
      nearest(
        stops.map(({ lambda }) => lambda),
        Number(model.params.lambda),
      )
    ]
  const path = pathChart(pathLines(result, model, stops, chosen), stops, effectName(result.response, unit))
  // The path needs the page's width for the names of its lines.
  return [
    [{ title: t('penalty.tuning'), detail, chart: withLambdaLine(tuningChart(stops, chosen, axis), chosen.lambda) }],
    [
      {
        title: t(model.name === 'ridge' ? 'path.title.ridge' : 'path.title'),
        detail: t('method.path.detail'),
        chart: withLambdaLine(path, chosen.lambda),
      },
    ],
  ]
}
