<script setup lang="ts">
import { computed } from 'vue'
import { contributionLines, contributionsChart } from '@shared/charts/time/contributions'
import { measureOf, tableOver } from '@shared/charts/time/frame'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { formatPercent } from '@shared/format'
import {
  actualTotal,
  describeLeader,
  describeReference,
  describeSpan,
  partName,
  totalWriter,
} from '@shared/time-views/contributions'
import { describeBins } from '@shared/time-views/periods'
import { shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import PendingCard from '../../components/PendingCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useAnswer } from '../../stores/answer'
import { useComparison } from '../../stores/comparison'
import { useTime } from '../../stores/time'
import SeriesPicker from './SeriesPicker.vue'

const props = defineProps<{ comparison: Comparison; model: ScoredModel; unit: string | null }>()
const runs = useComparison()
const time = useTime()

const asked = computed(() =>
  runs.shownRun && time.hasRows && !runs.partial ? { run: runs.shownRun.id, model: props.model.name } : null,
)
const { latest, current, stopped, retry } = useAnswer(
  'time.contributions',
  () => asked.value && { ...asked.value, series: time.series },
  {
    subject: () => asked.value,
    overtake: true,
  },
)

const whole = computed(() => (latest.value ? actualTotal(latest.value) : 0))
const write = (total: number): string => (latest.value ? totalWriter(latest.value, props.unit)(total) : '')
const card = computed(() => {
  const found = latest.value
  if (!found) return null
  const isAverage = found.names.length > 0 && !found.names.includes(time.series ?? '')
  return {
    title: t('parts.title'),
    detail: [
      props.comparison.recommended ? describeLeader(found, write) : t('drivers.noSignal'),
      isAverage ? t('parts.averaged', { count: found.names.length }) : '',
      describeBins(found.periods),
    ].join(' '),
    chart: contributionsChart(found, measureOf(props.comparison, props.unit)),
    figures: () => tableOver(found.periods, contributionLines(found)),
  }
})
const totals = (): Cell[][] => [
  [null, null, t('parts.total'), t('parts.share')],
  ...(latest.value?.parts ?? []).map((part) => [
    partName(part),
    describeReference(part),
    part.total,
    part.total / whole.value,
  ]),
]
</script>

<template>
  <AppCard v-if="!time.hasRows" class="fill"
    ><p class="empty">{{ t('fault.otherRows') }}</p></AppCard
  >
  <div
    v-else-if="latest && card && !stopped"
    class="side-by-side"
    :class="{ waiting: !current }"
    :style="{ '--figure': `${write(whole).length}ch` }"
  >
    <ChartCard v-bind="card">
      <template #tools><SeriesPicker v-model="time.series" :names="latest.names" /></template>
    </ChartCard>
    <AppCard :title="t('parts.totals')" :detail="describeSpan(latest)">
      <template #tools><CopyTable :rows="totals" /></template>
      <div class="totals" tabindex="0" role="group" :aria-label="t('parts.totals')">
        <table>
          <tbody>
            <tr v-for="(part, at) in latest.parts" :key="at">
              <th scope="row" :title="`${partName(part)} ${describeReference(part)}`">
                <span class="two-lines"
                  >{{ shortName(partName(part)) }} <span class="muted small">{{ describeReference(part) }}</span></span
                >
              </th>
              <td class="number">{{ write(part.total) }}</td>
              <td class="number muted">{{ formatPercent(part.total / whole || 0, 1) }}</td>
            </tr>
            <tr class="whole">
              <th scope="row">{{ t('byDate.actual') }}</th>
              <td class="number">{{ write(whole) }}</td>
              <td class="number muted">{{ formatPercent(1) }}</td>
            </tr>
          </tbody>
        </table>
        <p class="muted small">{{ t('parts.note') }}</p>
      </div>
    </AppCard>
  </div>
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.side-by-side {
  grid-template-columns: minmax(0, 2fr) minmax(max(310px, 210px + var(--figure)), 1fr);
  min-height: 280px;
}
.totals {
  flex: 1 1 0;
  overflow-y: auto;
  scrollbar-width: thin;
}
table {
  width: 100%;
  margin-bottom: 6px;
  border-collapse: collapse;
}
th {
  width: 100%;
  max-width: 0;
  font-weight: inherit;
  text-align: left;
}
th,
td {
  padding: 3px 0;
  border-top: 1px solid var(--line-soft);
}
td {
  white-space: nowrap;
  padding-left: 10px;
}
.whole {
  font-weight: 600;
}
</style>
