<script setup lang="ts">
import { computed } from 'vue'
import type { Correlation } from '@shared/correlation'
import { formatFixed, formatNumber, formatPValue } from '@shared/format'
import { t } from '@shared/wording'
import ExplainedTerm from '../../components/ExplainedTerm.vue'

const props = defineProps<{ correlation: Correlation }>()

const tests = computed(() => {
  const { kind, pearson, ciLow, ciHigh, spearman, eta, pValue, qValue, fStatistic } = props.correlation
  const fixed = (value: number | null): string => (value === null ? t('table.none') : formatFixed(value, 2))
  const range = t('feature.range', { r: fixed(pearson), low: fixed(ciLow), high: fixed(ciHigh) })
  const fisher = {
    label: t('feature.fisher'),
    explanation: t('term.fisher', { f: fStatistic === null ? t('table.none') : formatNumber(fStatistic) }),
    value: pValue === null ? t('table.none') : formatPValue(pValue),
  }
  const q = {
    label: t('figure.qValue'),
    explanation: t('term.qValue'),
    value:
      qValue === null
        ? t('table.none')
        : qValue < 0.001
          ? t('feature.below', { limit: formatFixed(0.001, 3) })
          : formatFixed(qValue, 3),
  }
  if (kind === 'category') return [{ label: t('figure.eta'), explanation: t('term.eta'), value: fixed(eta) }, fisher, q]
  return [
    { label: t('feature.r'), explanation: t('term.range'), value: ciLow === null ? fixed(pearson) : range },
    { label: t('feature.spearman'), explanation: t('term.spearman'), value: fixed(spearman) },
    fisher,
    q,
  ]
})
</script>

<template>
  <table>
    <thead>
      <tr>
        <th v-for="{ label, explanation } in tests" :key="label" scope="col">
          <ExplainedTerm :explanation="explanation">{{ label }}</ExplainedTerm>
        </th>
        <th scope="col" class="number">{{ t('figure.n') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <td v-for="{ label, value } in tests" :key="label">{{ value }}</td>
        <td class="number">{{ formatFixed(correlation.n, 0) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding: 4px 3px;
  font-size: var(--small);
  white-space: nowrap;
}
</style>
