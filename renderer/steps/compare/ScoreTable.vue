<script setup lang="ts">
import { computed } from 'vue'
import { withUnit } from '@shared/charts/parts'
import type { Comparison, ModelName } from '@shared/comparison'
import { formatFixed, formatNumber } from '@shared/format'
import { t } from '@shared/wording'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import { scoreCells, rankedModels } from './scores'

const MOST_DECIMALS = 6

/** A `brief` table has no bars, and its models cannot be picked. */
const props = defineProps<{ comparison: Comparison; unit: string | null; brief?: boolean; shown?: ModelName }>()
const emit = defineEmits<{ show: [model: ModelName] }>()

const rows = computed(() => [
  ...rankedModels(props.comparison),
  { ...props.comparison.baseline, name: 'baseline' as const, featureCount: 0 },
])
const skipped = computed(() => props.comparison.models.filter((model) => model.skipped !== null))
const figures = computed(() => (props.brief ? (['rmse', 'r2'] as const) : (['rmse', 'se', 'mae', 'r2'] as const)))

/** A model that is far worse than guessing would squash every other bar, so its own is cut off. */
const longest = computed(() =>
  Math.min(3 * props.comparison.baseline.rmse, Math.max(...rows.value.map(({ rmse, rmseSe }) => rmse + rmseSe))),
)
const along = (error: number): string => `${100 * Math.max(0, Math.min(1, error / longest.value))}%`

/** The same decimals down the table: enough for three digits of each error, and one of its standard error. */
const decimals = computed(() => {
  const toFirstDigit = (value: number): number => -Math.floor(Math.log10(value))
  return Math.max(0, ...rows.value.flatMap(({ rmse, rmseSe }) => [toFirstDigit(rmse) + 2, toFirstDigit(rmseSe)]))
})
const error = (value: number): string =>
  decimals.value > MOST_DECIMALS ? formatNumber(value) : formatFixed(value, decimals.value)

function pick(name: ModelName | 'baseline'): void {
  if (name !== 'baseline') emit('show', name)
}
</script>

<template>
  <table :class="{ brief }" :aria-label="t('score.table')">
    <thead>
      <tr>
        <th scope="col">{{ t('score.model') }}</th>
        <th v-if="!brief" scope="col" class="bars">
          <ExplainedTerm :explanation="t('term.bar')">{{
            t(comparison.nested ? 'score.bar' : 'score.bar.notNested')
          }}</ExplainedTerm>
        </th>
        <th v-for="figure in [...figures, 'columns' as const]" :key="figure" scope="col" class="number">
          <ExplainedTerm :explanation="t(`term.${figure}`)">{{
            withUnit(t(`score.${figure}`), figure === 'rmse' || figure === 'mae' ? unit : null)
          }}</ExplainedTerm>
        </th>
        <td v-if="!brief" class="copy"><CopyTable :rows="() => scoreCells(comparison)" /></td>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in rows"
        :key="row.name"
        :class="{
          shown: row.name === shown,
          baseline: row.name === 'baseline',
          pickable: !brief && row.name !== 'baseline',
        }"
        @click="pick(row.name)"
      >
        <th scope="row">
          <span class="row">
            <button
              v-if="!brief && row.name !== 'baseline'"
              type="button"
              :aria-pressed="row.name === shown"
              :title="t(`term.model.${row.name}`)"
            >
              {{ t(`model.${row.name}`) }}
            </button>
            <template v-else>{{ t(`model.${row.name}`) }}</template>
            <span v-if="!brief && row.name === comparison.recommended" class="badge good">{{
              t('score.recommended')
            }}</span>
          </span>
        </th>
        <td v-if="!brief">
          <div class="track" aria-hidden="true">
            <div class="bar" :style="{ width: along(row.rmse) }" />
            <div
              class="spread"
              :style="{ left: along(row.rmse - row.rmseSe), right: `calc(100% - ${along(row.rmse + row.rmseSe)})` }"
            />
          </div>
        </td>
        <td v-for="figure in figures" :key="figure" class="number" :class="{ muted: figure === 'se' }">
          {{ figure === 'r2' ? formatFixed(row.r2, 2) : error(row[figure === 'se' ? 'rmseSe' : figure]) }}
        </td>
        <td class="number">{{ formatFixed(row.featureCount, 0) }}</td>
        <td v-if="!brief" />
      </tr>
      <tr v-for="{ name } in skipped" :key="name" class="muted">
        <th scope="row">{{ t(`model.${name}`) }}</th>
        <td :colspan="brief ? 3 : 7" :class="{ small: brief }">{{ t('score.wide') }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding: 5px 10px;
}
th {
  white-space: nowrap;
}
.brief :is(th, td) {
  padding: 6px 4px;
}
.bars {
  width: 38%;
}
.copy {
  width: 30px;
  padding: 0;
}
.pickable {
  cursor: pointer;
}
.pickable:hover {
  background: var(--hover);
}
.pickable.shown {
  background: var(--accent-soft);
}
.baseline th {
  color: var(--muted);
}
.track {
  position: relative;
}
.bar {
  min-width: 2px;
  height: 12px;
  border-radius: 3px;
  background: var(--accent-pale);
}
.shown .bar {
  background: var(--accent);
}
.baseline .bar {
  background: var(--neutral);
}
.spread {
  position: absolute;
  top: 5px;
  height: 2px;
  background: var(--text);
}
@media (width < 1150px), (height < 740px) {
  th,
  td {
    padding: 3px 7px;
  }
}
</style>
