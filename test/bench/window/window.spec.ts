// How quickly the real window answers, on a tall table, a wide one and one of ten million rows.
import { join } from 'node:path'
import { test } from '../../e2e/harness'
import type { Lariat } from '../../e2e/lariat'
import { megabytes, seconds, seed, shape } from '../measure.js'
import { startTable } from '../results-table.js'
import { table } from '../tables.js'
import { medianOf, timeAnswer, watchLoad } from './stopwatch'

const REPEATS = 5
const HEADLINE = 'h1'
const CURRENT_STEP = 'nav [aria-current]'
const LAST_GRID_CELL = '[role=row]:last-child [role=gridcell]'
const NOTHING = ':not(*)'

const written = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : seconds(ms / 1000))

async function startReport(lariat: Lariat, rows: number, columns: number) {
  const load = await watchLoad(lariat)
  const { addRow, save } = startTable(`window-${rows}x${columns}`, [
    shape(rows, columns),
    'Answer',
    'Longest task: renderer',
    'Longest task: main',
  ])
  return {
    addRow,
    save,
    async row(name: string, measured: Promise<number>) {
      const ms = await measured
      // What an answer sets off, such as drawing charts, counts among its tasks.
      await lariat.page.waitForTimeout(500)
      const { renderer, main } = await load.longestTasks()
      addRow(name, written(ms), renderer ? written(renderer) : 'under 50 ms', written(main))
    },
    end: () => addRow('Peak memory, all processes', megabytes(load.peak()), '', ''),
  }
}

const importing = (lariat: Lariat, file: string) =>
  timeAnswer(lariat, () => lariat.open(file), { selector: LAST_GRID_CELL })
const ranking = (lariat: Lariat) =>
  timeAnswer(lariat, () => lariat.goTo('Explore'), { selector: HEADLINE, pattern: 'moves? with y', busy: NOTHING })
const comparing = (lariat: Lariat) =>
  timeAnswer(lariat, () => lariat.goTo('Compare'), { selector: HEADLINE, pattern: 'drives? y', busy: NOTHING })

for (const [rows, columns] of [
  [200_000, 100],
  [200, 10_000],
])
  test(shape(rows, columns), async ({ lariat, launch, folder }) => {
    const { page } = lariat
    const file = table(rows, columns, seed)
    const { row, end, addRow, save } = await startReport(lariat, rows, columns)
    const repeated = (name: string, measure: (turn: number) => Promise<number>) => row(name, medianOf(REPEATS, measure))
    const option = (place: number) => page.getByRole('listbox').first().getByRole('option').nth(place)

    await row('Import', importing(lariat, file))
    await page.getByRole('grid').hover()
    await repeated('Scroll the grid', (turn) =>
      timeAnswer(lariat, () => page.mouse.wheel(0, turn % 2 ? -900 : Math.min(20_000, 8 * rows)), {
        selector: LAST_GRID_CELL,
      }),
    )
    await lariat.chooseTarget('y')
    await row('Rank', ranking(lariat))
    await page.getByText('Fisher test').waitFor()
    await repeated('Pick a column', (turn) =>
      timeAnswer(lariat, () => option(turn + 1).click(), { selector: 'section:has([role=img]) h2', busy: NOTHING }),
    )
    await row('Compare six models, nested', comparing(lariat))
    await lariat.button('Lasso').click()
    await lariat.tab('Penalty').click()
    const slider = page.getByRole('slider').first()
    const { x, y, width } = await slider.boundingBox()
    await page.mouse.move(x + 0.95 * width, y + 50)
    await page.mouse.down()
    await repeated('Drag λ', (turn) =>
      timeAnswer(lariat, () => page.mouse.move(x + (0.8 - turn / 10) * width, y + 50), { selector: '[role=slider]' }),
    )
    await page.mouse.up()
    await repeated('Change step', (turn) =>
      timeAnswer(lariat, () => lariat.goTo(['Data', 'Explore', 'Predict', 'Compare', 'Select'][turn]), {
        selector: CURRENT_STEP,
        busy: NOTHING,
      }),
    )
    await repeated('Untick a column: first scores', async (turn) => {
      const ms = await timeAnswer(lariat, () => option(REPEATS + turn).click(), {
        selector: 'section:has([aria-label=Scores])',
        busy: '.waiting [aria-label=Scores]',
      })
      await page.locator('section[aria-busy="false"] [aria-label=Scores]').waitFor()
      return ms
    })
    await repeated('Untick a column: all scores', (turn) =>
      timeAnswer(lariat, () => option(turn).click(), {
        selector: 'section:has([aria-label=Scores])',
        busy: 'section[aria-busy="true"] [aria-label=Scores]',
      }),
    )

    const project = join(folder, 'bench.lariat')
    await lariat.goTo('Compare')
    await lariat.button('Run again').click()
    await lariat.headline.getByText(/drives? y/).waitFor()
    await lariat.chooseInDialogs(project)
    await row(
      'Save',
      timeAnswer(lariat, () => lariat.menu('save'), { selector: 'aside', pattern: 'Saved' }),
    )
    end()
    await lariat.quit()

    const again = await launch()
    const reopened = await timeAnswer(again, () => again.open(project), { selector: '[aria-label=Scores]' })
    addRow('Open the saved project', written(reopened), '', '')
    await save()
  })

test('ten million rows', async ({ lariat }) => {
  const file = table(10_000_000, 50, seed)
  const { row, end, save } = await startReport(lariat, 10_000_000, 50)
  await row('Import', importing(lariat, file))
  await lariat.chooseTarget('y')
  await row('Rank', ranking(lariat))
  await lariat.goTo('Compare')
  await lariat.button('Cancel').waitFor()
  await row(
    'Cancel a comparison',
    timeAnswer(lariat, () => lariat.button('Cancel').click(), { selector: CURRENT_STEP, busy: NOTHING }),
  )
  await row(
    'Compare six models, nested',
    timeAnswer(lariat, () => lariat.next(), { selector: HEADLINE, pattern: 'drives? y', busy: NOTHING }),
  )
  end()
  await save()
})
