<script setup lang="ts">
import { X } from 'lucide-vue-next'
import { t } from '@shared/wording'
import { useWork } from '../stores/work'
import AppBanner from './AppBanner.vue'
import AppButton from './AppButton.vue'
import IconButton from './IconButton.vue'

const work = useWork()
</script>

<template>
  <div class="stack status">
    <slot name="above" />
    <AppBanner v-if="work.fault" class="fault" role="alert" tone="danger" :text="t(work.fault.key, work.fault.values)">
      <slot />
      <IconButton :icon="X" :label="t('work.dismiss')" @click="work.fault = null" />
    </AppBanner>
    <!-- Work that has reported no progress may only be waiting for the user to answer a dialog. -->
    <div v-if="work.slowJob?.progress" class="floating row job" role="status">
      <span id="work-stage">{{ t(`work.${work.slowJob.progress.stage}`) }}</span>
      <progress
        v-if="work.slowJob.progress.share"
        class="fill"
        aria-labelledby="work-stage"
        :value="work.slowJob.progress.share"
      />
      <progress v-else class="fill" aria-labelledby="work-stage" />
      <AppButton v-if="work.slowJob.progress.stage !== 'saving'" small @click="work.slowJob.cancel()">
        {{ t('dialog.cancel') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.status {
  position: fixed;
  right: 38px;
  bottom: 32px;
  z-index: 30;
  align-items: end;
  /* Cancel works over a dialog too, which turns the pointer off for the rest of the page. */
  pointer-events: auto;
  width: max-content;
  max-width: min(720px, 90vw);
}
.fault {
  box-shadow: var(--shadow);
}
.job {
  gap: 14px;
  width: 380px;
  min-height: 46px;
  padding: 8px 10px 8px 16px;
}
#work-stage {
  min-width: 130px;
}
progress {
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: var(--line);
}
progress:indeterminate::-webkit-progress-bar {
  background: linear-gradient(var(--accent), var(--accent)) 0 / 30% no-repeat var(--line);
  animation: sweep 1.2s ease-in-out infinite alternate;
}
@keyframes sweep {
  to {
    background-position: 100%;
  }
}
progress::-webkit-progress-value {
  background: var(--accent);
  transition: width 0.15s;
}
</style>
