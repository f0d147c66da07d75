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
  const preview = comparer.preview(project, { top: 1 }, {})
  const run = comparer.run(project, { top: 1 }, { onProgress: ({ share }) => shares.push(share) })
  jobs[0].watch.onProgress({ stage: 'tuning', share: 0.5 })
  jobs[0].resolve('result')
  expect(await Promise.all([preview, run, comparer.preview(project, { top: 1 }, {})])).toEqual(Array(3).fill('result'))
  expect([jobs.length, shares]).toEqual([1, [0, 0.5]])
})

test.each([
  ['settings', project, { top: 2 }],
  ['data', { ...project, dataset: { key: 'other' } }, { top: 1 }],
])('a preview with other %s cancels the one before', async (_, otherProject, spec) => {
  const { jobs, comparer } = setUp()
  const first = comparer.preview(project, { top: 1 }, {})
  const second = comparer.preview(otherProject, spec, {})
  await expect(first).rejects.toThrow('cancelled')
  jobs[1].resolve('second')
  expect(await second).toBe('second')
})

test('a comparison that failed is tried afresh', async () => {
  const { jobs, comparer } = setUp()
  const first = comparer.preview(project, {}, {})
  jobs[0].reject(new Error('crashed'))
  await expect(first).rejects.toThrow('crashed')
  void comparer.preview(project, {}, {})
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
  const run = comparer.run(project, {}, { signal: controller.signal })
  jobs[0].watch.onPartial({ models, notices: [] })
  expect([comparer.soFar(project, {}).models, comparer.soFar(project, { top: 1 })]).toEqual([models, null])
  end(controller, jobs[0])
  expect(await run).toEqual({
    models: [models[0], { name: 'svr', skipped: 'stopped' }],
    notices: [{ code: 'stopped', kind, columns: [], values: { models: ['svr'] } }],
  })
})

test('a run that another overtakes keeps the models that had finished', async () => {
  const { jobs, comparer } = setUp()
  const run = comparer.run(project, {}, {})
  jobs[0].watch.onPartial({ models, notices: [] })
  void comparer.run(project, { top: 1 }, {})
  expect((await run).models).toEqual([models[0], { name: 'svr', skipped: 'stopped' }])
})

test('no preview ends a run, whether it is of other choices or gives up on the same', async () => {
  const { jobs, comparer } = setUp()
  const controller = new AbortController()
  const same = comparer.preview(project, {}, { signal: controller.signal })
  const run = comparer.run(project, {}, {})
  controller.abort()
  await expect(same).rejects.toThrow('cancelled')
  expect(await comparer.preview(project, { top: 1 }, {}, { run: async () => 'other' })).toBe('other')
  jobs[0].resolve('whole')
  expect([await run, jobs.length]).toEqual(['whole', 1])
})
