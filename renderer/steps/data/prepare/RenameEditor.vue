<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { StepOf } from '@shared/preparation'
import { t } from '@shared/wording'
import ColumnPicker from '../../../components/ColumnPicker.vue'
import { useAnswer } from '../../../stores/answer'
import NameBox from './NameBox.vue'
import { useNewName } from './new-name'
import StepDialog from './StepDialog.vue'

const { step, place } = defineProps<{ step: StepOf<'rename-column'>; place: number }>()
const { latest: columns } = useAnswer('prepare.columns', () => ({ place }))
const from = shallowRef<string | null>(step.from)
const isGone = computed(() => columns.value?.every(({ name }) => name !== step.from))
const others = computed(() => columns.value?.filter(({ name }) => name !== from.value) ?? [])
const { name, fault } = useNewName(step.to, others)
const result = computed(() => {
  const to = name.value.trim()
  return from.value && to && to !== from.value && !fault.value ? { ...step, from: from.value, to } : null
})
</script>

<template>
  <StepDialog
    :title="t('tidy.rename.title', { column: step.from })"
    :detail="t('tidy.rename.detail')"
    :place="place"
    :result="result"
  >
    <ColumnPicker v-if="isGone" v-model="from" :label="t('data.find')" :columns="columns ?? []" />
    <NameBox v-model="name" :fault="fault" />
  </StepDialog>
</template>
