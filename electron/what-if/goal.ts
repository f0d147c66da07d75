import type { CallInput } from '@shared/calls'
import type { Comparison } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Case, Control, Prediction } from '@shared/prediction'
import type { ReportShare } from '@shared/progress'
import type { Reach } from '@shared/what-if'
import { range } from '../engine/compute/arrays'
import type { Feature } from '../engine/terms/features'
import { formOf } from '../prediction/form'
import { Predictor } from '../prediction/predictor'
import { predictCases } from './cases'
import { cheapestSetting, type Lever } from './search'

/** In standard deviations: another level, and touching a column at all, so that fewer changes win a near tie. */
const COSTS = { level: 1, column: 0.1 }
/** A level is rare below both of these. The model knows too little of it to send anyone there. */
const RARE = { rows: 5, share: 0.02 }
/** Settings to try at a time: fewer for a model of thousands of columns. */
const TRIES = { most: 5000, fewest: 500, cells: 5e6 }

/** What a control can be set to, within what the training rows showed. */
function leverOf(
  control: Control,
  now: Case[number],
  feature: Feature | undefined,
  rows: number,
): Lever & { options: Case } {
  const { levels, step, codes } = control
  if (levels) {
    const least = Math.min(RARE.rows / rows, RARE.share)
    const common = feature?.levels?.filter(({ share }) => share >= least).map(({ level }) => level) ?? levels
    const others = common.filter((level) => level !== null && level !== now)
    return { options: [now, ...others], costs: [0, ...others.map(() => COSTS.column + COSTS.level)], isOrdered: false }
  }
  const [min, max] = [control.min ?? 0, control.max ?? 0]
  const steps = range(Math.ceil(min / step), Math.floor(max / step) + 1).map((at) =>
    Number((at * step).toPrecision(15)),
  )
  const others = [...new Set([min, ...steps, max])].filter((value) => value !== now && !codes.includes(value))
  const from = typeof now === 'number' && !codes.includes(now) ? now : (control.mean ?? min)
  const sd = (feature && !feature.levels && feature.sd) || (max - min) / 4 || 1
  const costs = others.map((value) => COSTS.column + Math.abs(value - from) / sd)
  return { options: [now, ...others], costs: [0, ...costs], isOrdered: true }
}

export function reachGoal(request: CallInput<'whatIf.reach'> & { comparison: Comparison }, report: ReportShare): Reach {
  const { values, goal } = request
  const predictor = new Predictor(request.comparison, request.model, request.level)
  const { controls } = formOf(predictor)
  const columns = controls.map(({ name }) => name)
  const levers = [...new Set(goal.levers)].map((column) => {
    const place = columns.indexOf(column)
    if (place < 0) throw new Fault('unknown-column', 'fault.notAnInput', { column, columns })
    const feature = predictor.features.find((one) => one.column === column)
    return { column, place, ...leverOf(controls[place], values[place] ?? null, feature, request.comparison.rows) }
  })
  const leverAt = new Map(levers.map(({ place }, lever) => [place, lever]))
  const predict = (settings: number[][]): Prediction[] =>
    predictCases(predictor, settings.length, (place) => {
      const lever = leverAt.get(place)
      return lever === undefined ? [values[place]] : settings.map((setting) => levers[lever].options[setting[lever]])
    })

  // A column that is worked out from the levers must stay within what was seen too, unless the case began outside.
  const flagged = new Set(predict([levers.map(() => 0)])[0].flags.map(({ column }) => column))
  const sign = goal.side === 'atLeast' ? 1 : -1
  const scoreOf = ({ value, flags }: Prediction): number =>
    flags.every(({ column }) => flagged.has(column)) ? sign * value : NaN
  const tries = Math.max(TRIES.fewest, Math.min(TRIES.most, Math.floor(TRIES.cells / controls.length)))
  const { setting, score } = cheapestSetting(levers, sign * goal.value, (some) => predict(some).map(scoreOf), {
    tries,
    report,
  })
  return {
    reached: score >= sign * goal.value,
    changes: levers.flatMap(({ column, options }, at) =>
      setting[at] ? { column, from: options[0], to: options[setting[at]] } : [],
    ),
    prediction: predict([setting])[0],
  }
}
