<script setup lang="ts">
import { t } from '@shared/wording'
import { call } from '../../../call'
import AppButton from '../../../components/AppButton.vue'
import { useWork } from '../../../stores/work'
import { editStep } from './editing'

defineOptions({ inheritAttrs: false })

async function choose(): Promise<void> {
  const step = await useWork().perform((watch) => call('join.offer', undefined, watch), { blocking: true })
  if (step) editStep(step)
}
</script>

<template>
  <section class="stack">
    <h2>{{ t('join.heading') }}</h2>
    <AppButton @click="choose">{{ t('join.choose') }}</AppButton>
    <p class="muted small">{{ t('join.hint') }}</p>
  </section>
</template>
