import { toRaw } from 'vue'
import type { ModelChoice, ModelDescription, ModelName, Parameter, Response } from '@shared/comparison'
import { columnWishesIn } from '@shared/drivers/wishes'
import { isPlainModel, RESPONSES } from '@shared/responses'
import { parseGrid, writeGrid } from './grid'

/** A parameter as it stands in the form. Empty `text` asks for its default values. */
export type Field = Parameter & { text: string }

export interface Draft {
  name: ModelName
  kind: ModelDescription['kind']
  /** It can predict this kind of target. */
  fits: boolean
  used: boolean
  fields: Field[]
  /** What the user said of some columns, on their cards. */
  wishes: ModelChoice['grid']
}

const storedAs = (name: ModelName): ModelName => (isPlainModel(name) ? 'ols' : name)

export function draftsOf(descriptions: ModelDescription[], chosen: ModelChoice[], response: Response['kind']): Draft[] {
  return descriptions
    .filter(({ name }) => name === RESPONSES[response].plainModel || !isPlainModel(name))
    .map(({ name, kind, takes, parameters }) => {
      const choice = chosen.find((model) => storedAs(model.name) === storedAs(name))
      const fields = parameters.map((parameter) => ({
        ...parameter,
        text: writeGrid(choice?.grid[parameter.name] ?? []),
      }))
      return {
        name,
        kind,
        fits: takes.includes(response),
        used: !!choice,
        fields,
        wishes: columnWishesIn(choice?.grid ?? {}),
      }
    })
}

/** Null if the text is not what the parameter takes. */
export function valuesOf(field: Field): (number | string)[] | null {
  return 'options' in field ? field.text.split(' ').filter(Boolean) : parseGrid(field.text, field)
}

/** Null while a value is wrong, or no chosen model can run. */
export function choicesOf(drafts: Draft[]): ModelChoice[] | null {
  const used = drafts.filter(({ used }) => used)
  if (!used.some(({ fits }) => fits) || used.some(({ fields }) => !fields.every(valuesOf))) return null
  return used.map(({ name, fields, wishes }) => {
    const grids = fields.map((field) => [field.name, valuesOf(field) ?? []] as const)
    return {
      name: storedAs(name),
      grid: { ...structuredClone(toRaw(wishes)), ...Object.fromEntries(grids.filter(([, values]) => values.length)) },
    }
  })
}
