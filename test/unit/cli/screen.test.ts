import { expect, test } from 'vitest'
import { mixedData } from '../engine/support'
import { commandLine } from './support'

const { run, json, write } = commandLine()
const data = mixedData(1, 200)
const table = write('table.csv', { ...data, copy: data.y })

test('screen prints a verdict for every column, with its reason', () => {
  const { columns, howFew, notices } = json('screen', table, '--target', 'y', '--fold-column', 'fold')
  expect(columns.map(({ name }) => name).sort()).toEqual(['copy', 'shop', 'x0', 'x1', 'x2', 'x3', 'x4'])
  expect(howFew.offered).toBe(6)
  expect(notices[0]).toMatchObject({ code: 'leak', columns: ['copy'] })
  expect(run('screen', table, '--target', 'y').stdout).toMatch(/copy +Suspect[^]*x0 +Keep +Picked in 100%/)
})

test('correlate holds columns fixed, whether or not they are ranked', () => {
  const flags = ['correlate', table, '--target', 'y', '--features', 'x2', '--control']
  const [{ partial, pearson }] = json(...flags, 'X0,shop').features
  expect(partial).toBeGreaterThan(pearson)
  expect(run(...flags, 'x0').stdout).toContain('Partial r holds x0 fixed.')
  expect(json(...flags, 'nothing')).toMatchObject({ status: 2, error: { code: 'unknown-column' } })
})
