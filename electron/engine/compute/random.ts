import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { range } from './arrays'

export function generatorFor(seed: number): RandomGenerator {
  const generator = xoroshiro128plus(seed)
  // Neighbouring seeds start out alike.
  generator.jump()
  return generator
}

export function shuffle<Values extends Int8Array | Int32Array | Float64Array>(
  values: Values,
  generator: RandomGenerator,
): Values {
  for (let i = values.length - 1; i > 0; i--) {
    const j = uniformInt(generator, 0, i)
    const held = values[i]
    values[i] = values[j]
    values[j] = held
  }
  return values
}

/** At most `size` of the positions below `count`, in order (Floyd's method). */
export function samplePositions(count: number, size: number, seed = 0): number[] {
  if (count <= size) return range(0, count)
  const generator = generatorFor(seed)
  const chosen = new Set<number>()
  for (let last = count - size; last < count; last++) {
    const position = uniformInt(generator, 0, last)
    chosen.add(chosen.has(position) ? last : position)
  }
  return [...chosen].sort((a, b) => a - b)
}
