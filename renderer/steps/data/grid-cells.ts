import { computed, shallowRef, watch } from 'vue'
import type { CallInput } from '@shared/calls'
import type { Histogram, Page } from '@shared/calls/data'
import { confusedLevels } from '@shared/long-names'
import { call } from '../../call'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'

type Spans = CallInput<'data.page'>

/** About so many letters fit a cell. */
const LETTERS = 17

interface GridCells {
  /** Undefined while it is on its way. */
  cell: (row: number, column: number) => number | string | null | undefined
  /** For a long level that opens as another does. */
  shortLevel: (row: number, column: number) => string | undefined
  position: (row: number) => number | undefined
  histogram: (column: number) => Histogram | undefined
}

/** Whole blocks around what is shown, so that most scrolling asks for nothing. */
function around(shown: number[], block: number, most: number): Spans['rows'] {
  const first = Math.max(0, Math.floor(shown[0] / block) - 1) * block
  return { first, count: Math.min(most, (Math.ceil((shown[shown.length - 1] + 1) / block) + 1) * block - first) }
}

/** Fetches the cells and histograms in view, one call at a time, skipping the views that were scrolled past. */
export function useGridCells(rows: () => number[], columns: () => number[]): GridCells {
  const project = useProject()
  const work = useWork()
  const loaded = shallowRef<{ key: string; spans: Spans; page: Page }>()
  const drawn = shallowRef<{ key: string; first: number; count: number; histograms: Histogram[] }>()
  const wanted = (): string =>
    rows().length && columns().length
      ? JSON.stringify([project.dataset.key, around(rows(), 60, 500), around(columns(), 3, 100)])
      : ''
  let busy = false

  async function load(): Promise<void> {
    const asked = wanted()
    if (busy || !asked) return
    const [key, rowSpan, columnSpan] = JSON.parse(asked) as [string, Spans['rows'], Spans['columns']]
    const spans = { rows: rowSpan, columns: columnSpan }
    busy = true
    await work.perform(async () => {
      loaded.value = { key, spans, page: await call('data.page', spans) }
      const { key: drawnKey, first, count } = drawn.value ?? {}
      if (asked !== wanted() || (drawnKey === key && first === columnSpan.first && count === columnSpan.count)) return
      drawn.value = { key, ...columnSpan, histograms: await call('data.histograms', columnSpan) }
    })
    busy = false
    if (asked !== wanted()) await load()
  }
  watch(wanted, load, { immediate: true })

  const current = (): typeof loaded.value => (loaded.value?.key === project.dataset.key ? loaded.value : undefined)
  const cell: GridCells['cell'] = (row, column) => {
    const { spans, page } = current() ?? {}
    return spans && page?.cells[column - spans.columns.first]?.[row - spans.rows.first]
  }
  const shortLevels = computed(() => {
    const { spans, page } = current() ?? {}
    const first = spans?.columns.first ?? 0
    const isCategory = (at: number): boolean => project.dataset.columns[first + at].type === 'category'
    return new Map(page?.cells.map((cells, at) => [first + at, confusedLevels(isCategory(at) ? cells : [], LETTERS)]))
  })
  return {
    cell,
    shortLevel: (row, column) => shortLevels.value.get(column)?.get(cell(row, column)),
    position(row) {
      const { spans, page } = current() ?? {}
      return spans && page?.positions[row - spans.rows.first]
    },
    histogram: (column) =>
      drawn.value?.key === project.dataset.key ? drawn.value.histograms[column - drawn.value.first] : undefined,
  }
}
