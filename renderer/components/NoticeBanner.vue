<script setup lang="ts">
import { describeNotice, type Notice } from '@shared/notice'
import { toneOf } from '@shared/notice-tone'
import AppBanner from './AppBanner.vue'
import AppButton from './AppButton.vue'
import type { NoticeAction } from './notices'

defineProps<{ notice: Notice; actions?: NoticeAction[] }>()
</script>

<template>
  <AppBanner :tone="toneOf(notice)" :text="describeNotice(notice)" role="note">
    <AppButton v-for="action in actions" :key="action.label" small @click="action.run()">{{ action.label }}</AppButton>
    <slot />
  </AppBanner>
</template>
