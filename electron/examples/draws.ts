import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { t, type MessageKey } from '@shared/wording'
import { generatorFor } from '../engine/compute/random'

export interface Example {
  target: string
  /** The first row holds the headers. */
  rows: (string | number)[][]
}

interface Draws {
  uniform: () => number
  normal: () => number
  /** A positive value, `z` spreads from the mean. */
  around: (mean: number, spread: number, decimals?: number, z?: number) => number
}

export function drawsFor(seed: number): Draws {
  const generator = generatorFor(seed)
  const uniform = (): number => uniformFloat64(generator)
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform())
  const around: Draws['around'] = (mean, spread, decimals = 0, z = normal()) =>
    Number(Math.abs(mean + spread * z).toFixed(decimals))
  return { uniform, normal, around }
}

/** Names that the catalogue holds in one message, with bars between. */
export function namesIn(key: MessageKey): string[] {
  return t(key).split(/\s*\|\s*/)
}
