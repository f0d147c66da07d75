import base from '../../vitest.config.ts'

export default { ...base, test: { ...base.test, include: ['test/databases/*.test.ts'], hookTimeout: 180_000 } }
