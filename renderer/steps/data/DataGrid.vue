<script setup lang="ts">
import { computed, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { cellText } from '@shared/cell-text'
import { formatFixed } from '@shared/format'
import { t } from '@shared/wording'
import { call } from '../../call'
import { spreadsheetText } from '../../components/spreadsheet-text'
import { takeSoughtRow } from '../../stores/sought-row'
import { useProject } from '../../stores/project'
import { useGridCells } from './grid-cells'
import { SIZE, useGridWindow } from './grid-window'
import GridHeading from './GridHeading.vue'
import { isPicked, withRows, type Ranges } from './picked-rows'

const FITS_HEADING = 16

const column = defineModel<number>('column', { required: true })
const picked = defineModel<Ranges>('picked', { required: true })
const emit = defineEmits<{ inspect: [] }>()

const project = useProject()
const id = useId()
const all = computed(() => project.dataset.columns)
const isTall = computed(() => all.value.some(({ name }) => name.length > FITS_HEADING))
const header = computed(() => (isTall.value ? SIZE.tallHeader : SIZE.header))
const row = shallowRef(0)
const scroller = useTemplateRef('scroller')
const { left, rows, columns, pageRows, size, extent, reveal } = useGridWindow(
  scroller,
  () => project.dataset.rows,
  () => all.value.length,
  () => header.value,
)
const { cell, shortLevel, position, histogram } = useGridCells(
  () => rows.value,
  () => columns.value,
)
const shift = computed(() => ({ marginLeft: `${(columns.value[0] ?? 0) * SIZE.column - left.value}px` }))
watch([column, () => size.width.value > 0], () => reveal(null, column.value), { flush: 'post' })
watch(
  () => size.height.value > 0,
  () =>
    takeSoughtRow((sought) => {
      moveTo(sought, column.value)
      scroller.value?.focus()
    }),
  { flush: 'post' },
)

function textAt(row: number, place: number): string {
  return cell(row, place) === null ? t('data.blank') : cellText(cell(row, place), all.value[place])
}

let lastPicked: number | undefined
function pick(at: number, extend: boolean): void {
  const here = position(at)
  if (here === undefined) return
  picked.value = withRows(
    picked.value,
    extend ? (lastPicked ?? here) : here,
    here,
    extend || !isPicked(picked.value, here),
  )
  lastPicked = here
  row.value = at
}

function moveTo(toRow: number, toColumn: number): void {
  row.value = Math.max(0, Math.min(project.dataset.rows - 1, toRow))
  const place = Math.max(0, Math.min(all.value.length - 1, toColumn))
  column.value = place
  reveal(row.value, place)
}

function inspect(place: number): void {
  column.value = place
  emit('inspect')
}

function onKey(event: KeyboardEvent): void {
  const far = event.ctrlKey || event.metaKey
  const step = far ? Infinity : 1
  const move = {
    ArrowDown: [step, 0],
    ArrowUp: [-step, 0],
    ArrowRight: [0, step],
    ArrowLeft: [0, -step],
    PageDown: [pageRows.value, 0],
    PageUp: [-pageRows.value, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  }[event.key]
  if (move) moveTo(row.value + move[0], column.value + move[1])
  else if (event.key === ' ') pick(row.value, event.shiftKey)
  else if (event.key === 'Enter') emit('inspect')
  else if (event.key === 'c' && far) copyCell()
  else return
  event.preventDefault()
}

function copyCell(): void {
  const [value = null, shown] = [cell(row.value, column.value), all.value[column.value]]
  void call('desktop.copy', spreadsheetText([[shown.type === 'date' ? cellText(value, shown) : value]]))
}
</script>

<template>
  <div
    ref="scroller"
    class="grid"
    role="grid"
    tabindex="0"
    aria-multiselectable="true"
    :aria-label="t('data.grid')"
    :aria-rowcount="project.dataset.rows + 1"
    :aria-colcount="all.length + 1"
    :aria-activedescendant="rows.includes(row) && columns.includes(column) ? `${id}-${row}-${column}` : undefined"
    :style="{ '--row': `${SIZE.row}px`, '--column': `${SIZE.column}px`, '--gutter': `${SIZE.gutter}px` }"
    @keydown="onKey"
  >
    <div :style="extent" role="none">
      <div
        class="view"
        role="rowgroup"
        :style="{ width: `${size.width.value}px`, height: `${Math.floor(size.height.value)}px` }"
      >
        <div class="line top" role="row" aria-rowindex="1" :style="{ height: `${header}px` }">
          <div class="gutter" role="columnheader">
            <span class="unseen">{{ t('data.row') }}</span>
          </div>
          <GridHeading
            v-for="(place, at) in columns"
            :key="place"
            class="cell"
            :class="{ chosen: place === column }"
            :style="at ? undefined : shift"
            :aria-colindex="place + 2"
            :column="all[place]"
            :histogram="histogram(place)"
            :is-target="all[place] === project.target"
            :is-tall="isTall"
            @click="inspect(place)"
          />
        </div>
        <div
          v-for="(shown, slot) in rows"
          :key="slot"
          class="line"
          :class="{ here: shown === row }"
          role="row"
          :aria-rowindex="shown + 2"
          :aria-selected="isPicked(picked, position(shown))"
        >
          <div class="gutter number" role="rowheader" :title="t('data.pickHint')" @click="pick(shown, $event.shiftKey)">
            {{ formatFixed((position(shown) ?? shown) + 1, 0) }}
          </div>
          <div
            v-for="(place, at) in columns"
            :id="`${id}-${shown}-${place}`"
            :key="at"
            class="cell clipped"
            :class="{
              number: all[place].type === 'number',
              blank: cell(shown, place) === null,
              active: shown === row && place === column,
            }"
            :style="at ? undefined : shift"
            role="gridcell"
            :aria-colindex="place + 2"
            :title="all[place].type === 'number' ? undefined : cellText(cell(shown, place), all[place])"
            :aria-label="shortLevel(shown, place) && textAt(shown, place)"
            @click="moveTo(shown, place)"
          >
            {{ shortLevel(shown, place) ?? textAt(shown, place) }}
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  flex: 1;
  min-height: 0;
  overflow: scroll;
  overflow-anchor: none;
  scrollbar-width: thin;
  user-select: none;
  outline: none;
}
.view {
  position: sticky;
  top: 0;
  left: 0;
  overflow: hidden;
}
.line {
  display: flex;
  height: var(--row);
  border-bottom: 1px solid var(--line-soft);
  background: var(--surface);
}
.line:not(.top) > * {
  padding: 0 10px;
  line-height: calc(var(--row) - 1px);
}
.top {
  border-color: var(--line-strong);
}
.grid:focus .here:not([aria-selected='true']) {
  background: var(--accent-soft);
}
.line[aria-selected='true'] {
  background: var(--warning-soft);
  text-decoration: line-through;
}
.line > .gutter {
  z-index: 1;
  flex: 0 0 var(--gutter);
  padding-left: 0;
  border-right: 1px solid var(--line);
  background: inherit;
  color: var(--muted);
  font-size: 11px;
  cursor: pointer;
}
.line > [role='rowheader'].gutter {
  padding: 0 8px 0 0;
}
.cell {
  flex: 0 0 var(--column);
  min-width: 0;
  border-right: 1px solid var(--line-soft);
}
.chosen {
  background: var(--accent-soft);
  box-shadow: inset 0 -2px var(--accent);
}
.blank {
  color: var(--muted);
  font-size: var(--small);
  font-style: italic;
}
.grid:focus .active {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
