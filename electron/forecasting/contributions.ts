// Splits a model's answers on its own rows into what each column adds.
import { BLANK_LEVEL } from '@shared/level'
import type { ReportShare } from '@shared/progress'
import { datingColumns } from '@shared/split'
import type { Contribution, Contributions } from '@shared/time-views/contributions'
import { range, sum } from '../engine/compute/arrays'
import type { Encoded } from '../engine/models/responder'
import type { Feature } from '../engine/terms/features'
import { withHistory, type History, type RunOnTable } from './history'

/** Three years of weeks, as bars. */
const MOST_PERIODS = 160
const MOST_COLUMNS = 5
/** Past this many values, only the latest rows are split. */
const MOST_VALUES = 10_000_000
/** A model with no parts of its own is asked again for each of its strongest columns. */
const MOST_ASKED = 12
/** A column starts from nothing, as adverts do, if it is 0 in this share of the rows. */
const OFTEN_ZERO = 0.02

type Effect = Pick<Contribution, 'kind' | 'column' | 'from'> & { values: Float64Array }

/** A category is measured from its commonest level, which comes first. */
function referenceOf(feature: Feature, values: Float64Array): { from: Contribution['from']; value: number } {
  if (feature.levels) return { from: feature.levels[0].level ?? BLANK_LEVEL, value: 0 }
  const zeros = values.reduce((count, value) => count + Number(value === 0), 0)
  return feature.min === 0 && zeros >= OFTEN_ZERO * values.length
    ? { from: 0, value: 0 }
    : { from: undefined, value: feature.mean }
}

const less = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, row) => value - b[row])

/** On the scale on which they add up: that of η, or of its logarithm. */
function effectsOf(
  history: History,
  encoded: Encoded,
  etas: Float64Array,
  references: ReturnType<typeof referenceOf>[],
  report: ReportShare,
): { effects: Effect[]; isLogarithm: boolean } {
  const { predictor, split } = history
  const { responder } = predictor
  const placing = responder.overTime ? datingColumns(split) : (split.series ?? [])
  const drivers = range(0, encoded.length).filter((at) => !placing.includes(responder.features[at].column))
  const atReference = (some: number[]): Encoded =>
    encoded.map((values, at) => (some.includes(at) ? new Float64Array(etas.length).fill(references[at].value) : values))
  const ofColumn = (at: number, values: Float64Array): Effect => ({
    kind: 'column',
    column: responder.features[at].column,
    from: references[at].from,
    values,
  })

  if (!responder.overTime) {
    const without = (some: number[]): Float64Array => less(etas, responder.respond(atReference(some), etas.length))
    const effects = drivers
      .slice(0, MOST_ASKED)
      .map((at, done) => (report(done / MOST_ASKED), ofColumn(at, without([at]))))
    const rest = effects.reduce((left, { values }) => less(left, values), without(drivers))
    return { effects: [...effects, { kind: 'others', values: rest }], isLogarithm: false }
  }
  const { parts, isLogarithm } = responder.overTime.parts(encoded, etas.length)
  const { parts: idle } = responder.overTime.parts(atReference(drivers), etas.length)
  const effects = parts.flatMap(({ kind, column, values }, index): Effect[] => {
    const at = drivers.find((own) => responder.features[own].column === column)
    if (kind === 'column' && at !== undefined) return [ofColumn(at, less(values, idle[index].values))]
    return kind === 'season' ? [{ kind, values }] : []
  })
  return { effects, isLogarithm }
}

/** The strongest columns, after the season and before the sum of the others. */
function gathered(effects: Effect[], answers: Float64Array): Effect[] {
  const sizeOf = ({ values }: Effect): number => values.reduce((size, value) => size + Math.abs(value), 0)
  const columns = effects
    .filter(({ kind }) => kind === 'column')
    .map((effect) => ({ effect, size: sizeOf(effect) }))
    .sort((a, b) => b.size - a.size)
    .map(({ effect }) => effect)
  const summed = (kind: Effect['kind'], more: Effect[] = []): Effect => {
    const own = [...effects.filter((effect) => effect.kind === kind), ...more]
    return { kind, values: answers.map((_, row) => own.reduce((total, { values }) => total + values[row], 0)) }
  }
  const rounding = 1e-10 * sizeOf({ kind: 'base', values: answers })
  return [summed('season'), ...columns.slice(0, MOST_COLUMNS), summed('others', columns.slice(MOST_COLUMNS))].filter(
    (effect) => sizeOf(effect) > rounding,
  )
}

export function contributionsFrom(history: History, seriesName: string | null, report: ReportShare): Contributions {
  const { predictor, calendar } = history
  const { timeline, layout, names } = calendar
  const { features } = predictor.responder
  const series = seriesName !== null && names.includes(seriesName) ? names.indexOf(seriesName) : undefined
  let first = calendar.values.length
  for (let room = MOST_VALUES / features.length; first > 0 && room > 0;) room -= timeline.moments.sizes[--first]
  const places = Int32Array.from(layout.targets.keys()).filter(
    (place) =>
      timeline.moments.keyOf[place] >= first && (series === undefined || timeline.series.keyOf[place] === series),
  )
  const { encoded, etas, predictions } = predictor.answering((name) => history.seriesOf(name, places))(0, places.length)
  // From all rows, so that every series is measured from the same values.
  const references = features.map((feature) => referenceOf(feature, history.seriesOf(feature.column).read(0)))
  const { effects, isLogarithm } = effectsOf(history, encoded, etas, references, report)

  // Where parts multiply, each takes its share of the whole step from the base to the answer.
  const answers = Float64Array.from(predictions, ({ value }) => value)
  const bases = answers.map((answer, row) => {
    const whole = effects.reduce((total, { values }) => total + values[row], 0)
    const step = Math.abs(whole) < 1e-7 ? 1e-7 * (1 + (isLogarithm ? 0 : Math.abs(etas[row]))) : whole
    const slope = (answer - predictor.toTarget(isLogarithm ? etas[row] * Math.exp(-step) : etas[row] - step)) / step
    for (const { values } of effects) values[row] *= slope
    return answer - slope * whole
  })
  const parts: Effect[] = [
    { kind: 'base', values: bases },
    ...gathered(effects, answers),
    { kind: 'unexplained', values: answers.map((answer, row) => layout.targets[places[row]] - answer) },
  ]
  const stretch = calendar.stretch(MOST_PERIODS, first)
  return {
    periods: stretch.periods,
    span: {
      ...stretch.periods,
      step: calendar.step,
      starts: [first, calendar.values.length - 1].map((at) => calendar.values[at]),
    },
    names: calendar.byName(names.keys()).map((own) => names[own]),
    parts: parts.map(({ values, ...part }) => {
      const byPlace = new Float64Array(layout.targets.length)
      places.forEach((place, row) => (byPlace[place] = values[row]))
      const totals = calendar.totalsOf(byPlace)
      return { ...part, values: calendar.lineOf(stretch, totals, series), total: layout.weightUnit * sum(totals) }
    }),
  }
}

export function contributions(request: RunOnTable & { series: string | null }, report: ReportShare): Contributions {
  report(0)
  return withHistory(request, (history) => contributionsFrom(history, request.series, report))
}
