problem_format_version: 2025-09
name:
  en: Average Yield
  ko: 평균 생산량
uuid: 6f0c1e4a-5904-4027-9384-3b1d7c2e9a10
limits:
  time_limit: 1
  memory: 256
