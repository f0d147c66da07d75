// A model's answers for the periods that follow its table.
import { momentAfter } from '@shared/clock'
import { Fault } from '@shared/fault'
import { within } from '@shared/finish'
import type { Prediction } from '@shared/prediction'
import type { ReportShare } from '@shared/progress'
import type { Course, Forecast } from '@shared/time-views/forecast'
import { MOST_PERIODS, type Plan } from '@shared/time-views/plan'
import type { Step } from '@shared/time-views/periods'
import { range, sum } from '../engine/compute/arrays'
import { studentQuantile } from '../engine/compute/distributions'
import { feedbackOf, looksBack, outcomesOf, widenedBy } from '../prediction/feedback'
import type { Predictor } from '../prediction/predictor'
import { replay, type Values } from '../prediction/series'
import { blankFor, driversOf, placingColumns, type Driver, type NextRows } from './drivers'
import { withHistory, type History, type RunOnTable } from './history'
import { goesOn, hasOneRowEach } from './regularity'

const USUAL_PERIODS: Partial<Record<Step['unit'], number>> = { hour: 24, day: 14, week: 13, quarter: 4, year: 3 }
const OTHER_PERIODS = 6
const MOST_ROWS = 200_000
/** The past that is drawn: over a year of weeks, and several times the forecast. */
const PAST = { least: 60, times: 3, mostValues: 400_000 }
/** How many earlier origins tell how far the drivers may stray. */
const ORIGINS = { least: 8, most: 40, rows: 120_000 }

const meanOf = (values: number[]): number => sum(values) / values.length
const rootMeanSquare = (values: number[]): number => Math.sqrt(meanOf(values.map((value) => value * value)))

function nextRowsOf({ calendar, predictor, split }: History, asked: number | null): NextRows {
  const { time, target } = predictor.comparison
  if (!time) throw new Fault('no-data', 'fault.next.oldRun', { target })
  const { values, timeline, kind, step } = calendar
  const series = calendar.byName(timeline.series.sizes.keys()).filter(goesOn(calendar))
  const most = Math.max(1, Math.min(MOST_PERIODS, Math.floor(MOST_ROWS / series.length)))
  if (asked && asked > most) throw new Fault('too-large', 'fault.next.tooMany', { count: series.length, most })
  const periods =
    asked ?? Math.min(most, split.ahead ?? Math.min(time.horizon, USUAL_PERIODS[step.unit] ?? OTHER_PERIODS))
  const moments = range(1, periods + 1).map((ahead) => momentAfter(time.clock, time.last, ahead))
  return { series, moments, times: kind === 'date' ? moments : moments.map((_, at) => values.length + at) }
}

/** How much of a row's miss was left in the mean of all series, on held-out rows: their misses are not independent. */
function missOfMean({ comparison, model }: Predictor, count: number): number {
  const [actual, predicted] = [comparison.byDate?.actual, model.byDate].map((lines) => lines?.at(-1)?.[0] ?? [])
  const misses = actual.flatMap((value, at) => (value === null ? [] : value - (predicted[at] ?? value)))
  return Math.min(1, Math.max(1 / Math.sqrt(count), rootMeanSquare(misses) / model.rmse || 1))
}

/** For some series at one moment: the mean of their answers, and its range. `strays` are those answers in each trial. */
function meanAnswer(
  predictor: Predictor,
  answers: Prediction[],
  strays: number[][],
  reach: number,
): { value: number; low: number; high: number } {
  const value = meanOf(answers.map((own) => own.value))
  const share = answers.length > 1 ? missOfMean(predictor, answers.length) : 1
  const stray = reach && reach * rootMeanSquare(strays.map((own) => meanOf(own) - value))
  const endOf = (end: 'low' | 'high', side: number): number => {
    const miss = share * rootMeanSquare(answers.map((own) => (own[end] ?? own.value) - own.value))
    return within(predictor.model.bounds, value + side * Math.hypot(miss, stray))
  }
  return { value, low: endOf('low', -1), high: endOf('high', 1) }
}

export function forecastFrom(history: History, plan: Plan, report: ReportShare): Forecast {
  const { predictor, calendar } = history
  const rows = nextRowsOf(history, plan.periods)
  const [periods, count] = [rows.moments.length, rows.series.length * rows.moments.length]
  const placing = placingColumns(history, rows)
  const drivers = driversOf(history, rows, placing, plan)
  const [byName, blank] = [new Map(drivers.map((driver) => [driver.about.name, driver])), blankFor(rows)]

  const { target } = predictor.comparison
  const unknown = blank.read(0)
  const isFedBack = looksBack(predictor)

  function predicting(valuesOf: (driver: Driver) => Values): (outcomes: Float64Array) => Prediction[] {
    const given = new Map(drivers.map((driver) => [driver.about.name, valuesOf(driver)]))
    return (outcomes) => {
      given.set(target, { ...blank, read: () => outcomes })
      const seriesOf = replay(predictor.recipe, ({ name }) => placing.get(name) ?? given.get(name) ?? blank, [count])
      return predictor.over((name) => placing.get(name) ?? seriesOf(name))(0, count)
    }
  }
  const predict = predicting((driver) => driver)
  const feedback = isFedBack ? feedbackOf(unknown, predict) : undefined
  const answers = predict(feedback?.outcomes ?? unknown).map((answer, row) =>
    widenedBy(feedback?.reaches[row] ?? 0, answer, predictor),
  )

  // The model's range is for drivers that are known. The others stray here as they once did.
  const affordable = Math.floor(ORIGINS.rows / count / (isFedBack ? periods : 1))
  const mayStray = !!predictor.range && drivers.some(({ isSure }) => !isSure)
  const origins = mayStray ? Math.max(ORIGINS.least, Math.min(ORIGINS.most, affordable)) : 0
  const reach = origins && studentQuantile((1 + predictor.level) / 2, origins)
  const trials = range(0, origins).map((origin) => {
    report(origin / origins)
    const strayed = predicting((driver) => {
      const values = driver.missed((origin + 0.5) / origins)
      return { levels: driver.levels, read: () => values }
    })
    return isFedBack ? [...outcomesOf(unknown, strayed)] : strayed(unknown).map(({ value }) => value)
  })
  const strays = (row: number): boolean => trials.some((values) => values[row] !== answers[row].value)

  const shown = Math.min(Math.max(PAST.least, PAST.times * periods), Math.ceil(PAST.mostValues / rows.series.length))
  const stretch = calendar.stretch(shown, Math.max(0, calendar.values.length - shown))
  const totals = calendar.totalsOf(calendar.layout.targets)

  /** Of some of the rows' series, by their positions. */
  function courseOf(positions: number[]): Course {
    const pasts = positions.map((position) => calendar.lineOf(stretch, totals, rows.series[position]))
    const means = range(0, periods).map((step) => {
      const pick = <Value>(all: Value[]): Value[] => positions.map((position) => all[position * periods + step])
      return meanAnswer(predictor, pick(answers), trials.map(pick), reach)
    })
    return {
      past: stretch.periods.starts.map((_, at) => {
        const known = pasts.flatMap((line) => line[at] ?? [])
        return known.length ? meanOf(known) : null
      }),
      values: means.map(({ value }) => value),
      range: predictor.range && { low: means.map(({ low }) => low), high: means.map(({ high }) => high) },
      isWidened: positions.some((position) => range(position * periods, (position + 1) * periods).some(strays)),
      hasOneRowEach: hasOneRowEach(
        calendar,
        positions.map((position) => rows.series[position]),
      ),
    }
  }

  return {
    past: stretch.periods,
    next: { ...stretch.periods, starts: rows.moments },
    drivers: drivers.map(({ about }) => about),
    series: rows.series.map((series, position) => ({
      ...courseOf([position]),
      name: calendar.names.at(series) ?? null,
      inputs: drivers.map(({ cellAt }) => range(position * periods, (position + 1) * periods).map(cellAt)),
    })),
    overall: courseOf([...rows.series.keys()]),
    ended: calendar.timeline.series.sizes.length - rows.series.length,
    flags: [...new Set(answers.flatMap(({ flags }) => flags))].filter(({ column }) => byName.get(column)?.isPlanned),
  }
}

export function forecast(request: RunOnTable & { plan: Plan }, report: ReportShare): Forecast {
  report(0)
  return withHistory(request, (history) => forecastFrom(history, request.plan, report))
}
