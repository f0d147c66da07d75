<script setup lang="ts">
import { ArrowDown, ArrowUp } from 'lucide-vue-next'
import { computed, ref, shallowRef, watch } from 'vue'
import type { StepOf } from '@shared/preparation'
import { scorerOf } from '@shared/scales'
import { t } from '@shared/wording'
import IconButton from '../../../components/IconButton.vue'
import { useAnswer } from '../../../stores/answer'
import StepDialog from './StepDialog.vue'

const { step, place } = defineProps<{ step: StepOf<'order-levels'>; place: number }>()
const { latest: found } = useAnswer('prepare.levels', () => ({ place, column: step.column }))
const asScores = shallowRef(step.kind === 'score')
const rows = ref<{ level: string; counts: boolean }[]>([])
/** The step's own scores stand until the order is touched: they may have gaps, for answers that nobody gave. */
const touched = shallowRef(!step.scale.length)
watch(found, (levels) => {
  if (!levels || rows.value.length) return
  const scoreOf = scorerOf(step.scale)
  const others = levels.filter((level) => Number.isNaN(scoreOf(level)))
  others.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))
  rows.value = [
    ...step.scale.map(({ level }) => ({ level, counts: true })),
    ...others.map((level) => ({ level, counts: !step.scale.length })),
  ]
})

const scale = computed(() =>
  touched.value
    ? rows.value.filter(({ counts }) => counts).map(({ level }, at) => ({ level, score: at + 1 }))
    : step.scale,
)
const scoreOf = computed(() => scorerOf(scale.value))
const result = computed(() =>
  rows.value.length && (scale.value.length > 1 || (!scale.value.length && !asScores.value))
    ? { kind: asScores.value ? ('score' as const) : ('order-levels' as const), column: step.column, scale: scale.value }
    : null,
)

function move(at: number, by: number): void {
  if (!rows.value[at + by]) return
  rows.value.splice(at + by, 0, ...rows.value.splice(at, 1))
  touched.value = true
}
</script>

<template>
  <StepDialog
    :title="t('tidy.order.title', { column: step.column })"
    :detail="t('tidy.order.detail')"
    :place="place"
    :result="result"
  >
    <ol>
      <li v-for="(row, at) in rows" :key="row.level" class="row">
        <label class="row fill">
          <input v-model="row.counts" type="checkbox" @change="touched = true" />
          <span :class="{ muted: !row.counts }">{{ row.level }}</span>
        </label>
        <span class="number muted">{{ row.counts ? scoreOf(row.level) : t('tidy.order.none') }}</span>
        <IconButton
          :icon="ArrowUp"
          :label="t('tidy.order.up', { level: row.level })"
          data-repeats
          @click="move(at, -1)"
        />
        <IconButton
          :icon="ArrowDown"
          :label="t('tidy.order.down', { level: row.level })"
          data-repeats
          @click="move(at, 1)"
        />
      </li>
    </ol>
    <label class="row"><input v-model="asScores" type="checkbox" />{{ t('tidy.order.asScores') }}</label>
  </StepDialog>
</template>

<style scoped>
li {
  padding: 2px 0;
  border-bottom: 1px solid var(--line-soft);
}
</style>
