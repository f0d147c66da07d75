<script setup lang="ts">
import { computed } from 'vue'
import { forecastChart, forecastLines } from '@shared/charts/time/forecast'
import { measureOf, tableOver } from '@shared/charts/time/frame'
import type { Comparison } from '@shared/comparison'
import type { ScoredFormat } from '@shared/prediction'
import { courseOf, forecastCautions, forecastTable } from '@shared/time-views/forecast'
import { periodCell } from '@shared/time-views/periods'
import { MOST_PERIODS } from '@shared/time-views/plan'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import NumberBox from '../../components/NumberBox.vue'
import PendingCard from '../../components/PendingCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useForecast } from '../../stores/forecast'
import { useProject } from '../../stores/project'
import { useTime } from '../../stores/time'
import type { Figures } from '../predict/figures'
import { useSaving } from '../predict/saving'
import PlanGrid from './PlanGrid.vue'
import SeriesPicker from './SeriesPicker.vue'

const FORMATS = ['xlsx', 'csv'] as const

const props = defineProps<{ comparison: Comparison; figures: Figures; level: number }>()
const project = useProject()
const time = useTime()
const next = useForecast()
const { said, save } = useSaving(() => next.asked)

const cautions = computed(() => (next.forecast ? forecastCautions(next.forecast, props.comparison).join(' ') : ''))
const card = computed(() => {
  const { forecast } = next
  if (!forecast) return null
  const course = courseOf(forecast, next.series)
  const { periods, lines } = forecastLines(forecast, course, props.level)
  const measure = { ...measureOf(props.comparison, props.figures.unit), write: props.figures.value }
  return {
    title: t('next.forecast'),
    detail: course.isWidened ? t('next.widened') : undefined,
    chart: forecastChart(forecast, course, props.level, measure),
    figures: () => tableOver(periods, lines),
  }
})

function rows(): Cell[][] {
  const { forecast } = next
  return forecast
    ? forecastTable(forecast, props.comparison, props.level, (start) => periodCell(forecast.next, start))
    : []
}

function setPeriods(periods: number | null): void {
  void project.choose({ plan: { ...next.plan, periods: periods && Math.min(periods, MOST_PERIODS) } })
}

function saveAs(format: ScoredFormat): void {
  const { asked } = next
  if (asked) void save((watch) => call('time.saveForecast', { ...asked, format }, watch))
}
</script>

<template>
  <AppCard v-if="!time.hasRows" class="fill"
    ><p class="empty">{{ t('fault.otherRows') }}</p></AppCard
  >
  <template v-else>
    <div class="row">
      <label class="row">
        {{ t('next.periods') }}
        <NumberBox
          class="periods"
          whole
          :min="1"
          :model-value="next.plan.periods ?? next.forecast?.next.starts.length ?? null"
          @update:model-value="setPeriods"
        />
      </label>
      <SeriesPicker v-model="time.series" :names="next.names" roomy />
      <p class="fill clipped muted small number" role="status">{{ said }}</p>
      <AppButton v-for="format in FORMATS" :key="format" small :disabled="!next.isCurrent" @click="saveAs(format)">
        {{ t(`score.save.${format}`) }}
      </AppButton>
    </div>
    <template v-if="next.forecast && card && !next.stopped">
      <ChartCard v-bind="card" class="half" :class="{ waiting: !next.isCurrent }" />
      <AppCard
        class="half"
        :title="t('next.plan')"
        :detail="t(next.forecast.drivers.length ? 'next.plan.detail' : 'next.plan.none')"
      >
        <template #tools>
          <AppButton v-if="next.plan.cells.length" small @click="project.choose({ plan: { ...next.plan, cells: [] } })">
            {{ t('next.clear') }}
          </AppButton>
          <CopyTable :rows="rows" />
        </template>
        <PlanGrid
          :forecast="next.forecast"
          :comparison="comparison"
          :series="next.series"
          :figures="figures"
          :level="level"
        />
      </AppCard>
      <AppBanner v-if="cautions" tone="warning" role="note" :text="cautions" />
    </template>
    <PendingCard v-else :stopped="next.stopped" @retry="next.retry" />
  </template>
</template>

<style scoped>
.half {
  flex: 1;
}
:deep(.periods) {
  width: 60px;
}
</style>
