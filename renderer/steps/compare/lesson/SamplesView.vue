<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { swingChart, type Names } from '@shared/charts/lesson'
import { extent, type Chart } from '@shared/charts/parts'
import { formatAmount, formatFixed, formatNumber } from '@shared/format'
import { PENALTIES, refit, samplesOf, type Penalty, type Points } from '@shared/lesson'
import { t } from '@shared/wording'
import AppBanner from '../../../components/AppBanner.vue'
import AppButton from '../../../components/AppButton.vue'
import ChartCard from '../../../components/ChartCard.vue'
import type { Cell } from '../../../components/spreadsheet-text'

const SIZES = [4, 6, 10, 20, 50]

const props = defineProps<{ points: Points; names: Names; lambda: number; unit: string | null }>()

const penalty = shallowRef<Penalty>('ridge')
const sizes = computed(() => SIZES.filter((size) => size < props.points.x.length))
const size = shallowRef(SIZES[0])
const seed = shallowRef(1)
const samples = computed(() => samplesOf(props.points, size.value, seed.value))

function cardFor(used: Penalty | null): {
  error: number
  card: { title: string; detail: string; chart: Chart; figures: () => Cell[][] }
} {
  const { lines, error } = refit(samples.value, used ?? 'ridge', used ? props.lambda : 0)
  const [low, high] = extent(lines.map(({ slope }) => slope)).map((slope) => formatNumber(slope, 2))
  const card = {
    title: used ? t('lesson.samples.penalised', { model: used }) : t('lesson.samples.free'),
    detail: t('lesson.samples.detail', { low, high, error: formatAmount(error, props.unit) }),
    chart: swingChart(props.points, lines, used, props.names),
    figures: (): Cell[][] => [
      [t('lesson.samples.sample'), t('figure.slope'), t('figure.intercept')],
      ...lines.map(({ slope, intercept }, at) => [at + 1, slope, intercept]),
    ],
  }
  return { error, card }
}
const free = computed(() => cardFor(null))
const penalised = computed(() => cardFor(penalty.value))
const state = computed(() => (!props.lambda ? 'free' : penalised.value.error <= free.value.error ? 'pays' : 'costs'))
</script>

<template>
  <p v-if="!sizes.length" class="empty">{{ t('lesson.samples.few', { rows: SIZES[0] + 1 }) }}</p>
  <template v-else>
    <AppBanner tone="info" role="status" :text="t(`lesson.samples.state.${state}`, { size })" />
    <div class="side-by-side">
      <ChartCard v-bind="free.card" />
      <ChartCard v-bind="penalised.card" />
    </div>
    <div class="row options">
      <label class="row">
        {{ t('lesson.size') }}
        <select v-model="size" :aria-label="t('lesson.size')">
          <option v-for="rows in sizes" :key="rows" :value="rows">{{ formatFixed(rows, 0) }}</option>
        </select>
      </label>
      <AppButton small @click="seed++">{{ t('lesson.redraw') }}</AppButton>
      <span class="fill" />
      <label class="row">
        {{ t('lesson.penalty') }}
        <select v-model="penalty" :aria-label="t('lesson.penalty')">
          <option v-for="name in PENALTIES" :key="name" :value="name">{{ t(`model.${name}`) }}</option>
        </select>
      </label>
    </div>
  </template>
</template>

<style scoped>
.options select {
  height: 28px;
}
</style>
