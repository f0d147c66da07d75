<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeStep, type StepOf } from '@shared/preparation'
import { t } from '@shared/wording'
import StepDialog from './StepDialog.vue'

const { step, place } = defineProps<{ step: StepOf<'blank-code'>; place: number }>()
const ticked = ref([...step.columns])
const result = computed(() => (ticked.value.length ? { ...step, columns: [...ticked.value] } : null))
</script>

<template>
  <StepDialog :title="describeStep(step)" :detail="t('tidy.code.detail')" :place="place" :result="result">
    <label v-for="name in step.columns" :key="name" class="row">
      <input v-model="ticked" type="checkbox" :value="name" />{{ name }}
    </label>
  </StepDialog>
</template>
