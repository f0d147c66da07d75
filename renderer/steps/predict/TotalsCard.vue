<script setup lang="ts">
import { computed } from 'vue'
import type { Comparison } from '@shared/comparison'
import { formatAmount, formatNumber } from '@shared/format'
import { shortName } from '@shared/long-names'
import type { Scoring } from '@shared/prediction'
import { totalFigures, totalsHeadings } from '@shared/scoring-words'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { usePrediction } from '../../stores/prediction'
import ScrollingTable from './ScrollingTable.vue'

const MOST_SHOWN = 200

const props = defineProps<{ totals: NonNullable<Scoring['totals']>; comparison: Comparison; unit: string | null }>()
const prediction = usePrediction()

const title = computed(() => t('totals.title', { column: props.totals.column }))
const headings = computed(() => totalsHeadings(props.totals.column, props.comparison, prediction.level))
const cells = (): Cell[][] => [
  headings.value,
  ...props.totals.levels.map(({ level, rows, value, low, high }) => [
    level ?? t('whatIf.blank'),
    ...[rows, value, low, high].filter((figure) => figure !== null),
  ]),
]
</script>

<template>
  <AppCard class="totals" :title="title">
    <template #tools><CopyTable :rows="cells" /></template>
    <ScrollingTable :label="title">
      <thead>
        <tr>
          <th class="level clipped" :title="totals.column">{{ shortName(totals.column) }}</th>
          <th v-for="heading in headings.slice(1)" :key="heading" class="number">{{ heading }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(total, place) in totals.levels.slice(0, MOST_SHOWN)" :key="place">
          <th scope="row" class="level">{{ total.level ?? t('whatIf.blank') }}</th>
          <td class="number muted">{{ formatNumber(total.rows) }}</td>
          <td v-for="(figure, at) in totalFigures(total)" :key="at" class="number" :class="at ? 'muted' : 'value'">
            {{ formatAmount(figure, unit, 12) }}
          </td>
        </tr>
      </tbody>
      <tfoot v-if="totals.levels.length > MOST_SHOWN">
        <tr>
          <td :colspan="headings.length" class="muted">{{ t('totals.first', { shown: MOST_SHOWN }) }}</td>
        </tr>
      </tfoot>
    </ScrollingTable>
  </AppCard>
</template>

<style scoped>
.totals :deep(.scroller) {
  flex: none;
  min-height: 0;
  max-height: 23vh;
}
.totals :deep(table) {
  width: auto;
  min-width: min(100%, 640px);
}
.level {
  max-width: 26vw;
  padding-block: 5px;
  overflow-wrap: anywhere;
}
.value {
  font-weight: 600;
}
</style>
