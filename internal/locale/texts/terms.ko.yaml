terms:
  any: "아래 문제 중 **{count}개**를 골라 푸세요."
  free: "어느 사이트든 **자유롭게 {count}문제**를 푸세요. 풀 때마다 `/submit 링크 완료`로 기록해 주세요."
  fresh: "전에 푼 문제라도 지금부터 다시 풀어야 인정돼요."
  mock: "끝날 때까지 힌트, 풀이, 반례는 볼 수 없어요. 현황판에는 문제마다 걸린 시간과 제출 횟수가 나와요."
  locked: "모의고사 중인 문제라서 {time}까지 힌트, 풀이, 반례를 볼 수 없어요."
  brief:
    any: "{problems} 중 {count}개"
    free: "자유 {count}문제"
  unreadable: "`{found}` 부분을 쓸 수 없어요. 문제 수는 `… 중 3개`, `자유 5문제`처럼 1 이상으로 한 번만 적어 주세요."
  too_few: "{needed}문제를 풀라고 했는데, 적힌 문제는 {count}개뿐이에요."
  too_free: "자유 문제는 과제 하나에 {limit}개까지 낼 수 있어요."
  free_mock: "모의고사는 모두 같은 문제를 풀기 때문에 자유 문제를 넣을 수 없어요."
  standing: "과제 {number}: {owed}문제 중 {done}문제 완료"
  repeated: "{number}번 과제가 시작되기 전에 푼 문제라서, 그 과제에는 새 문제로 치지 않아요."

repeat:
  daily: 매일
  weekly: "매주 {days}요일"
  fortnightly: "격주 {days}요일"
  at: "{days} {clock}"
  in: "{repeat}({zone})"
  until: "{date}까지 {repeat}"

plan:
  title: "예약 {plan}"
  mock_title: "모의고사 예약 {plan}"
  line: "**{title}**: {work}"
  repeats: "{repeat} 마감으로 반복돼요."
  next: "시작: {start}, 마감: {time}"
  asking: "문제를 고르면 바로 시작해요. 마감: {time}"
  is_paused: "일시정지 중이에요. 다시 시작하려면: `/assign 재개 {plan}`"
  work:
    member: "{name} 님이 문제를 골라요"
    organiser: 운영진이 문제를 골라요
    and_free: "{listed} + {free}"
    hidden: "{count}문제, 시작할 때 공개"
  new: "**예약했어요.** 시작 전에는 멤버에게 보이지 않고, 할 일에도 들어가지 않아요."
  changed: "**예약을 바꿨어요.**"
  picked: "**문제를 골랐어요.** 시작할 때까지 공개되지 않고, 그 전에는 다시 고를 수 있어요."
  coming: "**예고**"
  skipped: "**{time} 마감 회차는 건너뛰어요.**"
  paused: "**{plan} 예약을 일시정지했어요.**"
  resumed: "**{plan} 예약을 재개했어요.**"
  stopped: "**{plan} 예약을 중단했어요.** 이제 과제를 내지 않아요."
  over: "{plan} 예약은 남은 회차가 없어서 끝났어요."
  stays_open: "{number}번 과제는 그대로 진행돼요. 없애려면: `/assign 취소 #{number}`"
  goes_on: "다음 회차는 예정대로 나와요. 반복을 끝내려면: `/assign 중단 {plan}`"
  picks_next: "다음 문제는 **{name}** 님이 골라요. `/assign`으로 미리 골라 둘 수 있어요."
  turn:
    member: " 님, 이번 문제를 고를 차례예요."
    organiser: "운영진이 이번 문제를 고를 차례예요."
    how: "마감은 {time}이에요. 버튼을 누르거나 `/assign moo shell`처럼 보내 주세요."
  lapsed: "봇이 꺼져 있어서 {plan} 예약의 마지막 회차를 내지 못했어요. 아무도 하지 않아도 되고, 운영진이 `/assign`으로 다시 낼 수 있어요."
  exhausted: "조건에 맞는 문제를 모두 풀어서 {plan} 예약이 끝났어요."
  nothing_left: "그 조건에 맞는 문제는 이 스터디에서 이미 모두 풀었어요."
  none_such: "이 채널에는 그런 반복 과제나 예약이 없어요. `/assign`으로 확인해 보세요."
  which: "어느 예약인가요?"
  too_many: "반복 과제와 예약은 {limit}개까지예요. `/assign`으로 확인해 보세요."
  change_how: "예약을 바꾸려면 `/assign 변경 {plan} moo`, `/assign 변경 {plan} 매주 토 21시`처럼 새 문제나 시각을 적어 주세요."
  overruns: "그러면 그다음 회차와 겹쳐요. 한 회차를 쉬려면: `/assign 건너뛰기 {plan}`"
  only_next: "건너뛸 수 있는 것은 바로 다음 회차({time} 마감)뿐이에요: `/assign 건너뛰기 {plan}`. 이미 시작한 과제는 `/assign 취소`로 없애 주세요."
  only_pick: "차례가 된 분은 `/assign moo shell`처럼 문제만 고를 수 있고, 나머지는 운영진이 바꿔요. 마감: {time}"
  picker_counts: "문제 수는 차례가 된 분이 정하니, `/assign 돌아가며 매주 일요일`처럼 개수는 빼 주세요. 각자 고르는 문제를 더하려면 `자유 3문제`라고 적어 주세요."
  begun: "{number}번 과제는 이미 풀기 시작한 멤버가 있어서, 이제 운영진만 문제를 바꿀 수 있어요."
  turns_need_repeat: "돌아가며 고르려면 `/assign 돌아가며 매주 일요일 23시`처럼 반복 마감이 있어야 해요."
  pick_by_name: "회차마다 사람이 문제를 고르는 예약이에요. 문제를 하나씩 적어 주세요."
  button:
    pick: 문제 고르기
    skip: "{plan} 다음 회차 건너뛰기"
    resume: "{plan} 재개"
    stop: "{plan} 중단"
    cancel: "{plan} 취소"
    notify: 채널에 일정 알리기

param:
  sheet:
    name: 종류
    help: 모든 제출 기록, 또는 미제출을 포함한 과제별 결과

choice: {attempts: 제출기록, results: 결과}
