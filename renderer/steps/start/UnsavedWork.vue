<script setup lang="ts">
import { X } from 'lucide-vue-next'
import { onMounted, shallowRef } from 'vue'
import type { StartView } from '@shared/calls/project'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import ConfirmButton from '../../components/ConfirmButton.vue'
import IconButton from '../../components/IconButton.vue'
import { useProject } from '../../stores/project'

/** `floating`: over an open project, where the offer can be put off. */
defineProps<{ floating?: boolean }>()

const project = useProject()
const offers = shallowRef<StartView['recoverable']>([])
onMounted(load)

async function load(): Promise<void> {
  offers.value = (await call('project.start', undefined)).recoverable
}

async function discard(id: string): Promise<void> {
  await call('project.discardRecoverable', id)
  await load()
}
</script>

<template>
  <AppBanner
    v-for="{ id, name } in offers"
    :key="id"
    :class="{ raised: floating }"
    role="status"
    tone="warning"
    :text="t('start.recoverable', { project: name })"
  >
    <AppButton small @click="project.open({ from: 'recovery', id })">{{ t('start.recover') }}</AppButton>
    <ConfirmButton
      quiet
      :label="t('start.discard')"
      :question="t('start.discard.question', { project: name })"
      :keep="t('start.discard.keep')"
      :confirm="t('start.discard.confirm')"
      @confirmed="discard(id)"
    />
    <IconButton v-if="floating" :icon="X" :label="t('work.dismiss')" @click="offers = []" />
  </AppBanner>
</template>

<style scoped>
.raised {
  box-shadow: var(--shadow);
}
</style>
