<script setup lang="ts">
import { computed } from 'vue'
import type { RunSummary } from '@shared/run'
import { runName, sideBySide } from '@shared/run-facts'
import { t } from '@shared/wording'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useProject } from '../../stores/project'

const props = defineProps<{ pair: [RunSummary, RunSummary] }>()
const project = useProject()

const facts = computed(() => sideBySide(props.pair, project.runs))
const differences = computed(() => facts.value.settings.filter(({ differs }) => differs))
const rows = (): Cell[][] => [
  [null, ...props.pair.map(runName)],
  ...[...facts.value.settings, ...facts.value.results].map(({ label, values }) => [label, ...values]),
]
</script>

<template>
  <div class="pair" tabindex="0">
    <table :aria-label="t('runs.beside.table')">
      <thead>
        <tr>
          <td class="copy"><CopyTable :rows="rows" /></td>
          <th v-for="run in pair" :key="run.id" scope="col">{{ runName(run) }}</th>
        </tr>
      </thead>
      <tbody v-for="(group, at) in [differences, facts.results]" :key="at" :class="{ differences: !at }">
        <tr v-for="{ label, values } in group" :key="label">
          <th scope="row" class="muted">{{ label }}</th>
          <td v-for="(value, side) in values" :key="side">{{ value }}</td>
        </tr>
      </tbody>
    </table>
  </div>
  <p class="muted small">
    {{ t(!facts.comparable ? 'runs.beside.unlike' : differences.length ? 'runs.beside.rest' : 'runs.beside.same') }}
  </p>
</template>

<style scoped>
.pair {
  flex: 1 1 0;
  min-height: 128px;
  overflow-y: auto;
  scrollbar-width: thin;
}
table {
  table-layout: fixed;
}
th,
td {
  padding: 4px 6px;
  vertical-align: baseline;
  overflow-wrap: anywhere;
}
.copy {
  width: 116px;
  padding: 0;
}
thead :is(th, td) {
  vertical-align: middle;
}
.differences {
  background: var(--accent-soft);
}
</style>
