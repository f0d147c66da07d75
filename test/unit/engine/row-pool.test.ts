import { samplerOn } from '@electron/engine/matrix/row-pool'
import { planComparison } from '@electron/engine/validation/plan'
import { expect, test, vi } from 'vitest'
import { BY_FOLD_COLUMN, executorOf, randomness, specOf } from './support'

test('samples of a tall table hold their own blocks’ rows, and the file is read once for all', async () => {
  const { times } = randomness(1)
  const rows = times(2000, (row) => row)
  const data = { x: rows.map((row) => 3 * row), fold: rows.map((row) => row % 5), y: rows }
  const executor = executorOf(data, { chunkRows: 130 })
  const spec = specOf({ models: ['ridge'], features: ['x'], validation: BY_FOLD_COLUMN })
  const { problem } = await planComparison(executor, spec, true)
  const read = vi.fn(executor.table.read)
  for (const blocks of [[0, 1, 2, 3], [1, 2, 3, 4], [4]]) {
    const frame = samplerOn({ ...executor.table, read }, problem.design, [0], 100, 1)(blocks, blocks.length * 25)
    expect(new Set(frame.target).size).toBe(blocks.length * 25)
    expect(new Set(frame.target.map((row) => row % 5))).toEqual(new Set(blocks))
    expect(frame.columns[0].values).toEqual(frame.target.map((row) => 3 * row))
  }
  expect(read).toHaveBeenCalledTimes(executor.table.chunkSizes.length)
})
