<script setup lang="ts">
import type { EChartsType } from 'echarts/core'
import { shallowRef } from 'vue'
import type { Chart } from '@shared/charts/parts'
import type { Cut, Decision } from '@shared/decision'
import { formatRate } from '@shared/format'
import { t } from '@shared/wording'
import ChartView from '../../components/ChartView.vue'

/** Of all rows, for each key. */
const MOVES: Partial<Record<string, number>> = {
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  PageUp: 0.1,
  PageDown: -0.1,
  Home: -1,
  End: 1,
}

/** A chart along the share of rows, with a line to drag. It gives each threshold on the way, and is `done` at the end. */
const props = defineProps<{ chart: Chart; label: string; decision: Decision }>()
const emit = defineEmits<{ move: [threshold: number]; done: [] }>()

const plot = shallowRef<Record<'left' | 'width' | 'height', string>>()

function measure(drawing: EChartsType): void {
  const [left, right] = [0, 1].map((share) => drawing.convertToPixel({ xAxisIndex: 0 }, share))
  // ECharts does not tell where its plot ends, only whether a point lies in it.
  let bottom = drawing.getHeight()
  while (bottom > 0 && !drawing.containPixel({ gridIndex: 0 }, [left + 1, bottom])) bottom--
  plot.value = { left: `${left}px`, width: `${right - left}px`, height: `${bottom}px` }
}

function moveTo(share: number, cuts: Cut[]): void {
  const [nearest] = cuts.toSorted((a, b) => Math.abs(a.share - share) - Math.abs(b.share - share))
  if (nearest) emit('move', nearest.threshold)
}

function drag(event: PointerEvent): void {
  const area = event.currentTarget as HTMLElement
  if (event.type === 'pointerdown') area.setPointerCapture(event.pointerId)
  if (!area.hasPointerCapture(event.pointerId)) return
  const { left, width } = area.getBoundingClientRect()
  moveTo((event.clientX - left) / width, props.decision.curve)
}

function onKey(event: KeyboardEvent): void {
  const [move, { share, curve }] = [MOVES[event.key], props.decision]
  if (!move) return
  event.preventDefault()
  moveTo(
    share + move,
    curve.filter((cut) => (cut.share - share) * move > 0),
  )
}
</script>

<template>
  <ChartView :chart="chart" :label="label" @drawn="measure">
    <div
      v-if="plot"
      class="area"
      role="slider"
      tabindex="0"
      :aria-label="t('decide.cut')"
      :aria-valuemin="0"
      :aria-valuemax="100"
      :aria-valuenow="Math.round(100 * decision.share)"
      :aria-valuetext="formatRate(decision.share)"
      :style="plot"
      @pointerdown="drag"
      @pointermove="drag"
      @lostpointercapture="emit('done')"
      @keydown="onKey"
      @keyup="emit('done')"
      @blur="emit('done')"
    >
      <div class="line" :style="{ left: `${100 * decision.share}%` }" />
    </div>
  </ChartView>
</template>

<style scoped>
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
  inset-block: 0;
  margin-left: -0.75px;
  border-left: 1.5px dashed var(--muted);
}
.area:focus-visible .line {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
</style>
