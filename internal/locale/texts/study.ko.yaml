study:
  time:
    brief: "{month} {day}일({weekday}) {clock}"
    dated: "{date}({weekday}) {clock}"
    full: "{date}({weekday}) {clock} {zone}"

weekday: {Monday: 월, Tuesday: 화, Wednesday: 수, Thursday: 목, Friday: 금, Saturday: 토, Sunday: 일}

month: {January: 1월, February: 2월, March: 3월, April: 4월, May: 5월, June: 6월,
  July: 7월, August: 8월, September: 9월, October: 10월, November: 11월, December: 12월}

status: {done: 완료, late: 지각, tried: 시도, excused: 면제, missing: 미완료, missed: 미제출, spare: 안 풀어도 됨}

group:
  not_direct: "스터디는 채널마다 하나씩이에요. 이 명령어는 그 채널에서 써 주세요."
  which: "여러 스터디에 참여하고 있네요. 여기서 보낸 것은 어느 스터디에 반영할까요? 한 번만 물어볼게요. 바꾸려면 `/settings group`을 쓰세요."
  option: "{number}: {#channel}"
  counts_for: "{#channel} 스터디에 반영돼요."

barrier:
  not_joined: "이 서버에 봇이 추가되어 있지 않아서, 때가 되어도 여기에 글을 올릴 수 없어요. 서버 관리자에게 봇을 추가해 달라고 해 주세요. 문제 풀이는 그대로 쓸 수 있어요."
  not_invited: "이 채널에 초대받지 않아서, 때가 되어도 여기에 글을 올릴 수 없어요. Slack에서는 **/invite @moobot**을 입력하고, Discord 비공개 스레드에서는 봇을 멘션한 뒤 다시 해 주세요."
  lacks: "권한이 없어서, 때가 되어도 여기에 글을 올릴 수 없어요. 관리자에게 다음 권한을 받은 뒤 다시 해 주세요: {permissions}."

assign:
  needed: "`/assign moo shell 토 23시`처럼 문제와 마감을 적어 주세요."
  numbered: "과제 {number}"
  mock: "모의고사 {number}"
  named: "{title} ({name})"
  new: "**{assignment}**"
  extended: "**{assignment}의 마감을 연장했어요.**"
  changed: "**{assignment}의 내용이 바뀌었어요.**"
  cancelled: "**과제 {number}번을 취소했어요.**"
  due: "마감: {time}"
  line: "**{assignment}**: {problems}, 마감 {time}"
  roster: "명단에 {count}명이 있어요. 다 하지 못한 분께는 마감 전에 한 번 알려 드려요."
  no_roster: "**참여**를 누르면 현황판에 오르고, 마감 전에 알림을 한 번 받아요."
  button:
    submit: "제출: {problem}"
    done: "풀었어요: {problem}"
    log: 푼 문제 기록
    new: 새 과제
    extend: "{number}번 과제 {count}일 연장"
  zone:
    ask: "아직 과제를 내지 않았어요. 마감은 어느 시간대 기준인가요? 여기서 고르거나 `/settings time-zone Asia/Seoul`로 정해 주세요."
    title: 시간대를 정해 주세요
    label: "시간대 (예: 서울, Asia/Seoul, UTC+9)"
    type: 직접 입력
  unknown: "`{found}` 부분을 문제나 마감으로 읽지 못했어요. 제가 아는 문제는 {problems}이고, 다른 문제는 제목 뒤에 링크를 적어 주세요."
  further: "그 밖에 등록된 문제는 `/problem`에서 찾을 수 있어요."
  no_problems: "`/assign moo shell 토 23시`처럼 문제도 적어 주세요."
  bad_deadline: "`{found}` 부분을 마감으로 읽지 못했어요."
  deadlines: "마감은 `토 23시`, `이번 주 일요일 자정`, `1/9`, `3일 후`처럼 적어요."
  no_end: "`{found}`에는 시작만 있어요. `월요일부터 일요일 23시까지`, `2/13 14:00~16:00`처럼 끝나는 때도 적어 주세요."
  no_repeat: "`{found}`처럼은 반복할 수 없어요. `매주 일요일 23시`처럼 매일, 특정 요일, 매주, 격주로 정해 주세요."
  backwards: "끝나는 때가 시작보다 빨라요."
  started: "{number}번 과제는 이미 시작해서 문제, 조건, 마감만 바꿀 수 있어요. 시작 시각, 반복, 순번은 `/assign`으로 새로 내거나 그 예약을 바꿔 주세요."
  title_runs_on: "제목이 `{title}`까지이고 마감은 `{found}`뿐인지 분명하지 않아요. 맞다면 둘 사이에 쉼표를 넣어 주세요."
  doubt:
    weekday: "`{found}`의 날짜와 요일이 서로 맞지 않아요."
    order: "`{found}`에서 어느 쪽이 월이고 어느 쪽이 일인지 분명하지 않아요."
    start_or_end: "`{found}` 부분은 그날이 시작할 때로도, 끝날 때로도 읽을 수 있어요."
    zone: "`{found}`의 시간대 약어는 여러 지역에서 써요."
    today: "`{found}`의 시간대는 지금 여기와 날짜가 달라서, 어느 쪽의 오늘부터 셀지 분명하지 않아요."
    again: "`2027-02-13 14:00~16:00`, `매주 일요일 23:59`처럼 다르게 적어 주세요."
    which: "어느 마감인가요? 아래 시각은 {zone} 기준이에요."
  guess:
    morning: "**오전** {clock} 마감으로 읽었어요."
    noon: "**낮 12시** 마감으로 읽었어요."
    later: "{time} 마감으로 바꾸기"
    hour: "몇 시인지 적혀 있지 않아서 **{clock}** 마감으로 정했어요."
  title:
    ask: "아직 과제를 내지 않았어요. 제목이 같은 문제를 찾았는데, 아래 문제가 맞나요?"
    elsewhere: "다른 사이트의 문제라면 제목 뒤에 링크를 적어 주세요."
    confirm: 네, 과제로 내기
  too_long: "{limit}자가 넘어서 과제로 읽을 수 없어요."
  past: "이미 지난 시각이에요: {time}"
  far: "1년도 더 남은 시각이에요: {time}"
  too_many: "과제 하나에는 문제를 {limit}개까지 넣을 수 있어요."
  too_many_open: "진행 중인 과제는 {limit}개까지예요. 하나를 취소하거나 마감을 기다려 주세요."
  stale: "방금 처리됐거나 다른 분이 과제를 바꿨어요. 지금 상태는 `/assign`으로 볼 수 있어요."
  not_later: "연장하려면 지금 마감보다 늦은 시각이어야 해요. 받은 시각: {time}. 앞당기려면 `/assign 변경 #{number}` 뒤에 그 시각을 적어 주세요."
  ended: "진행 중인 과제가 없어요. 이미 끝난 {number}번 과제를 현황판에서 없애려면 `/assign 취소 #{number}` 명령어를 써 주세요."
  ended_change: "진행 중인 과제가 없어요. 이미 끝난 {number}번 과제를 바꾸려면 `/assign 변경 #{number}` 뒤에 새 마감도 적어 주세요. 새 과제라면 `변경`을 빼면 돼요."
  needs_reopening: "{number}번 과제는 이미 끝나서, 문제나 조건을 바꾸면 아무도 제때 풀 수 없어요. 새 마감도 함께 적어 주세요."
  fines_dropped: "이 과제의 벌금도 함께 없어졌어요. 이미 낸 금액은 `/fines`에 남아 다른 벌금에서 빠져요."
  same: "똑같은 과제가 이미 있어요. 진행 중인 과제는 `/assign`으로 볼 수 있어요."
  none_such: "이 채널에는 그런 과제가 없어요."
  several: "`{found}`에 해당하는 문제가 여러 개예요. 기호로 골라 주세요: {labels}"
  runs_into: "마감이 `{found}`까지인지, 제목이 어디서 시작하는지 분명하지 않아요. 마감과 제목 사이에 쉼표를 넣어 주세요."
  two_deadlines: "`{found}` 부분도 마감 같은데, 과제 하나에는 마감이 하나예요. 마감마다 `/assign`을 따로 써 주세요."
  no_label: "이 스터디에는 `{label}` 문제가 없어요. 지금 할 일은 `/progress`에서 볼 수 있어요."
  no_longer: "이제는 찾을 수 없는 문제예요. 지금 할 일은 `/progress`에서 볼 수 있어요."
  gone: "**{problem}** 문제는 이제 제 문제 목록에 없어요. 운영진이 `/assign change`로 바꿀 수 있어요."
  elsewhere: "**{problem}** 문제는 다른 사이트에 있어서 링크만 알고 있어요."
  which: "어느 과제인가요?"
  amend_how: "바꾸려면: `/assign 연장 #{number} 2일`, `/assign 변경 #{number} moo 일 21시`, `/assign 취소 #{number}`"

members:
  none: "이 채널의 스터디에는 아직 아무도 없어요. **참여**를 누르거나, 운영진에게 `/members 추가 @이름`으로 넣어 달라고 해 주세요."
  active: "**멤버 {count}명:** {names}"
  paused: "**쉬는 중:** {names}"
  joined: "{#channel} 스터디에 참여했어요. 할 일은 `/progress`에서 볼 수 있어요."
  left: "{#channel} 스터디에서 나왔어요. 기록은 남아 있고, `/forget`으로 지울 수 있어요."
  how: "운영진은 `/members 추가 @이름`처럼 @로 고른 사람을 `추가`, `제거`, `휴식`, `복귀` 처리할 수 있어요. `참여`와 `탈퇴`는 누구나 할 수 있어요."
  unknown: "`{found}` 님은 이 채널의 명단에 없어요. 명단은 `/members`로 볼 수 있어요."
  full: "스터디 하나에 {limit}명까지 참여할 수 있어요."
  button:
    join: 참여
    leave: 탈퇴
    invite: 채널에 모집 글 올리기

board:
  title: "**{assignment}**, 마감 {time}"
  picture: "과제 {numbers}"
  all: "전체 현황: 과제 {count}개"
  name: 이름
  row: "{number}번째 줄"
  self_reported: 직접 체크
  column: {quota: 할당량, free: 자유, reviews: 리뷰}
  fraction: "3/5: 5개 중 3개를 기한 안에 했어요."
  late_fraction: "3+1/5: 5개 중 3개는 기한 안에, 1개는 늦게 했어요."
  timed: "0:42는 시작부터 걸린 시간, (2)는 제출 횟수예요."
  rule: "기한 안에 푼 문제 수 순이고, 같은 풀이는 한 번만 쳐요."
  mock_rule: "푼 문제 수 순이고, 같으면 걸린 시간의 합으로 정해요."
  alt: "{count}명의 현황판이에요. 버튼을 누르면 글자로 볼 수 있어요."
  nothing: "이 채널에는 아직 과제가 없어요. 운영진이 `/assign moo 토 23시`로 시작할 수 있어요."
  button:
    board: 현황판
    all: 전체 과제
    text: 글자로 보기

mark:
  whole: "과제 {number} 전체"
  how: "멤버와 상태를 적어 주세요: `/{usage}`. 예: `/mark @이름 moo 면제`"
  set: "{name} 님, 과제 {number}, {problems}: **{status}**"
  cleared: "{name} 님, 과제 {number}, {problems}: 실제 기록대로 되돌렸어요."
  not_assigned: "{problem} 문제는 이 채널의 과제가 아니에요."
  review: 리뷰
  no_review: "그 멤버에게 배정된 리뷰가 아니에요."

tick:
  elsewhere: "**{problem}** 문제는 다른 사이트에 있어서 제가 채점할 수 없어요."
  offer: "다 풀었다면 여기서, 또는 `/submit {id} 완료`로 체크해 주세요. 현황판에는 직접 체크로 표시돼요."
  done: "**{problem}** 문제를 완료로 체크했어요(직접 체크)."
  undone: "**{problem}** 문제의 체크를 취소했어요."
  too_late: "마감이 지난 문제예요. 현황판은 운영진이 `/mark`로 고칠 수 있어요."
  judged: "이 문제는 제가 채점해요. 프로그램을 보내 주세요."
  button:
    tick: 완료로 체크
    attach: 내 코드 첨부
    undo: 되돌리기

solutions:
  shared: "다른 멤버도 이 문제를 풀었거나 마감이 지나면 이 풀이를 볼 수 있어요. 원하지 않으면: `/settings share-code off`"
  hidden: "내 코드는 `/solutions`에 나오지 않아요."
  locked: "**{problem}** 문제는 진행 중인 과제예요. 직접 풀거나 마감({time})이 지나면 열려요."
  not_yet_public: "아직 풀고 있는 분이 있어요. 모두 풀었거나 마감이 지난 뒤에 채널에 올릴 수 있어요."
  solve_first: "**{problem}** 문제를 먼저 풀면 다른 분들의 코드를 볼 수 있어요."
  none: "**{problem}** 문제의 풀이를 공유한 다른 분이 아직 없어요."
  accepted: "**{problem}**, **{name}** 님의 맞은 풀이"
  unjudged: "**{problem}**, **{name}** 님의 풀이(채점 안 함)"
  count: " ({page}/{pages})"
  show: 채널에 보여 주기

practice:
  title: "**{problem}**, 난이도 {level}/{levels}"
  review: "**{problem}**, 난이도 {level}/{levels}. 전에 틀렸던 유형이에요."
  answered: "**{problem}**"
  right: "**맞았어요:** {answer}"
  wrong: "고른 답: {picked}, 정답: **{answer}**"
  mistake: "이런 실수를 하면 그 답이 나올 수 있어요: {mistake}"

quiz:
  title: "**퀴즈: {problem}**, {position}/{total}번"
  daily: "**오늘의 퀴즈: {problem}**"
  rules: "{lasts} 동안 한 번만 답할 수 있어요. 이름은 맞힌 분만 공개돼요."
  minutes: "{count}분"
  hours: "{count}시간"
  noted: "고른 답: **{answer}**. 정답은 마감할 때 알려 드려요."
  once: "이미 답했어요. 처음 고른 답: **{answer}**"
  closed: "마감된 문제예요. 정답: **{answer}**"
  already: "이미 처리됐어요."
  none: "이 채널에는 퀴즈가 없어요. `/quiz`로 시작해 보세요."
  not_host: "퀴즈를 시작한 분이나 운영진만 할 수 있어요."
  number: "`{found}` 값은 쓸 수 없어요. {name}에는 1~{limit} 사이의 수를 적어 주세요."
  too_many: "이 채널에 진행 중인 퀴즈가 {limit}개 있어요. 하나를 먼저 마감해 주세요."
  no_solving: "진행 중인 퀴즈에 나온 입력이라, 퀴즈가 끝난 뒤에 풀어 드릴게요."
  expired: "보관 기간({days}일)이 지나 지워진 문제예요."
  button:
    close: 마감
    next: 다음 문제
  tally:
    title: "**{position}/{total}번 마감.** {prompt}"
    right: "✓ **{option}**: {votes}명"
    wrong: "✗ {option}: {votes}명"
    mistake: "✗ {option}: {votes}명 (흔한 원인: {mistake})"
    names: "맞힌 분: {names}"
    over: "**마지막 문제였어요.**"
    score: "{total}문제 중 {score}개: {names}"

progress:
  solved: "**푼 문제 {count}개:** {problems}"
  none_solved: "**푼 문제:** 아직 없음"
  streak: "{#channel} **연속 완주:** {count}주"
  due: "**할 일** {time}까지: {problems}"
  free: "자유 문제 {owed}개 중 {count}개 남음"
  reviews: "**할 일:** 코드 리뷰 {count}개, `/review`에서 확인"
  missed: "{#channel} **미제출:** {count}개"
  log:
    how: "푼 문제는 `/submit 링크 완료`로 기록해 주세요."
    label: 푼 문제의 링크
  nothing_due: "**할 일:** 없음"
  weak_spots: "**약한 부분:**"
  no_weak_spots: "**약한 부분:** 아직 없음"
  weak: "• {problem}, {drill}: {asked}회 중 {missed}회 틀림"
  weak_due: "• {problem}, {drill}: {asked}회 중 {missed}회 틀림, 복습할 때예요"
  mistake: "• 마지막 제출의 실수: {mistake}"
  practise: 연습하기

reminder:
  title: "**{assignment}** 마감이 다가와요: {time}"
  who: "아직 다 풀지 않은 분:"
  more: " 외 {count}명"

summary:
  title: "**{assignment} 마감.** {members}명 중 {finished}명이 기한 안에 모두 풀었어요."
  mistake: "가장 흔한 실수: {problem} 문제에서 **{mistake}**({count}명)"
  missed: "마감 때({time}) 봇이 꺼져 있어서 받지 못한 제출이 있을 수 있어요. 운영진이 마감을 연장할 수 있어요."
  solutions: 풀이 보기

export:
  results: "이 서버나 워크스페이스의 과제마다 각 멤버가 해야 했던 것과 그 결과예요."
  button: 과제 결과와 미제출
  done: "이 서버(워크스페이스)의 모든 기록이에요."
  too_long: "{limit} MiB를 넘어요. 봇 관리자가 `moobot export`로 전부 받을 수 있어요."

forget:
  deleted: "모두 삭제했어요. 데이터베이스 서버가 그 공간을 다시 쓸 때까지는, 그리고 백업에는 예전 데이터가 남아 있어요."
  not_wiped: "기록은 삭제했지만 데이터베이스가 바빠서 파일에서 완전히 지우지는 못했어요. 한 시간 안에 다시 시도할게요. 몇 분 뒤에 버튼을 눌러 먼저 시도해 볼 수도 있어요."
  ask: "이 서버(워크스페이스)에 저장된 내 정보를 모두 지워요: 코드, 제출 기록, 퀴즈 답, 설정, 운영진 권한, 스터디 명단의 내 이름. 되돌릴 수 없어요. 이미 올라간 메시지는 남아요."
  ask_direct: "이 대화에 저장된 것만 지워요. **스터디에 반영된 기록은 그 서버에 남으니**, 지우려면 그 서버에서 `/forget`을 써 주세요."
  done: "모두 지웠어요."
  kept: "아무것도 지우지 않았어요."
  button:
    erase: 모두 지우기
    keep: 그대로 두기
