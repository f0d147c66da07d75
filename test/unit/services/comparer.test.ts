import { expect, test } from 'vitest'
import { Comparer } from '@electron/services/comparer'
import { Fault } from '@shared/fault'

const project = { ref: { file: 'f' }, dataset: { key: 'k' } }

function setUp() {
  const jobs = []
  const run = (_job, _ref, _spec, watch) =>
    new Promise((resolve, reject) => {
      jobs.push({ resolve, reject, watch })
      watch.signal.addEventListener('abort', () => reject(new Error('cancelled')))
    })
  return { jobs, comparer: new Comparer({ run }) }
}

test('the same comparison is made once, and reports to all who wait for it', async () => {
  const { jobs, comparer } = setUp()
  const shares = []
  const preview = comparer.compare(project, { top: 1 }, {})
  const run = comparer.compare(project, { top: 1 }, { onProgress: ({ share }) => shares.push(share) })
  jobs[0].watch.onProgress({ stage: 'tuning', share: 0.5 })
  jobs[0].resolve('result')
  expect(await Promise.all([preview, run, comparer.compare(project, { top: 1 }, {})])).toEqual(Array(3).fill('result'))
  expect([jobs.length, shares]).toEqual([1, [0, 0.5]])
})

test.each([
  ['settings', project, { top: 2 }],
  ['data', { ...project, dataset: { key: 'other' } }, { top: 1 }],
])('a comparison with other %s cancels the one before', async (_, otherProject, spec) => {
  const { jobs, comparer } = setUp()
  const first = comparer.compare(project, { top: 1 }, {})
  const second = comparer.compare(otherProject, spec, {})
  await expect(first).rejects.toThrow('cancelled')
  jobs[1].resolve('second')
  expect(await second).toBe('second')
})

test('a comparison that failed is tried afresh', async () => {
  const { jobs, comparer } = setUp()
  const first = comparer.compare(project, {}, {})
  jobs[0].reject(new Error('crashed'))
  await expect(first).rejects.toThrow('crashed')
  void comparer.compare(project, {}, {})
  expect(jobs).toHaveLength(2)
})

const models = [
  { name: 'lasso', skipped: null },
  { name: 'svr', skipped: 'pending' },
]

test.each([
  ['Cancel', undefined, (controller) => controller.abort()],
  ['a crash', 'crashed', (_, job) => job.reject(new Fault('crashed', 'fault.crashed'))],
])('%s keeps the models that had finished', async (_, kind, end) => {
  const { jobs, comparer } = setUp()
  const controller = new AbortController()
  const run = comparer.compare(project, {}, { signal: controller.signal }, { keepFinished: true })
  jobs[0].watch.onPartial({ models, notices: [] })
  expect([comparer.soFar(project, {}).models, comparer.soFar(project, { top: 1 })]).toEqual([models, null])
  end(controller, jobs[0])
  expect(await run).toEqual({
    models: [models[0], { name: 'svr', skipped: 'stopped' }],
    notices: [{ code: 'stopped', kind, columns: [], values: { models: ['svr'] } }],
  })
})

test('a comparison that another overtakes keeps nothing', async () => {
  const { jobs, comparer } = setUp()
  const run = comparer.compare(project, {}, {}, { keepFinished: true })
  jobs[0].watch.onPartial({ models, notices: [] })
  void comparer.compare(project, { top: 1 }, {})
  await expect(run).rejects.toThrow('cancelled')
})
