command:
  course:
    name: 코스
    help: 8주 코스를 혼자 또는 채널과 함께 공부하기
    example: "`/course`\n`/course 다음`\n`/course 시작 일요일 23시`\n`/course 중단`\n`/course 시작 3주차 일요일 23시`\n`/course 일시정지`"

param:
  course_action:
    help: "다음, 주차 번호, 시작, 건너뛰기, 일시정지, 재개, 중단"
  course_deadline:
    help: "시작할 때 매주 마감 (예: 일요일 23시). 중간부터 하려면 앞에 3주차처럼 적어요"

course:
  heading: "**8주 코스.** {total}문제 중 {done}문제를 풀었어요."
  week: "{number}주차: {title}"
  line: "{marks} {week}"
  problem: "{mark} {problem} ({level})"
  round: "코스 {number}주차"
  next: "다음 문제: **{problem}** ({week})"
  finished: "코스를 끝까지 풀었어요. 수고하셨어요! 어려운 문제는 `/problem 어려움`으로 찾아보세요."
  invite: "운영진이 `/course 시작 일요일 23시`라고 하면 채널에서 함께 진행해요."
  running: "이 채널에서 진행 중이에요. {number}주차 시작: {time}"
  paused: "이 채널에서는 {number}주차를 앞두고 쉬는 중이에요. `/course 재개`로 이어 가요."
  already: "이 채널에서는 코스가 이미 진행 중이에요. 주차나 시간을 바꾸려면 먼저 `/course 중단`을 해 주세요."
  not_running: "이 채널에는 남은 코스 일정이 없어요. `/course 시작 일요일 23시`로 시작할 수 있어요."
  when: "매주 마감은 언제인가요? `/course 시작 일요일 23시`나 `/course 시작 3주차 일요일 23시`처럼 적어 주세요."
  no_week: "코스는 1주차부터 {weeks}주차까지 있어요."
  how: "`{found}` 부분을 이해하지 못했어요. `/course` 뒤에는 `다음`, 주차 번호, `시작 일요일 23시`, `건너뛰기`, `일시정지`, `재개`, `중단`을 쓸 수 있어요."
  listed: "`/course`에 8주 분량의 문제가 있어요. `/problem 그리디`, `/problem 쉬움`처럼 주제나 난이도로 찾아보세요."
  button:
    next: 다음 문제
    week: "{number}주차"
    open: 코스

topic:
  entry: "{entry} ({level})"
  level:
    easy: 쉬움
    medium: 보통
    hard: 어려움
  round: "`{query}` {count}문제"
  none: "`{found}` 조건에 모두 맞는 문제가 없어요. `/problem 그리디`나 `/problem 쉬움`으로 어떤 문제가 있는지 볼 수 있어요."
  count: "과제에는 문제를 1개부터 {limit}개까지 낼 수 있어요."
  fewer: "이 그룹이 아직 풀지 않은 `{query}` 문제는 이게 전부예요."

diagram:
  grid: "예제의 {rows}행 {columns}열 격자"
  graph: "예제의 그래프. 정점 {nodes}개, 간선 {edges}개."
  cannot: "첫 예제의 매개변수 이름을 적어야 해요. {side}×{side} 이하의 격자나, 1번부터 {nodes}번 정점 사이의 간선 목록을 그릴 수 있어요."
