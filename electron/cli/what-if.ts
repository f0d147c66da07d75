import { foldWord, isoDate } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { formatNumber, formatPercent } from '@shared/format'
import { describeFlag, predictionHeadings, type Case, type Control, type Prediction } from '@shared/prediction'
import { factsOf, publicName } from '@shared/responses'
import type { Scenario } from '@shared/scenarios'
import { byKey, describeReach, keyOf, MOST_LEVERS, valueIn, valueText, type Goal } from '@shared/what-if'
import { t } from '@shared/wording'
import { formOf } from '../prediction/form'
import type { Context } from '../services/handlers'
import { predictorFor } from '../services/predict'
import { whatIfHandlers } from '../services/what-if'
import { contextOf } from './context'
import type { Report } from './output'
import { modelOf, type ModelFlags } from './predict'
import { openProject } from './source'
import { ColumnNames, numberIn } from './values'

interface WhatIfFlags extends ModelFlags {
  row?: number
  scenario?: string
  set?: string[]
  atLeast?: number
  atMost?: number
  change?: string[]
}

const MS_PER_DAY = 86_400_000

async function startOf({ row, scenario }: WhatIfFlags, context: Context): Promise<Scenario['values']> {
  if (row !== undefined) {
    const found = await whatIfHandlers['whatIf.row']({ column: null, value: row }, context)
    if (!found) throw new Fault('bad-option', 'whatIf.row.none')
    return found.values
  }
  if (scenario === undefined) return []
  const { scenarios } = context.session.project.settings
  const saved = scenarios.find(({ name }) => foldWord(name) === foldWord(scenario))
  if (saved) return saved.values
  const names = scenarios.map(({ name }) => name)
  throw new Fault('bad-option', 'cli.fault.scenario', { name: scenario, names, count: names.length })
}

function valueOf(text: string, { name: column, levels, type }: Control): Case[number] {
  if (!text) return null
  if (levels) return levels.find((level) => level !== null && foldWord(level) === foldWord(text)) ?? text
  const value = type === 'date' ? Date.parse(text) / MS_PER_DAY : numberIn(text)
  if (type === 'date' ? isoDate(value) !== text : Number.isNaN(value))
    throw new Fault('bad-option', type === 'date' ? 'cli.fault.setDate' : 'cli.fault.setNumber', { column })
  return value
}

/** COLUMN=VALUE, where the name may hold an equals sign of its own. */
function settingOf(text: string, controls: Control[], names: ColumnNames): [Control, Case[number]] {
  for (const { index } of text.matchAll(/=/g)) {
    const column = names.one(text.slice(0, index))
    const control = controls.find(({ name }) => name === column)
    if (control) return [control, valueOf(text.slice(index + 1).trim(), control)]
  }
  if (!text.includes('=')) throw new Fault('bad-option', 'cli.fault.set')
  const columns = controls.map(({ name }) => name)
  throw new Fault('unknown-column', 'fault.notAnInput', { column: text.split('=')[0], columns })
}

function goalOf({ atLeast, atMost, change = [] }: WhatIfFlags, names: ColumnNames, isChance: boolean): Goal | null {
  const [value, levers] = [atLeast ?? atMost, names.many(change)]
  if (value === undefined && !levers.length) return null
  if (value === undefined || !levers.length || levers.length > MOST_LEVERS)
    throw new Fault('bad-option', 'cli.fault.goal', { most: MOST_LEVERS })
  if (isChance && !(value > 0 && value < 1)) throw new Fault('bad-option', 'goal.chanceRange')
  return { side: atLeast === undefined ? 'atMost' : 'atLeast', value, levers }
}

export async function whatIf(project: string, flags: WhatIfFlags): Promise<Report> {
  const { session } = await openProject(project)
  const [chosen, context] = [modelOf(session, flags), contextOf(session)]
  const predictor = predictorFor(chosen, context)
  const [{ target, response }, { renames, scenarios }] = [predictor.comparison, session.project.settings]
  const { controls, notices } = formOf(predictor)
  const [names, { isChance }] = [new ColumnNames(controls), factsOf(response)]
  const goal = goalOf(flags, names, isChance)
  const given = byKey(await startOf(flags, context), renames)
  for (const [control, value] of (flags.set ?? []).map((text) => settingOf(text, controls, names)))
    given.set(keyOf(control, renames), value)

  const caseOf = (own: typeof given): Case => controls.map((control) => valueIn(own, control, renames))
  const cases = [given, ...scenarios.map(({ values }) => byKey(values, renames))].map(caseOf)
  const predictions = await whatIfHandlers['whatIf.cases']({ ...chosen, cases }, context)
  const reach = goal && (await whatIfHandlers['whatIf.reach']({ ...chosen, values: cases[0], goal }, context))
  const resultOf = (at: number): Prediction & { values: object } => ({
    ...predictions[at],
    values: Object.fromEntries(controls.map(({ name }, place) => [name, cases[at][place]])),
  })
  return {
    notices,
    json: () => ({
      model: publicName(chosen.model),
      target,
      response,
      level: chosen.level,
      case: resultOf(0),
      scenarios: scenarios.map(({ name }, at) => ({ name, ...resultOf(at + 1) })),
      goal: reach ?? undefined,
    }),
    text() {
      const write = (value: number | null): string =>
        value === null ? '' : isChance ? formatPercent(value, 1) : formatNumber(value, 4)
      const table = [
        [t('whatIf.shares.column'), t('scenarios.current'), ...scenarios.map(({ name }) => name)],
        ...controls.map((control, place) => [control.name, ...cases.map((own) => valueText(own[place], control))]),
        ...predictionHeadings(target, response, chosen.level).map((heading, at) => [
          heading,
          ...predictions.map(({ value, low, high }) => write([value, low, high][at])),
        ]),
      ]
      const blocks = [t('cli.predict.model', { model: chosen.model }), table, ...predictions[0].flags.map(describeFlag)]
      if (!reach) return blocks
      const changes = controls.flatMap((control) =>
        reach.changes
          .filter(({ column }) => column === control.name)
          .map(({ column, from, to }) => [column, valueText(from, control), valueText(to, control)]),
      )
      const headings = [t('whatIf.shares.column'), t('goal.from'), t('goal.to')]
      return [
        ...blocks,
        describeReach(reach, write),
        ...(changes.length ? [[headings, ...changes], t('goal.noCause')] : []),
      ]
    },
  }
}
