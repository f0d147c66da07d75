<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { CallInput } from '@shared/calls'
import { MOST_CELLS } from '@shared/calls/segments'
import { cellText } from '@shared/cell-text'
import { isoDate } from '@shared/dataset'
import { formatFixed } from '@shared/format'
import { confusedLevels, shortName } from '@shared/long-names'
import type { Segment } from '@shared/segments'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'

const SHOWN = { rows: 50, mostRows: 500, columns: 30, letters: 24 }

const props = defineProps<{ segment: Segment; figures: Record<string, string> }>()
const project = useProject()
const count = shallowRef(SHOWN.rows)
watch(
  () => props.segment,
  () => (count.value = SHOWN.rows),
)

function asking(rows: number, columns: number): CallInput<'segments.rows'> {
  return { ...project.targetChoice, conditions: props.segment.conditions, rows, columns }
}
const { latest: page } = useAnswer('segments.rows', () => asking(count.value, SHOWN.columns), {
  subject: () => props.segment.conditions,
})
const columns = computed(() => page.value?.columns.flatMap((name) => project.columnsByName.get(name) ?? []) ?? [])
const shortLevels = computed(() =>
  columns.value.map((_, at) => confusedLevels(page.value?.rows.map(({ cells }) => cells[at]) ?? [], SHOWN.letters)),
)
const width = computed(() => project.dataset.columns.length)
const copied = computed(() => Math.min(props.segment.rows, Math.floor(MOST_CELLS / width.value)))

async function cells(): Promise<Cell[][]> {
  const all = await call('segments.rows', asking(copied.value, width.value))
  const isDate = all.columns.map((name) => project.columnsByName.get(name)?.type === 'date')
  return [
    [t('data.row'), ...all.columns],
    ...all.rows.map((row) => [
      row.number,
      ...row.cells.map((cell, at) => (isDate[at] && typeof cell === 'number' ? isoDate(cell) : cell)),
    ]),
  ]
}
</script>

<template>
  <AppCard
    :title="t('segments.rows.title', { count: segment.rows })"
    :detail="t('segments.rows.detail', { count: segment.confirmedOn, ...figures })"
  >
    <template #tools><CopyTable :rows="cells" /></template>
    <div v-if="page" class="rows" role="group" tabindex="0" :aria-label="t('segments.rows')">
      <table>
        <thead>
          <tr>
            <th class="number">{{ t('data.row') }}</th>
            <th v-for="{ name, type } in columns" :key="name" :class="{ number: type === 'number' }" :title="name">
              {{ shortName(name, SHOWN.letters) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in page.rows" :key="row.number">
            <th class="number muted">{{ formatFixed(row.number, 0) }}</th>
            <td
              v-for="(column, at) in columns"
              :key="at"
              class="clipped"
              :class="{ number: column.type === 'number' }"
              :title="column.type === 'number' ? undefined : cellText(row.cells[at], column)"
            >
              {{ shortLevels[at].get(row.cells[at]) ?? cellText(row.cells[at], column) }}
            </td>
          </tr>
        </tbody>
      </table>
      <div class="stack more muted small">
        <p v-if="width > SHOWN.columns">{{ t('table.someColumns', { count: SHOWN.columns }) }}</p>
        <template v-if="page.rows.length < segment.rows">
          <AppButton v-if="count < SHOWN.mostRows" small data-repeats @click="count += 3 * SHOWN.rows">
            {{ t('table.moreRows', { count: segment.rows - page.rows.length }) }}
          </AppButton>
          <p v-else>{{ t('segments.rows.first', { count, most: copied }) }}</p>
        </template>
      </div>
    </div>
  </AppCard>
</template>

<style scoped>
.rows {
  flex: 1 1 0;
  min-height: 150px;
  overflow: auto;
  scrollbar-width: thin;
}
thead {
  position: sticky;
  top: 0;
  background: var(--surface);
}
th,
td {
  max-width: 220px;
  padding-block: 4px;
  white-space: nowrap;
}
.more {
  position: sticky;
  left: 0;
  align-items: start;
  padding: 8px 2px;
}
</style>
