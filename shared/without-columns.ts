import type { CompareSpec } from './comparison'
import { withWishLists } from './drivers/wishes'

/** The same comparison, but for some columns. */
export function withoutColumns(spec: CompareSpec, gone: string[]): CompareSpec {
  const others = (names: string[]): string[] => names.filter((name) => !gone.includes(name))
  const models = spec.models.map((model) => withWishLists(model, others))
  return spec.features
    ? { ...spec, models, features: others(spec.features) }
    : { ...spec, models, exclude: [...new Set([...spec.exclude, ...gone])] }
}
