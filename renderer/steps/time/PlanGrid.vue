<script setup lang="ts">
import { computed, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { withUnit } from '@shared/charts/parts'
import { momentAfter } from '@shared/clock'
import type { Comparison } from '@shared/comparison'
import { formatExact, formatNumber, formatPercent } from '@shared/format'
import { courseOf, type Forecast } from '@shared/time-views/forecast'
import { periodName } from '@shared/time-views/periods'
import {
  MOST_PERIODS,
  pastedCells,
  plannedIn,
  readPlanned,
  withCells,
  type Plannable,
  type Planned,
} from '@shared/time-views/plan'
import { shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import { useForecast } from '../../stores/forecast'
import { useProject } from '../../stores/project'
import type { Figures } from '../predict/figures'

const MOST_DRIVERS = 16
const HEADING_LETTERS = 28
/** Below this, a whole number may be a year. */
const GROUPED_FROM = 10_000
const MOST_OFFERED = 200

const props = defineProps<{
  forecast: Forecast
  comparison: Comparison
  series: string | null
  figures: Figures
  level: number
}>()
const project = useProject()
const next = useForecast()
const id = useId()
const grid = useTemplateRef('grid')
const complaint = shallowRef('')
/** What is being typed, which an answer that comes meanwhile must not wipe. */
const draft = shallowRef<{ row: number; column: number; text: string }>()
watch(
  () => props.series,
  () => ([draft.value, complaint.value] = [undefined, '']),
)

const drivers = computed(() => props.forecast.drivers.slice(0, MOST_DRIVERS))
const headings = computed(() =>
  drivers.value.map(({ name, unit, percent }) => withUnit(shortName(name, HEADING_LETTERS), percent ? null : unit)),
)
const course = computed(() => courseOf(props.forecast, props.series))
const planned = computed(() => plannedIn(next.plan))
const shownSeries = computed(() =>
  props.forecast.series.filter(({ name }) => props.series === null || name === props.series),
)

function written(value: Planned['value'], { percent }: Plannable): string {
  if (typeof value === 'string') return value
  return percent ? formatPercent(value, 10) : formatExact(value)
}

/** What the forecast took for a cell. Series may differ. */
function taken(row: number, column: number): string {
  const driver = drivers.value[column]
  const values = shownSeries.value.flatMap(({ inputs }) => inputs[column][row] ?? [])
  const [first = ''] = values
  if (new Set(values).size < 2)
    return Math.abs(Number(first)) >= GROUPED_FROM && !driver.levels
      ? formatNumber(Number(first))
      : written(first, driver)
  if (driver.levels) return t('next.varies')
  const mean = values.reduce((total: number, value) => total + Number(value), 0) / values.length
  return t('next.about', { value: driver.percent ? formatPercent(mean, 1) : formatNumber(mean) })
}

const rows = computed(() =>
  props.forecast.next.starts.map((moment, row) => ({
    name: periodName(props.forecast.next, moment),
    cells: drivers.value.map((driver, column) => {
      const value = planned.value({ column: driver.name, series: props.series, moment })
      return { text: value === undefined ? '' : written(value, driver), usual: taken(row, column) }
    }),
  })),
)
const isDraft = (row: number, column: number): boolean => draft.value?.row === row && draft.value.column === column

/** All of the cells, or none. Rows past the last period add periods. */
function enter(cells: { row: number; column: number; text: string }[]): void {
  const { time } = props.comparison
  if (!time) return
  const changes = []
  for (const { row, column, text } of cells) {
    const [driver, moment] = [drivers.value[column], momentAfter(time.clock, time.last, row + 1)]
    const value = readPlanned(text, driver)
    if (row >= MOST_PERIODS) return void (complaint.value = t('next.tooLong', { most: MOST_PERIODS }))
    if (value === undefined) {
      const about = { column: driver.name, text: text.trim(), levels: driver.levels ?? [] }
      return void (complaint.value = t(driver.levels ? 'fault.plan.level' : 'fault.plan.number', about))
    }
    changes.push({ column: driver.name, series: props.series, moment, value })
  }
  const periods = 1 + Math.max(...cells.map(({ row }) => row))
  ;[draft.value, complaint.value] = [undefined, '']
  void project.choose({ plan: { ...withCells(next.plan, changes), ...(periods > rows.value.length && { periods }) } })
}

function commit(): void {
  if (draft.value) enter([draft.value])
}

function paste(event: ClipboardEvent, row: number, column: number): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\t\r\n]/.test(text)) return
  event.preventDefault()
  const names = drivers.value.map(({ name }) => name)
  enter(pastedCells(text, names, column).map((cell) => ({ ...cell, row: row + cell.row })))
}

function move(row: number, column: number): void {
  commit()
  if (!complaint.value) grid.value?.querySelector<HTMLInputElement>(`[data-cell='${row} ${column}']`)?.select()
}
</script>

<template>
  <div ref="grid" class="grid" role="group" tabindex="0" :aria-label="t('next.plan')">
    <table>
      <thead>
        <tr>
          <th scope="col" class="clipped">{{ forecast.next.column }}</th>
          <th scope="col" class="number">{{ t('next.forecast') }}</th>
          <th v-if="course.range" scope="col" class="number">{{ t('next.range', { level }) }}</th>
          <th v-for="({ name }, column) in drivers" :key="name" scope="col" class="number driver" :title="name">
            <span class="two-lines">{{ headings[column] }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, cells }, row) in rows" :key="row">
          <th scope="row">{{ name }}</th>
          <td class="number forecast" :class="{ waiting: !next.isCurrent }">{{ figures.value(course.values[row]) }}</td>
          <td v-if="course.range" class="number muted" :class="{ waiting: !next.isCurrent }">
            {{
              t('cli.range', { low: figures.value(course.range.low[row]), high: figures.value(course.range.high[row]) })
            }}
          </td>
          <td v-for="({ text, usual }, column) in cells" :key="drivers[column].name" class="driver">
            <input
              :data-cell="`${row} ${column}`"
              :value="isDraft(row, column) ? draft?.text : text"
              :placeholder="usual"
              :class="{ planned: text }"
              :list="drivers[column].levels ? `${id}-${column}` : undefined"
              :aria-label="t('next.cell', { name: headings[column], period: name })"
              :aria-invalid="!!complaint && isDraft(row, column)"
              autocomplete="off"
              @input="draft = { row, column, text: ($event.target as HTMLInputElement).value }"
              @blur="isDraft(row, column) && commit()"
              @paste="paste($event, row, column)"
              @keydown.enter.prevent="move(row + 1, column)"
              @keydown.down.exact="drivers[column].levels || move(row + 1, column)"
              @keydown.up.exact="drivers[column].levels || move(row - 1, column)"
              @keydown.esc="[draft, complaint] = [undefined, '']"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <datalist v-for="({ name, levels }, column) in drivers" :id="`${id}-${column}`" :key="name">
      <option v-for="word in levels?.slice(0, MOST_OFFERED)" :key="word" :value="word" />
    </datalist>
  </div>
  <p v-if="complaint" class="complaint small" role="alert">{{ complaint }}</p>
  <p v-if="forecast.drivers.length > MOST_DRIVERS" class="muted small">
    {{ t('next.strongest', { count: MOST_DRIVERS }) }}
  </p>
</template>

<style scoped>
.grid {
  flex: 1 1 0;
  min-height: 140px;
  overflow: auto;
  scroll-padding: 38px 0 0 130px;
  scrollbar-width: thin;
}
table {
  width: auto;
  border-spacing: 0;
  border-collapse: separate;
}
th,
td {
  padding: 0 20px 0 0;
  border-bottom: 1px solid var(--line-soft);
  background: var(--surface);
  font-weight: inherit;
  white-space: nowrap;
}
th:first-child {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 200px;
  text-align: left;
}
thead {
  position: sticky;
  top: 0;
  z-index: 2;
  color: var(--muted);
  font-size: var(--small);
}
tr {
  height: 28px;
}
.forecast {
  font-weight: 600;
}
td.driver {
  padding: 1px 4px 1px 0;
}
th.driver {
  max-width: 120px;
  padding-right: 12px;
  white-space: normal;
}
input {
  width: 116px;
  height: 25px;
  padding: 0 8px;
  border-color: var(--line);
  border-radius: 4px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
input::-webkit-calendar-picker-indicator {
  display: none !important;
}
.planned {
  background: var(--accent-soft);
  font-weight: 600;
}
input[aria-invalid='true'] {
  border-color: var(--danger);
}
.complaint {
  color: var(--danger);
}
</style>
