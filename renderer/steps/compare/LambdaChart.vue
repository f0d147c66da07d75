<script setup lang="ts">
import { computed } from 'vue'
import type { Chart } from '@shared/charts/parts'
import { formatNumber } from '@shared/format'
import { nearest } from '@shared/penalty'
import { t } from '@shared/wording'
import ChartSlider from '../../components/ChartSlider.vue'

/** A chart along λ, with a line to drag. The line lies over the chart, so moving it draws nothing again. */
const props = defineProps<{ chart: Chart; label: string; lambdas: number[] }>()
const position = defineModel<number>({ required: true })

const ends = computed(() => [props.lambdas[0], props.lambdas[props.lambdas.length - 1]].map(Math.log10))
const share = computed(
  () => (Math.log10(props.lambdas[position.value]) - ends.value[0]) / (ends.value[1] - ends.value[0]),
)
const text = computed(() => t('penalty.lambda', { lambda: formatNumber(props.lambdas[position.value]) }))

function point(along: number): void {
  const [from, to] = ends.value
  position.value = nearest(props.lambdas, 10 ** (from + along * (to - from)))
}

function step(steps: number): void {
  position.value = Math.max(0, Math.min(props.lambdas.length - 1, position.value + steps))
}
</script>

<template>
  <ChartSlider
    :chart="chart"
    :label="label"
    :ends="ends"
    min-height="clamp(140px, 100vh - 560px, 180px)"
    :aria-label="t('penalty.axis')"
    :aria-valuemin="0"
    :aria-valuemax="lambdas.length - 1"
    :aria-valuenow="position"
    :aria-valuetext="text"
    @point="point"
    @step="step"
  >
    <div class="line" :style="{ left: `${share * 100}%` }" />
    <span class="handle" :style="{ left: `${share * 100}%`, translate: `${-10 - share * 80}%` }">{{ text }}</span>
  </ChartSlider>
</template>

<style scoped>
.line {
  position: absolute;
  inset-block: 20px 0;
  width: 2px;
  margin-left: -1px;
  background: var(--negative);
}
.handle {
  position: absolute;
  top: 1px;
  padding: 0 7px;
  border: 1.5px solid var(--negative);
  border-radius: 5px;
  background: var(--surface);
  font-size: var(--small);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
