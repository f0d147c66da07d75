<script setup lang="ts">
import { computed } from 'vue'
import { levelName } from '@shared/level'
import { t } from '@shared/wording'
import ColumnPicker from '../../components/ColumnPicker.vue'

/** Chooses one of any number of series or, as null, all of them. Unless `roomy`, it fits among a card's tools. */
const props = defineProps<{ names: readonly string[]; roomy?: boolean }>()
const chosen = defineModel<string | null>({ required: true })

const all = computed(() => t('time.allSeries'))
const options = computed(() => [all.value, ...props.names.map(levelName)].map((name) => ({ name })))
const shown = computed({
  get: () => (chosen.value !== null && props.names.includes(chosen.value) ? levelName(chosen.value) : all.value),
  set: (label) => (chosen.value = props.names.find((name) => levelName(name) === label) ?? null),
})
</script>

<template>
  <div v-if="names.length" class="series" :class="{ snug: !roomy }">
    <ColumnPicker v-model="shown" :label="t('time.series')" :columns="options" />
  </div>
</template>

<style scoped>
.snug {
  margin: 4px 6px 4px 0;
}
.series :deep(button) {
  width: 170px;
}
.snug :deep(button) {
  height: 26px;
  font-size: 13px;
}
</style>
