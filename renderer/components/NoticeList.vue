<script setup lang="ts">
import { computed } from 'vue'
import type { Notice } from '@shared/notice'
import { inOrder } from '@shared/notice-tone'
import { t } from '@shared/wording'
import NoticeBanner from './NoticeBanner.vue'
import NoticeMenu from './NoticeMenu.vue'
import type { NoticeAction } from './notices'

/** Shows the worst notice, with the others one click away. */
const props = defineProps<{ notices: readonly Notice[]; actions?: (notice: Notice) => NoticeAction[] }>()
const ordered = computed(() => inOrder(props.notices))
</script>

<template>
  <NoticeBanner v-if="ordered.length" :notice="ordered[0]" :actions="actions?.(ordered[0])">
    <NoticeMenu :notices="ordered.slice(1)" :actions="actions">{{
      t('notices.more', { count: ordered.length - 1 })
    }}</NoticeMenu>
  </NoticeBanner>
</template>
