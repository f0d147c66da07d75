<script setup lang="ts">
import { computed } from 'vue'
import { featureChart } from '@shared/charts/feature'
import { withUnit } from '@shared/charts/parts'
import type { FeatureView } from '@shared/correlation'
import { describeSlope, equationOf } from '@shared/effects'
import { formatAmount } from '@shared/format'
import { t } from '@shared/wording'
import ChartCard from '../../components/ChartCard.vue'
import PendingCard from '../../components/PendingCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'
import FeatureTests from './FeatureTests.vue'

const BOX_FIGURES = ['n', 'mean', 'low', 'q1', 'median', 'q3', 'high'] as const

const props = defineProps<{ target: string; feature: string }>()
const project = useProject()
const {
  current,
  latest: view,
  stopped,
  retry,
} = useAnswer('explore.feature', () => ({ ...props, positive: project.settings.positive }))

const labelled = (name: string): string => withUnit(name, project.unitOf(name))
const chart = computed(
  () =>
    view.value &&
    featureChart(view.value, { feature: labelled(view.value.correlation.name), target: labelled(props.target) }),
)

function inWords({ correlation: { name, slope }, picture }: FeatureView): string {
  const { target } = props
  const targetUnit = project.unitOf(target)
  if (picture.kind === 'boxes') {
    const [lowest, highest] = [picture.boxes.at(0), picture.boxes.at(-1)]
    if (!lowest || !highest) return t('feature.tooFew')
    const [low, high] = [lowest, highest].map(({ median }) => formatAmount(median, targetUnit))
    return t(low === high ? 'feature.levels.alike' : 'feature.levels', {
      target,
      low,
      high,
      lowest: lowest.level,
      highest: highest.level,
    })
  }
  const { min, max } = project.columnsByName.get(name) ?? {}
  if (slope === null) return t('feature.tooFew')
  return describeSlope(slope, (max ?? 0) - (min ?? 0), { target, targetUnit, unit: project.unitOf(name) })
}

function caption({ correlation: { name, n, slope, intercept }, picture }: FeatureView): string {
  if (picture.kind === 'boxes')
    return picture.boxes.length < picture.levelCount
      ? t('feature.someLevels', { shown: picture.boxes.length, count: picture.levelCount })
      : t('feature.boxes')
  const equation =
    slope === null || intercept === null ? '' : equationOf(props.target, intercept, [{ name, estimate: slope }])
  return picture.x.length < n ? t('feature.sampled', { equation, shown: picture.x.length }) : equation
}

function figures({ correlation, picture }: FeatureView): Cell[][] {
  if (picture.kind === 'scatter')
    return [[correlation.name, props.target], ...picture.x.map((x, row) => [x, picture.y[row]])]
  return [
    [correlation.name, ...BOX_FIGURES.map((figure) => t(`figure.${figure}`))],
    ...picture.boxes.map((box) => [box.level, ...BOX_FIGURES.map((figure) => box[figure])]),
  ]
}
</script>

<template>
  <ChartCard
    v-if="view && chart"
    :class="{ waiting: !current }"
    :style="view.picture.kind === 'boxes' ? { minHeight: `calc(210px + ${view.picture.boxes.length} * 12px)` } : {}"
    :title="t('feature.title', { target, feature: view.correlation.name })"
    :detail="inWords(view)"
    :chart="chart"
    :figures="figures.bind(null, view)"
  >
    <p class="caption muted small">{{ caption(view) }}</p>
    <FeatureTests :correlation="view.correlation" />
  </ChartCard>
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.caption {
  overflow-wrap: anywhere;
  text-align: center;
}
</style>
