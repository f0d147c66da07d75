// The values that a model's inputs take in the periods to come.
import { partOf, yearOf } from '@shared/part-of-year'
import { nameInFile, narrowRecipe, type Input } from '@shared/recipe'
import { inScaleOrder } from '@shared/scales'
import { plannedIn, type Plan, type Plannable, type Planned } from '@shared/time-views/plan'
import { Usual } from '../engine/analyses/over-time/usual'
import { holdsWords } from '../engine/compute/table'
import { wordFinder } from '../preparation/keys'
import type { Series } from '../preparation/steps'
import { replay, type Values } from '../prediction/series'
import type { History } from './history'

/** A usual value is shown, so it is rounded to about this share of its column's width. */
const ROUNDING = 1 / 300

/** Each of some series at each of the next moments, series after series. */
export interface NextRows {
  series: number[]
  moments: number[]
  /** The same moments, on the timeline's scale. */
  times: number[]
}

export interface Driver extends Values {
  about: Plannable
  /** The calendar or the series tells it. */
  isSettled: boolean
  /** That, or all of its values are given. */
  isSure: boolean
  isPlanned: boolean
  /** By row, as the user reads it. */
  cellAt(row: number): Planned['value'] | null
  /** Its values if those that are not planned missed as they once did. `share` says from which earlier origin. */
  missed(share: number): Float64Array
}

/** The columns that say where a row stands: its moment and its series. */
export function placingColumns(history: History, { series, moments }: NextRows): Map<string, Series> {
  const { split, calendar } = history
  const placeOf = new Int32Array(calendar.timeline.series.sizes.length)
  calendar.timeline.series.keyOf.forEach((own, place) => (placeOf[own] = place))
  const places = series.flatMap((own) => moments.map(() => placeOf[own]))
  const timed = (name: string, cellOf: (moment: number) => number): Series => {
    const values = Float64Array.from(places, (_, row) => cellOf(moments[row % moments.length]))
    return { ...history.seriesOf(name, []), read: () => values }
  }
  const columns = [
    timed(split.column ?? '', (moment) => (split.subperiod ? yearOf(moment, split.opening) : moment)),
    ...(split.subperiod ? [timed(split.subperiod, partOf)] : []),
    ...(split.series ?? []).map((name) => history.seriesOf(name, places)),
  ]
  return new Map(columns.map((own) => [own.column.name, own]))
}

function usualOf(history: History, past: Series, periods: number): { usual: Usual; round(value: number): number } {
  const { timeline } = history.calendar
  const values = past.read(0)
  const [min, max] = [past.column.min ?? 0, past.column.max ?? 0]
  const areLevels =
    holdsWords(past.column) || values.every((value) => value === min || value === max || Number.isNaN(value))
  const [totals, counts] = [0, 1].map(() => new Float64Array(timeline.times.length))
  values.forEach((value, place) => {
    const cell = timeline.cells.keyOf[place]
    if (Number.isNaN(value) || (areLevels && counts[cell])) return
    totals[cell] += value
    counts[cell]++
  })
  const usual = new Usual(
    timeline,
    totals.map((total, cell) => total / counts[cell]),
    areLevels,
    periods,
  )
  const isWhole = values.every((value) => Number.isInteger(value) || Number.isNaN(value))
  const decimals = isWhole ? 0 : Math.min(100, Math.max(0, -Math.floor(Math.log10(ROUNDING * (max - min) || 1))))
  const digits = (value: number): string =>
    usual.isSure || areLevels ? value.toPrecision(12) : value.toFixed(decimals)
  return { usual, round: (value) => Number(digits(min >= 0 ? Math.max(0, value) : value)) }
}

function driverOf(history: History, input: Input, rows: NextRows, plan: Plan, lookedUp?: Series): Driver {
  const { name, unit, percent, scale } = input
  const { series, moments, times } = rows
  const { table, calendar } = history
  // A column whose levels were merged is an input under another name.
  const column =
    table.columns.find((own) => own.name === name) ?? table.columns.find((own) => nameInFile(own) === nameInFile(input))
  const past = history.seriesOf(column?.name ?? name)
  const words = holdsWords(past.column) ? [...new Set([...past.levels(), ...(lookedUp?.levels() ?? [])])] : null
  const [findWord, planned] = [wordFinder(words ?? []), plannedIn(plan)]
  const { usual, round } = usualOf(history, past, moments.length)
  const [found, foundWords] = [lookedUp?.read(0), words && lookedUp?.levels()]

  /** NaN for nothing, and for what no longer fits the column. */
  function codeOf(cell: Planned['value'] | undefined): number {
    if (typeof cell === 'string') return findWord(cell) < 0 ? NaN : findWord(cell)
    return words ? NaN : (cell ?? NaN)
  }
  const byPlan = Float64Array.from(
    series.flatMap((own) =>
      moments.map((moment) => {
        const [place, seriesName] = [{ column: name, moment }, calendar.names.at(own) ?? null]
        return codeOf(planned({ ...place, series: seriesName }) ?? planned({ ...place, series: null }))
      }),
    ),
  )
  const given = byPlan.map((code, row) =>
    Number.isNaN(code) && found ? codeOf(foundWords ? foundWords[found[row]] : found[row]) : code,
  )
  const seriesAt = (row: number): number => series[Math.floor(row / moments.length)]
  const values = given.map((code, row) =>
    Number.isNaN(code) ? round(usual.at(seriesAt(row), times[row % moments.length])) : code,
  )
  return {
    about: { name, unit, percent, levels: words && inScaleOrder(words, scale, String) },
    read: () => values,
    levels: () => words ?? [],
    isSure: usual.isSure || !given.includes(NaN),
    isSettled: usual.isSure,
    isPlanned: byPlan.some((code) => !Number.isNaN(code)),
    cellAt: (row) => (Number.isNaN(values[row]) ? null : (words?.[values[row]] ?? values[row])),
    missed: (share) =>
      values.map((value, row) =>
        Number.isNaN(given[row])
          ? usual.missed(value, seriesAt(row), share, row % moments.length, moments.length)
          : value,
      ),
  }
}

export function blankFor({ series, moments }: NextRows): Values {
  const values = new Float64Array(series.length * moments.length).fill(NaN)
  return { read: () => values, levels: () => [] }
}

/** Every input of the model but the target and those that place a row. A joined table gives what it has. */
export function driversOf(history: History, rows: NextRows, placing: Map<string, Series>, plan: Plan): Driver[] {
  const { recipe, features, comparison } = history.predictor
  const others = features.map(({ column }) => column).filter((name) => !placing.has(name))
  const facts = new Set(recipe.lookups?.flatMap((lookup) => lookup.facts.map(({ name }) => name)))
  const inputs = narrowRecipe(recipe, others).inputs.filter(
    ({ name }) => name !== comparison.target && !placing.has(name),
  )
  const keys = new Map(
    inputs.flatMap((input) =>
      facts.has(input.name) ? [] : [[input.name, driverOf(history, input, rows, plan)] as const],
    ),
  )
  const blank = blankFor(rows)
  const lookUp = (name: string): Series =>
    replay(narrowRecipe(recipe, [name]), (input) => placing.get(input.name) ?? keys.get(input.name) ?? blank, [
      blank.read(0).length,
    ])(name)
  return inputs
    .map((input) => keys.get(input.name) ?? driverOf(history, input, rows, plan, lookUp(input.name)))
    .sort((a, b) => Number(a.isSettled) - Number(b.isSettled))
}
