<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { importanceChart, importanceFigures } from '@shared/charts/importance'
import { DRAWN_DEPTH, treeChart } from '@shared/charts/tree'
import type { Comparison, FlexibleResult } from '@shared/comparison'
import { formatFixed, formatPercent } from '@shared/format'
import { describeRule, leafWriter, rulesOf } from '@shared/rules'
import { t } from '@shared/wording'
import ChartCard from '../../../components/ChartCard.vue'
import type { Cell } from '../../../components/spreadsheet-text'
import ViewChoice from '../ViewChoice.vue'

const MOST_RULES = 100

const props = defineProps<{ comparison: Comparison; model: FlexibleResult; unit: string | null }>()

const views = computed(() =>
  (['drawing', 'rules', 'importance'] as const).map((value) => ({ value, label: t(`tree.view.${value}`) })),
)
const view = shallowRef('drawing')
const tree = computed(() => (props.model.name === 'cart' ? props.comparison.tree : null))
const rules = computed(() => (tree.value ? rulesOf(tree.value).sort((a, b) => b.prediction - a.prediction) : []))
const listed = computed(() => {
  const largest = new Set(rules.value.toSorted((a, b) => b.rows - a.rows).slice(0, MOST_RULES))
  return rules.value.filter((rule) => largest.has(rule))
})
const write = computed(() => leafWriter(props.comparison.response, props.unit))
const predicted = computed(() => {
  const { target, response } = props.comparison
  return response.kind === 'yes-no' ? t('driver.chance', { target, positive: response.positive }) : target
})
const headings = computed(() => [t('rules.when'), t('errors.predicted', { target: predicted.value }), t('rules.rows')])

const card = computed(() => {
  const { model } = props
  if (!tree.value || view.value === 'importance') {
    const top = model.importance.at(0)
    return {
      title: t('importance.title', { model: model.name }),
      detail:
        top && top.rise > 2 * top.se
          ? t('importance.top', { column: top.column, rise: formatPercent(top.rise) })
          : t('importance.detail'),
      chart: importanceChart(model.importance),
      figures: () => importanceFigures(model.importance),
    }
  }
  const isCut = rules.value.some(({ turns }) => turns.length > DRAWN_DEPTH)
  return {
    title: t('tree.title', { count: rules.value.length }),
    detail: t(view.value === 'rules' ? 'rules.detail' : isCut ? 'tree.detail.cut' : 'tree.detail', {
      target: predicted.value,
      depth: DRAWN_DEPTH,
    }),
    chart: treeChart(tree.value, write.value),
    figures: (): Cell[][] => [
      headings.value,
      ...rules.value.map((rule) => [describeRule(rule), rule.prediction, rule.rows]),
    ],
  }
})
</script>

<template>
  <ChartCard v-bind="card" class="drivers" :class="{ tree: tree && view === 'drawing' }">
    <template #tools><ViewChoice v-if="tree" v-model="view" :label="t('tree.view')" :options="views" /></template>
    <template v-if="tree && view === 'rules'" #chart>
      <div class="rules" tabindex="0" role="group" :aria-label="t('tree.view.rules')">
        <table>
          <thead>
            <tr>
              <th v-for="(heading, at) in headings" :key="at" scope="col" :class="{ number: at }">{{ heading }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(rule, at) in listed" :key="at">
              <td>{{ describeRule(rule) }}</td>
              <td class="number">{{ write(rule.prediction) }}</td>
              <td class="number muted">{{ formatFixed(rule.rows, 0) }}</td>
            </tr>
          </tbody>
        </table>
        <p v-if="rules.length > MOST_RULES" class="muted small">{{ t('rules.more', { shown: MOST_RULES }) }}</p>
      </div>
    </template>
  </ChartCard>
</template>

<style scoped>
.drivers {
  flex: 1;
}
/* Any lower, and its eight ends overlap. */
.tree :deep(.chart) {
  min-height: 236px;
}
.rules {
  flex: 1 1 150px;
  min-height: 150px;
  overflow-y: auto;
  contain: size;
  scrollbar-width: thin;
}
</style>
