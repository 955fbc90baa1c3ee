title: A+B
timeLimitMs: 2000
memoryLimitMb: 128
