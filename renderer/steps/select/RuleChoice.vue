<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@shared/wording'
import NumberBox from '../../components/NumberBox.vue'
import { useProject } from '../../stores/project'

const RULES = ['all', 'top', 'manual'] as const
const ORDERS = ['correlation', 'lasso', 'curves'] as const

const props = defineProps<{ count: number }>()
const emit = defineEmits<{ byHand: [] }>()
const project = useProject()
const selection = computed(() => project.settings.selection)
const top = computed(() => Math.min(selection.value.top, props.count))

function choose(rule: (typeof RULES)[number]): void {
  if (rule === 'manual') emit('byHand')
  else void project.choose({ selection: { ...selection.value, rule } })
}

function setTop(typed: number | null): void {
  const count = Math.max(1, Math.min(props.count, typed ?? top.value))
  void project.choose({ selection: { ...selection.value, rule: 'top', top: count } })
}

function setOrder(event: Event): void {
  const topBy = ORDERS[(event.target as HTMLSelectElement).selectedIndex]
  void project.choose({ selection: { ...selection.value, topBy } })
}
</script>

<template>
  <div class="rules" role="radiogroup" :aria-label="t('select.rule')">
    <label v-for="rule in RULES" :key="rule" class="rule" :class="{ chosen: rule === selection.rule }">
      <input
        type="radio"
        name="rule"
        :aria-label="t(`select.rule.${rule}`)"
        :checked="rule === selection.rule"
        @change="choose(rule)"
      />
      <span class="row">
        <strong>{{ t(`select.rule.${rule}`) }}</strong>
        <NumberBox
          v-if="rule === 'top'"
          whole
          :model-value="top"
          :aria-label="t('select.top')"
          @update:model-value="setTop"
        />
      </span>
      <select
        v-if="rule === 'top' && selection.rule === 'top'"
        class="hint small order"
        :aria-label="t('select.topBy')"
        :value="selection.topBy"
        @change="setOrder"
      >
        <option v-for="order in ORDERS" :key="order" :value="order">{{ t(`select.topBy.${order}`) }}</option>
      </select>
      <span v-else class="hint muted small">{{ t(`select.rule.${rule}.detail`) }}</span>
    </label>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--gap);
}
.rule {
  display: grid;
  grid-template: minmax(28px, auto) minmax(22px, auto) / auto minmax(0, 1fr);
  gap: 0 8px;
  align-items: center;
  padding: 7px 12px 9px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  cursor: pointer;
}
.rule:hover,
.chosen {
  border-color: var(--accent);
}
.chosen {
  background: var(--accent-soft);
}
[type='radio'] {
  margin: 0;
}
strong {
  font-weight: 600;
}
.rule :deep(.number-box input) {
  flex: 0 0 72px;
  height: 26px;
}
.hint {
  grid-column: 2;
}
.rule .order {
  height: 22px;
  padding: 0 2px;
}
</style>
