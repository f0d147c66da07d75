<script setup lang="ts">
import type { Chart } from '@shared/charts/parts'
import type { Cut, Decision } from '@shared/decision'
import { formatRate } from '@shared/format'
import { t } from '@shared/wording'
import ChartSlider from '../../components/ChartSlider.vue'

/** A chart along the share of rows, with a line to drag. It gives each threshold on the way, and is `done` at the end. */
const props = defineProps<{ chart: Chart; label: string; decision: Decision }>()
const emit = defineEmits<{ move: [threshold: number]; done: [] }>()

function moveTo(share: number, cuts: Cut[]): void {
  const [nearest] = cuts.toSorted((a, b) => Math.abs(a.share - share) - Math.abs(b.share - share))
  if (nearest) emit('move', nearest.threshold)
}

/** A step is one row in a hundred, or as far as the next cut. */
function step(steps: number): void {
  const { share, curve } = props.decision
  const ahead = curve.filter((cut) => (cut.share - share) * steps > 0)
  moveTo(Math.max(0, Math.min(1, share + steps / 100)), ahead)
}
</script>

<template>
  <ChartSlider
    :chart="chart"
    :label="label"
    :ends="[0, 1]"
    :aria-label="t('decide.cut')"
    :aria-valuemin="0"
    :aria-valuemax="100"
    :aria-valuenow="Math.round(100 * decision.share)"
    :aria-valuetext="formatRate(decision.share)"
    @point="moveTo($event, decision.curve)"
    @step="step"
    @lostpointercapture="emit('done')"
    @keyup="emit('done')"
    @blur="emit('done')"
  >
    <div class="line handle" :style="{ left: `${100 * decision.share}%` }" />
  </ChartSlider>
</template>

<style scoped>
.line {
  position: absolute;
  inset-block: 0;
  margin-left: -0.75px;
  border-left: 1.5px dashed var(--muted);
}
</style>
