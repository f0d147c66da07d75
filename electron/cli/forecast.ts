import { writeFile } from 'node:fs/promises'
import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { formatNumber, formatPercent } from '@shared/format'
import { measureOf } from '@shared/charts/time/frame'
import { unitIn } from '@shared/recipe'
import { publicName } from '@shared/responses'
import { actualTotal, describeReference, describeSpan, partName, totalWriter } from '@shared/time-views/contributions'
import { courseOf, describeForecast, forecastCautions, forecastTable, type Forecast } from '@shared/time-views/forecast'
import { periodCell } from '@shared/time-views/periods'
import { readPlanned, withCells, type Plan } from '@shared/time-views/plan'
import { t } from '@shared/wording'
import { forecastFile } from '../forecasting/save'
import { formOf } from '../prediction/form'
import { predictorFor } from '../services/predict'
import { timeHandlers } from '../services/time'
import { replaceFile } from '../storage/save'
import { contextOf } from './context'
import { checkOutput, formatOf } from './destination'
import type { Report } from './output'
import { modelOf, type ModelFlags } from './predict'
import { openProject } from './source'

const SHOWN_ROWS = 60

function findNamed<Item>(typed: string, items: Item[], nameOf: (item: Item) => string, key: 'series' | 'column'): Item {
  const names = items.map(nameOf)
  const at = names.includes(typed) ? names.indexOf(typed) : names.map(foldWord).indexOf(foldWord(typed))
  if (at < 0) throw new Fault('bad-option', `cli.fault.forecast.${key}`, { name: typed, names, count: names.length })
  return items[at]
}

/** Each `--set` gives a column's values from the first period on, or one value for all periods. */
function withSettings(plan: Plan, settings: string[], series: string | null, { drivers, next }: Forecast): Plan {
  return settings.reduce((before, setting) => {
    const at = setting.lastIndexOf('=')
    if (at < 0) throw new Fault('bad-option', 'cli.fault.forecast.set', { text: setting })
    const driver = findNamed(setting.slice(0, at), drivers, ({ name }) => name, 'column')
    const texts = setting.slice(at + 1).split(',')
    if (texts.length > next.starts.length)
      throw new Fault('bad-option', 'cli.fault.forecast.long', {
        column: driver.name,
        count: texts.length,
        periods: next.starts.length,
      })
    const cells = (texts.length > 1 ? texts : next.starts.map(() => texts[0])).map((text, row) => {
      // On the command line a point is always the decimal mark.
      const value =
        !driver.levels && /^\s*-?\d*\.?\d+\s*$/.test(text) && !driver.percent ? Number(text) : readPlanned(text, driver)
      if (value === undefined)
        throw new Fault('bad-option', driver.levels ? 'fault.plan.level' : 'fault.plan.number', {
          column: driver.name,
          text,
          levels: driver.levels ?? [],
        })
      return { column: driver.name, series, moment: next.starts[row], value }
    })
    // What is set for all series replaces what the project plans for any one of them.
    const moments = new Set(cells.map(({ moment }) => moment))
    const kept = before.cells.filter(
      ({ column, moment }) => series !== null || column !== driver.name || !moments.has(moment),
    )
    return withCells({ ...before, cells: kept }, cells)
  }, plan)
}

export async function forecast(
  project: string,
  flags: ModelFlags & { periods?: number; set?: string[]; series?: string; out?: string },
): Promise<Report> {
  const { out } = flags
  const output = out === undefined ? undefined : { path: out, format: formatOf(out, ['csv', 'xlsx']) }
  if (output) await checkOutput(output.path, flags.force, [project])
  const { session } = await openProject(project)
  const [chosen, context] = [modelOf(session, flags), contextOf(session)]
  const predictor = predictorFor(chosen, context)
  const { comparison, level } = predictor
  const saved = session.project.settings.plan
  const plan = { ...saved, periods: flags.periods ?? saved.periods }
  const forecastOf = async (own: Plan): Promise<Forecast> =>
    timeHandlers['time.forecast']({ ...chosen, plan: own }, context)
  let found = await forecastOf(plan)
  const names = found.series.flatMap(({ name }) => name ?? [])
  const series = flags.series === undefined ? null : findNamed(flags.series, names, String, 'series')
  if (flags.set) found = await forecastOf(withSettings(plan, flags.set, series, found))

  const shown = { ...found, series: found.series.filter(({ name }) => series === null || name === series) }
  if (output)
    await replaceFile(output.path, (draft) => writeFile(draft, forecastFile(shown, predictor, output.format)), [
      project,
    ])
  const { next, drivers } = found
  const cautions = forecastCautions(found, comparison)
  return {
    notices: formOf(predictor).notices,
    json: () => ({
      model: publicName(chosen.model),
      target: comparison.target,
      level,
      cautions,
      forecast: shown.series.flatMap(({ name, values, range, inputs }) =>
        next.starts.map((start, at) => ({
          period: periodCell(next, start),
          series: name,
          value: values[at],
          low: range?.low[at] ?? null,
          high: range?.high[at] ?? null,
          inputs: Object.fromEntries(drivers.map((driver, column) => [driver.name, inputs[column][at]])),
        })),
      ),
    }),
    text() {
      const { write } = measureOf(comparison, unitIn(predictor.wholeRecipe, comparison.target))
      const { headline, detail } = describeForecast(found, series, { comparison, write })
      const summary = [
        `${headline}.`,
        detail,
        t('cli.predict.model', { model: chosen.model }),
        courseOf(found, series).isWidened && t('next.widened'),
        ...cautions,
      ]
        .filter(Boolean)
        .join(' ')
      if (output) return [summary, t('predict.saved', { file: output.path })]
      const table = forecastTable(shown, comparison, level, (start) => periodCell(next, start))
      return [
        summary,
        table
          .slice(0, SHOWN_ROWS + 1)
          .map((row) => row.map((cell) => (typeof cell === 'number' ? formatNumber(cell, 4) : (cell ?? '')))),
        table.length > SHOWN_ROWS + 1 ? t('cli.predict.more', { shown: SHOWN_ROWS }) : '',
      ]
    },
  }
}

export async function contributions(project: string, flags: ModelFlags & { series?: string }): Promise<Report> {
  const { session } = await openProject(project)
  const [chosen, context] = [modelOf(session, flags), contextOf(session)]
  const predictor = predictorFor(chosen, context)
  const { target } = predictor.comparison
  let found = await timeHandlers['time.contributions']({ ...chosen, series: null }, context)
  if (flags.series !== undefined) {
    const series = findNamed(flags.series, found.names, String, 'series')
    found = await timeHandlers['time.contributions']({ ...chosen, series }, context)
  }
  const { periods, parts } = found
  return {
    notices: formOf(predictor).notices,
    json: () => ({
      model: publicName(chosen.model),
      target,
      periods: periods.starts.map((start) => periodCell(periods, start)),
      parts,
    }),
    text: () => [
      `${describeSpan(found)} ${t('cli.predict.model', { model: chosen.model })} ${t('parts.note')}`,
      [
        [target, t('parts.total'), t('parts.share')],
        ...parts.map((part) => [
          `${partName(part)} ${describeReference(part)}`,
          totalWriter(found, unitIn(predictor.wholeRecipe, target))(part.total),
          formatPercent(part.total / actualTotal(found), 1),
        ]),
      ],
    ],
  }
}
