import { createHash } from 'node:crypto'
import type { Project } from '../1'
import type { Notice } from '../1/data'
import { addedText, TAKES, testText } from './formula-text'
import type { Upgrade } from './upgrade'

type Step = NonNullable<Notice['steps']>[number]
type Added = Pick<Extract<Step, { kind: 'add-column' }>, 'name' | 'formula' | 'of' | 'levels'>

function asFormula({ name, formula, of, levels }: Added): object {
  return { name, formula: addedText(formula, of, levels), of: [...new Set(of)] }
}

/** Each step as a formula, and whether it applied. One that did not still does not, since its types are still wrong. */
function upgraded(steps: Step[], { dataset, reading }: Readonly<Project>): { step: object; applied: boolean }[] {
  const types = new Map<string, string>(dataset.columns.map(({ name, type }) => [name, type]))
  return steps.map((step) => {
    if (step.kind === 'add-column') {
      const applied =
        !types.has(step.name) && step.of.map((name) => types.get(name)).join() === TAKES[step.formula].join()
      if (applied) types.set(step.name, step.levels.length ? 'category' : 'number')
      return { step: { ...asFormula(step), kind: step.kind }, applied }
    }
    if (step.kind !== 'drop-where')
      return {
        step,
        applied: step.kind === 'drop-picked' ? step.rowsKey === reading.rowsKey : step.kind === 'blank-code',
      }
    const { kind, column, test, value } = step
    const type = types.get(column)
    const isOrdering = test === 'below' || test === 'above'
    const meant = typeof value === 'number' ? 'number' : /^\d{4}-\d\d-\d\d$/.test(value) ? 'date' : 'category'
    const isWords = type === 'category' || type === 'text'
    const applied = !!type && (test === 'blank' || (isWords ? !isOrdering : type === meant))
    return { step: { formula: testText(column, applied ? type : meant, test, value), of: [column], kind }, applied }
  })
}

const stepsOf = (steps: Step[], project: Readonly<Project>): Step[] =>
  upgraded(steps, project).map(({ step }) => step as Step)

/** The seven fixed formulas and the fixed tests of rows become formulas that are written out. */
export const formulas: Upgrade = {
  project(project) {
    const { settings, dataset } = project
    if (settings) settings.preparation = stepsOf(settings.preparation, project)
    for (const notice of dataset.notices) notice.steps &&= stepsOf(notice.steps, project)
  },
  run({ summary, result }, original) {
    if (result.recipe)
      Object.assign(result.recipe, {
        added: result.recipe.added.map((one) => ({ ...asFormula(one), types: TAKES[one.formula] })),
      })
    for (const notice of result.notices) notice.steps &&= stepsOf(notice.steps, original)
    // The data's key is a digest of the steps, and a run that was current must stay so.
    // So the steps above keep their keys in the order in which they are read back.
    const steps = original.settings?.preparation ?? []
    const now = upgraded(steps, original)
    const keyOf = (all: object[]): string =>
      createHash('sha256')
        .update(JSON.stringify([original.dataset.key, all.filter((_, place) => now[place].applied)]))
        .digest('hex')
        .slice(0, 32)
    if (summary.dataKey === keyOf(steps)) summary.dataKey = keyOf(now.map(({ step }) => step))
  },
}
