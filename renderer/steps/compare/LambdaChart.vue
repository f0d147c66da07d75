<script setup lang="ts">
import type { EChartsType } from 'echarts/core'
import { computed, shallowRef } from 'vue'
import type { Chart } from '@shared/charts/parts'
import { LAMBDA_LABEL_ROOM } from '@shared/charts/penalty'
import { formatNumber } from '@shared/format'
import { nearest } from '@shared/penalty'
import { t } from '@shared/wording'
import ChartView from '../../components/ChartView.vue'

const PAGE = 10

/** A chart along λ, with a line to drag. The line lies over the chart, so moving it draws nothing again. */
const props = defineProps<{ chart: Chart; label: string; lambdas: number[] }>()
const position = defineModel<number>({ required: true })

const plot = shallowRef<{ left: number; width: number; bottom: number }>()
const ends = computed(() => [props.lambdas[0], props.lambdas[props.lambdas.length - 1]].map(Math.log10))
const share = computed(
  () => (Math.log10(props.lambdas[position.value]) - ends.value[0]) / (ends.value[1] - ends.value[0]),
)
const text = computed(() => t('penalty.lambda', { lambda: formatNumber(props.lambdas[position.value]) }))

function measure(drawing: EChartsType): void {
  const [left, right] = ends.value.map((end) => drawing.convertToPixel({ xAxisIndex: 0 }, end))
  // ECharts does not tell where its plot ends, only whether a point lies in it.
  let bottom = drawing.getHeight()
  while (bottom > LAMBDA_LABEL_ROOM && !drawing.containPixel({ gridIndex: 0 }, [left + 1, bottom])) bottom--
  plot.value = { left, width: right - left, bottom }
}

function drag(event: PointerEvent): void {
  const area = event.currentTarget as HTMLElement
  if (event.type === 'pointerdown') area.setPointerCapture(event.pointerId)
  if (!area.hasPointerCapture(event.pointerId)) return
  const { left, width } = area.getBoundingClientRect()
  const [from, to] = ends.value
  position.value = nearest(props.lambdas, 10 ** (from + ((event.clientX - left) / width) * (to - from)))
}

function onKey(event: KeyboardEvent): void {
  const moves = {
    ArrowRight: 1,
    ArrowUp: 1,
    ArrowLeft: -1,
    ArrowDown: -1,
    PageUp: PAGE,
    PageDown: -PAGE,
    Home: -Infinity,
    End: Infinity,
  }
  const move = moves[event.key as keyof typeof moves]
  if (!move) return
  event.preventDefault()
  position.value = Math.max(0, Math.min(props.lambdas.length - 1, position.value + move))
}
</script>

<template>
  <ChartView class="along-lambda" :chart="chart" :label="label" @drawn="measure">
    <div
      v-if="plot"
      class="area"
      role="slider"
      tabindex="0"
      :aria-label="t('penalty.axis')"
      :aria-valuemin="0"
      :aria-valuemax="lambdas.length - 1"
      :aria-valuenow="position"
      :aria-valuetext="text"
      :style="{ left: `${plot.left}px`, width: `${plot.width}px`, height: `${plot.bottom}px` }"
      @pointerdown="drag"
      @pointermove="drag"
      @keydown="onKey"
    >
      <div class="line" :style="{ left: `${share * 100}%` }" />
      <span class="handle" :style="{ left: `${share * 100}%`, translate: `${-10 - share * 80}%` }">{{ text }}</span>
    </div>
  </ChartView>
</template>

<style scoped>
.along-lambda.chart {
  min-height: clamp(140px, 100vh - 560px, 180px);
}
.area {
  position: absolute;
  top: 0;
  outline: none;
  cursor: ew-resize;
  touch-action: none;
  user-select: none;
}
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
.area:focus-visible .handle {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
</style>
