import { useElementSize, useEventListener } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'

export const SIZE = { row: 28, column: 136, header: 82, tallHeader: 94, gutter: 76 }
/** Browsers cannot scroll much further, so a longer table moves several rows for each pixel. */
const TALLEST = 8_000_000

interface GridWindow {
  top: Ref<number>
  left: Ref<number>
  /** Rows that fit whole. */
  pageRows: ComputedRef<number>
  rows: ComputedRef<number[]>
  columns: ComputedRef<number[]>
  size: { width: Ref<number>; height: Ref<number> }
  extent: ComputedRef<{ width: string; height: string }>
  reveal: (row: number | null, column: number) => void
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at)

/** Which rows and columns of a table a scrolling element shows. Rows move whole, as in a spreadsheet. */
export function useGridWindow(
  scroller: Ref<HTMLElement | null>,
  rowCount: () => number,
  columnCount: () => number,
  header: () => number,
): GridWindow {
  const size = useElementSize(scroller)
  const top = shallowRef(0)
  const left = shallowRef(0)
  const pageRows = computed(() => Math.max(1, Math.floor((size.height.value - header()) / SIZE.row)))
  const lastTop = computed(() => Math.max(0, rowCount() - pageRows.value))
  const travel = computed(() => Math.min(TALLEST, lastTop.value * SIZE.row))
  let knownScrollTop = 0

  function moveTo(row: number): void {
    top.value = Math.max(0, Math.min(lastTop.value, row))
    if (!scroller.value) return
    scroller.value.scrollTop = (top.value / (lastTop.value || 1)) * travel.value
    knownScrollTop = scroller.value.scrollTop
  }

  useEventListener(scroller, 'scroll', () => {
    const { scrollTop = 0, scrollLeft = 0 } = scroller.value ?? {}
    left.value = scrollLeft
    if (scrollTop !== knownScrollTop)
      top.value = Math.min(lastTop.value, Math.round((scrollTop / (travel.value || 1)) * lastTop.value))
    knownScrollTop = scrollTop
  })
  useEventListener(
    scroller,
    'wheel',
    (event) => {
      if (travel.value < TALLEST || event.shiftKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return
      event.preventDefault()
      moveTo(top.value + Math.sign(event.deltaY) * Math.ceil(Math.abs(event.deltaY) / SIZE.row))
    },
    { passive: false },
  )
  watch(lastTop, () => moveTo(top.value), { flush: 'post' })

  return {
    top,
    left,
    pageRows,
    size,
    rows: computed(() => range(top.value, Math.min(rowCount(), top.value + pageRows.value + 1))),
    columns: computed(() =>
      range(
        Math.floor(left.value / SIZE.column),
        Math.min(columnCount(), Math.ceil((left.value + size.width.value - SIZE.gutter) / SIZE.column)),
      ),
    ),
    extent: computed(() => ({
      width: `${SIZE.gutter + columnCount() * SIZE.column}px`,
      height: `${Math.floor(size.height.value) + travel.value}px`,
    })),
    reveal(row, column) {
      if (row !== null) moveTo(Math.min(row, Math.max(top.value, row - pageRows.value + 1)))
      if (!scroller.value) return
      const start = column * SIZE.column
      const least = start + SIZE.column + SIZE.gutter - size.width.value
      const wanted = left.value >= least ? left.value : Math.ceil(least / SIZE.column) * SIZE.column
      scroller.value.scrollLeft = Math.min(start, wanted)
    },
  }
}
