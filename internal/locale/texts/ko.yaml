language: 한국어

command:
  solve:
    name: 풀기
    help: 입력 풀기 - 문제를 고르지 않으면 알아서 찾아요
    action: 이 입력 풀기
    example: "`/solve 3 1 2 1 3 2 1 1 3 1`"
  problem:
    name: 문제
    help: 문제 목록, 검색, 지문 보기
    example: "`/problem moo`"
  hint:
    name: 힌트
    help: 아직 보지 않은 다음 힌트 받기
    example: "`/hint moo`"
  explain:
    name: 설명
    help: 입력을 그림과 함께 한 단계씩 풀어 보기
    example: "`/explain moo 100`\n`/explain shell`"
  check:
    name: 확인
    help: 내 답을 정답과 비교하고 틀린 까닭 찾기
    example: "`/check moo 13 o`\n`/check shell 1 1 2 3 답: 0`"
  gen:
    name: 생성
    help: 테스트할 입력 만들기 - 답은 버튼을 누르면 보여요
    example: "`/gen shell`\n`/gen message edge 4`"
  submit:
    name: 제출
    alias: 채점
    help: 내 프로그램을 채점하고, 틀리면 가장 작은 반례 받기
    action: 이 코드 채점
    example: "`/submit moo`를 보내고 입력 창에 코드를 붙여 넣거나 파일을 첨부하세요\n다른 사이트의 문제는 `/submit 링크 완료`"
  stress:
    name: 반례찾기
    help: 내 코드와 정답 코드의 출력이 달라지는 입력 찾기
    example: "`/stress 2a` 뒤에 코드를 붙이거나, `/stress`를 보내고 입력 창을 채우세요"
  add:
    name: 문제추가
    help: zip이나 붙여 넣은 지문으로 문제를 추가하거나, 문제에 지문 넣기
    example: "zip을 첨부하고 `/add 두 수의 합`\n`/add 삭제 두-수의-합`"
  practice:
    name: 연습
    help: 내 수준에 맞는 연습 문제 받기
    example: "`/practice`\n`/practice moo`"
  quiz:
    name: 퀴즈
    help: 채널 전체에 퀴즈 내기
    example: "`/quiz`\n`/quiz shell 2 5`\n`/quiz next`\n`/quiz close`"
  progress:
    name: 진도
    help: 푼 문제, 연속 완주, 약한 부분, 할 일 보기
    example: "`/progress`"
  assign:
    name: 과제
    help: 문제와 마감을 정해 과제 내기, 또는 연장·변경·취소
    example: "`/assign moo shell 토 23시`\n`/assign 두 수의 합 https://example.com/two-sum 3일 후`\n`/assign 백준 1260, 1697, 2178, 7576 중 3개 금요일`\n`/assign dp 2문제 금요일`\n`/assign 자유 5문제 매주 일요일`\n`/assign 돌아가며 매주 토요일`\n`/assign 모의고사 moo shell 내일 14:00~16:00`\n`/assign 건너뛰기 P2`\n`/assign 연장 #1 2일`\n`/assign 변경 #1 moo message`\n`/assign 취소 #2`"
  members:
    name: 멤버
    help: 이 채널의 스터디 명단을 보거나 바꾸기
    example: "`/members 참여`\n`/members 추가 @이름`\n`/members 휴식 @이름`"
  board:
    name: 현황판
    help: 누가 어느 과제를 풀었는지 현황판 보기
    example: "`/board`\n`/board 1`\n`/board all`"
  solutions:
    name: 풀이
    help: 문제를 풀었거나 마감이 지난 뒤에 다른 사람의 코드 보기
    example: "`/solutions`"
  mark:
    name: 정정
    help: 현황판의 기록을 고치거나 면제하기
    example: "`/mark @이름 moo 완료`\n`/mark @이름 면제`"
  export:
    name: 내보내기
    help: 모든 기록을 CSV 파일로 받기
    example: "`/export`\n`/export 결과`"
  forget:
    name: 기록삭제
    help: 여기에 저장된 내 정보 모두 지우기
    example: "`/forget`"
  help:
    name: 도움말
    help: 메뉴나 명령어 사용법 보기
    example: "`/help moo`"
  settings:
    name: 설정
    help: 내 언어와 운영진 설정을 보거나 바꾸기
    example: "`/settings language ko`\n`/settings time-zone Asia/Seoul`\n`/settings daily-quiz 09:00`\n`/settings day-end 05:00`\n`/settings fine 1000`\n`/settings review on`\n`/settings pastes off`\n`/settings organisers add @이름`"

param:
  problem:
    name: 문제
    help: 문제 이름이나 번호
  input:
    name: 입력
    help: 문제의 입력. 비워 두면 여러 줄을 넣을 수 있는 창이 열려요
  own_input:
    help: 내 입력. 비워 두면 예제로 설명해요
  answer:
    name: 답
    help: 내 답이나 내 프로그램의 출력
  code:
    name: 코드
    help: 내 프로그램. 입력 창에서는 줄바꿈이 유지되고, 긴 코드는 파일로 보내면 돼요
  source_file:
    help: 내 프로그램의 소스 파일
  size:
    name: 크기
    help: 만들 입력의 크기
  seed:
    name: 시드
    help: 같은 수를 주면 같은 입력이 나와요
  file:
    name: 파일
    help: 입력이 담긴 텍스트 파일
  minutes:
    name: 시간
    help: 문제마다 주는 시간(분). 비워 두면 3분
  count:
    name: 문제수
    help: 낼 문제 수. 10개까지
  problems:
    name: 문제
    help: 문제 이름. 다른 사이트의 문제는 제목 뒤에 링크를 적어요
  deadline:
    name: 마감
    help: 토 23시, 1/9, 3일 후 같은 마감
  action:
    name: 동작
    help: 실행할 동작
  people:
    name: 사람
    help: "@로 고른 사람들"
  assignment:
    name: 과제
    help: 과제 번호, 또는 전체
  member:
    name: 멤버
    help: "@로 고른 멤버"
  status:
    name: 상태
    help: 현황판에 표시할 상태. 자동을 고르면 실제 기록대로 돌아가요
  mine:
    name: 내코드
    help: "내 프로그램"
  correct:
    name: 정답코드
    help: "정답 코드. 느려도 괜찮아요"
  generator:
    name: 생성기
    help: "생성기(첫 인자가 시드) 또는 문제의 제한사항과 입출력 예"
  mine-file:
    name: 내코드파일
    help: "내 프로그램 파일"
  correct-file:
    name: 정답코드파일
    help: "정답 코드 파일"
  generator-file:
    name: 생성기파일
    help: "생성기 파일"
  title:
    name: 제목
    help: "새 문제의 제목, 또는 지문을 넣을 문제의 id"
  statement:
    name: 지문
    help: "지문. 파일로 보낼 때는 비워 두세요"
  zip:
    name: zip
    help: "테스트: testcase.ac 폴더, ICPC 패키지, 또는 .in과 .out 파일 쌍"
  statement-file:
    name: 지문파일
    help: ".md, .txt, .pdf 형식의 지문 파일"
  marked:
    help: 문제, 3b 같은 기호, 또는 과제 번호. 비워 두면 진행 중인 과제 전체
  command:
    name: 명령어
    help: 사용법을 볼 명령어, 또는 "전체"
  setting:
    name: 항목
    help: 바꿀 설정
  value:
    name: 값
    help: ko, Asia/Seoul, off 같은 새 값

choice:
  small: 작게
  large: 크게
  edge: 경계
  language: 언어
  space-language: 공개언어
  time-zone: 시간대
  pastes: 붙여넣기
  organisers: 운영진
  share-code: 코드공유
  group: 스터디
  day-end: 하루끝
  daily-quiz: 매일퀴즈
  add: 추가
  remove: 제거
  pause: 휴식
  resume: 복귀
  join: 참여
  leave: 탈퇴
  done: 완료
  late: 지각
  tried: 시도
  excused: 면제
  missing: 미완료
  auto: 자동

help:
  intro: "**moobot**은 알고리즘 문제를 풀고 설명해요. `/moo 13`을 보내거나 입력을 붙여 넣어 보세요."
  group:
    solve: "풀기:"
    learn: "배우기:"
    judge: "채점:"
    practise: "연습:"
    organise: "스터디:"
    rest: "그 밖에:"
  summary: "`/{usage}` {help}"
  param: "• `{name}`: {help}"
  choices: "• `{name}`: {help} ({choices})"
  alias: "`/{alias}` 명령어도 같아요."
  example: "예를 들면:"
  call: "`/{call}`"
  more: "자세한 사용법은 `/help moo`처럼 명령어 이름을 붙여서 보세요."
  button:
    solve: 입력 풀기
    problems: 문제 목록
    all: 전체 명령어
    settings: 설정
    menu: 메뉴로 돌아가기

hearing:
  not_permitted: "봇 관리자가 Discord 개발자 포털에서 **Message Content Intent**를 켜기 전에는 붙여 넣은 입력을 볼 수 없어요. 저를 멘션하거나, 명령어 또는 **이 입력 풀기** 메뉴를 써 주세요."
  not_invited: "이 채널에 초대받기 전에는 붙여 넣은 입력을 보거나 파일을 올릴 수 없어요. **/invite @moobot**을 입력해 주세요."

solve:
  numbered: "{number}. {problem}"
  fault: "**{problem}**, {line}번째 줄:"
  example: "올바른 입력은 이렇게 생겼어요:"
  resembles: "{problem} 문제의 입력 같아요. 그 문제로 풀려면 `/{id}` 명령어를 써 주세요."

paste:
  only_line: "{line}번째 줄만 읽었어요. 나머지는 입력이 아닌 것 같아요."
  only_lines: "{first}~{last}번째 줄만 읽었어요. 나머지는 입력이 아닌 것 같아요."
  left_out: "입력과 떨어져 있는 내용(`{found}` 등)은 읽지 않았어요. 입력의 일부라면 코드 블록 하나에 모두 넣어 주세요."
  list: "목록으로 보고, 줄 앞의 번호나 기호(`{marker}` 등)는 빼고 읽었어요."
  after_output: "출력 뒤의 `{found}`부터는 덧붙인 말로 보고 비교하지 않았어요."
  too_many_inputs: "입력은 한 번에 {limit}개까지인데 {found}개가 왔어요. 나눠서 보내 주세요."
  too_many_parts: "코드 블록과 제목은 한 번에 {limit}개까지 읽을 수 있어요. 입력을 나눠서 보내 주세요."
  source_code: "소스 코드 같아요. 문제의 입력을 보내 주세요."
  unrecognised: "제가 아는 문제({problems})의 입력이 아닌 것 같아요."
  name_it: "`/solve shell`처럼 문제를 알려 주시면 어디가 틀렸는지 짚어 드릴게요. 명령어는 `/help`에서 볼 수 있어요."

verdict:
  pasted:
    agrees: "함께 붙여 넣은 출력과 같아요."
    spacing: "함께 붙여 넣은 출력과 공백만 달라요."
    differs: "함께 붙여 넣은 출력과 달라요."
  checked:
    right: "**맞았어요.** 정답과 똑같아요."
    one_line: "내용은 모두 **맞았어요.** 한 줄로 와서 줄바꿈은 보지 못했어요. 줄바꿈까지 확인하려면 입력을 비워 두고 입력 창을 써 주세요."
    spacing: "**공백만 달라요.** 엄격한 채점기에서는 오답이에요."
    wrong: "**틀렸어요.**"
  likely: "이 실수가 원인일 수 있어요: **{mistake}**. 그렇게 풀면 똑같은 답이 나와요."
  possible: "이 실수를 하면 똑같은 답이 나와요: **{mistake}**. 다만 답이 짧아서 우연일 수도 있어요."
  confirm: "더 확실히 보려면 `/gen {id} edge {seed}`의 입력을 넣어 보세요. 그 실수가 있을 때의 출력: `{wrong}`"
  several: "이 답이 나오는 흔한 실수가 여러 가지예요. `/gen {id} edge`의 다른 입력으로 가려 보세요."
  same: "정답과 일치해요."
  missing_blank_line: "{line}번째 줄(`{got}`) 앞에 빈 줄이 빠졌어요."
  extra_blank_line: "{line}번째 줄(`{got}`) 앞에 필요 없는 빈 줄이 있어요."
  line_breaks: "{line}번째 줄의 줄바꿈이 달라요. 정답의 한 줄: `{want}`, 받은 줄: `{got}`"
  spaces: "{line}번째 줄의 공백이 달라요. 정답: `{want}`, 받은 답: `{got}`"
  case: "{line}번째 줄의 대소문자가 달라요. 정답: `{want}`, 받은 답: `{got}`"
  word: "{line}번째 줄에서 처음 달라져요. 정답: `{want}`, 받은 답: `{got}`"
  too_short: "{line}번째 줄에서 너무 일찍 끝났어요. 빠진 부분: `{want}`"
  too_long: "정답은 이미 끝났는데 {line}번째 줄에 내용이 더 있어요: `{got}`"

form:
  choose: 고르기
  submit: 보내기
  needed: "내용이 조금 더 필요해요: `/{usage}`"
  needed_for: "**{problem}** 문제의 입력이 필요해요: `/{usage}`"
  needed_too: "입력은 받았어요. {name}도 `{name}:` 뒤에 적거나 입력 창에 넣어 주세요."
  which: "어느 문제인가요? `/{usage}`"
  open: 입력하기
  edit: 고쳐서 다시 보내기

problem:
  entry: "**{problem}** `/problem {id}`\n{summary}"
  limits: "제한:"
  sample_input: "**예제 입력:**"
  sample_output: "**예제 출력:**"
  credit: "출처:"
  hint: "**{problem}** 힌트 {number}/{hints}"
  editorial: "**{problem}** 해설"
  idea: "아이디어:"
  pitfall: "쉬운 방법이 안 되는 까닭:"
  cost: "복잡도:"
  button:
    hint: "힌트 {number}"
    editorial: 해설
    sample: 예제 설명
    reasoning: 아이디어

hint:
  which: "어느 문제의 힌트를 드릴까요?"
  none: "**{problem}** 문제는 힌트가 없어요. 힌트가 있는 문제는 이래요:"
  all_seen: "**{problem}** 문제의 힌트는 모두 보셨어요."

explain:
  title: "**{problem}** 한 단계씩 풀기"
  sample: "**{problem}** 예제 한 단계씩 풀기"
  first_only: "입력 {count}개 중 첫 번째예요. 다른 입력은 따로 보내 주세요."
  button: 설명
  numbered: "{number}번 설명"
  own: 내 입력으로 보기
  fetch: 그림 받기

page:
  number: " ({page}/{pages}쪽)"
  continued: "**{title}** (이어서)"
  first: 처음
  previous: 이전
  next: 다음
  last: 끝

check:
  input: "확인한 입력:"
  answer: "확인한 답:"
  button: 왜 틀렸나요?

gen:
  input: "**{problem}** `/gen {args}`의 입력"
  answer: "**{problem}** `/gen {args}`의 답"
  reveal: 답 보기
  next: 다음 입력
  seed: "시드는 `7` 같은 0 이상의 정수여야 해요. 받은 값: `{found}`"

private:
  personal: "나만 볼 내용이라 버튼 뒤에 두었어요."
  offer: "다른 분들께 스포일러가 될 수 있어서 버튼 뒤에 숨겨 뒀어요."
  use_command: "다른 분들께 스포일러가 될 수 있어요. 혼자 보려면 `/{usage}` 명령어를 써 주세요."
  show: 나만 보기
  share: 공유
  shared: "{name} 님이 공유했어요:"

settings:
  saved: 저장했어요.
  automatic: 자동
  language: "**내 언어:** {language}"
  space_language: "**공개 답장의 언어:** {language}"
  time_zone: "**시간대:** {zone}"
  no_time_zone: "**시간대:** 정하지 않음"
  shares_code: "**내 풀이:** 스터디 멤버가 볼 수 있음"
  hides_code: "**내 풀이:** 비공개"
  day_end: "**하루가 끝나는 시각:** {time}"
  daily_quiz: "**이 채널의 매일 퀴즈:** {time}"
  no_daily_quiz: "**이 채널의 매일 퀴즈:** 꺼짐"
  pastes:
    all: "**붙여넣기:** 모든 채널에서 답함"
    except: "**붙여넣기:** 다음 채널만 빼고 답함:"
    none: "**붙여넣기:** 답하지 않음"
    only: "**붙여넣기:** 다음 채널에서만 답함:"
  organisers: "**운영진:** 관리자"
  organisers_and: "**운영진:** 관리자, 그리고"
  more: "매일 퀴즈, 하루가 끝나는 시각, 운영진 지정 등은 `/help settings`에 있어요."
  button:
    language: "나: {language}"
    space_language: "공개: {language}"
    hide_code: 내 코드 비공개
    share_code: 내 코드 공유
    time_zone: 시간대
    pastes_on: 이 채널 붙여넣기에 답하기
    pastes_off: 이 채널 붙여넣기 무시하기
  error:
    share_code: "`on`이나 `off`를 적어 주세요."
    day_end: "`05:00`처럼 `00:00`부터 `12:00`까지의 시각을 적어 주세요."
    daily_quiz: "`09:00` 같은 시각이나 `off`를 적어 주세요."
    zone_first: "`/settings time-zone Asia/Seoul`처럼 시간대를 먼저 정해 주세요."
    language: "언어는 `en`, `ko`, `auto` 중에서 골라 주세요."
    time_zone: "`{found}` 시간대를 찾지 못했어요. `Asia/Seoul` 같은 이름이나 `UTC+9` 같은 시차를 적어 주세요."
    pastes: "`all`이나 `none`을 적거나, 이 채널 또는 #으로 고른 채널에 대해 `on`, `off`, `only`를 적어 주세요. 예: `/settings pastes only #알고리즘`"
    organisers: "`add`나 `remove` 뒤에 @로 사람을 골라 주세요. 예: `/settings organisers add @이름`"

delivery:
  attached: "앞부분만 보여 드렸어요. 전체는 첨부 파일에 있어요."
  sent_direct: "여기에는 파일을 올릴 수 없어서 DM으로 보내 드렸어요."
  answered_direct: "답장은 **메시지** 탭에 보내 드렸어요."
  end_of_text: "붙여 넣거나, 직접 친 뒤 빈 줄로 끝내 주세요."
  no_button: "마지막 답장에는 그 번호의 버튼이 없어요."
  more_buttons: "버튼이 너무 많아서 뒤쪽 버튼은 넣지 못했어요. 조금씩 나눠서 다시 보내 주세요."
  may_not_attach: "이 채널에서는 파일을 올릴 권한이 없어요. 슬래시 명령어를 쓰거나 관리자에게 **파일 첨부** 권한을 부탁해 주세요."
  no_upload: "파일을 올리지 못했어요. 전체를 받으려면 **/invite @moobot**으로 저를 이 채널에 초대한 뒤 다시 보내거나, DM으로 물어봐 주세요."

error:
  unknown_command: "`{found}` 명령어는 없어요. 명령어는 `/help`에서 볼 수 있어요."
  unknown_problem: "`{found}` 문제는 몰라요. 제가 아는 문제: {problems}"
  unknown_choice: "`{found}` 값은 쓸 수 없어요. 다음 중에서 골라 주세요: {choices}"
  extra_word: "`{found}` 부분을 이해하지 못했어요. 사용법: `/{usage}`"
  input_size: "채팅 입력은 {limit} MiB까지예요. 더 큰 입력은 명령줄의 `moobot solve`로 풀 수 있어요."
  output_size: "출력이 채팅 한도인 {limit} MiB를 넘어요. 명령줄의 `moobot solve`로는 전부 볼 수 있어요."
  files: "파일은 한 번에 {limit}개까지인데 {found}개가 왔어요. 나눠서 보내 주세요."
  not_text: "`{name}` 파일은 텍스트가 아니에요. 입력을 붙여 넣거나 .txt 파일로 올려 주세요."
  download: "`{name}` 파일을 내려받지 못했어요. 다시 올리거나 내용을 붙여 넣어 주세요."
  quoted: "그 메시지에서는 아무것도 읽지 못했어요. 내용이나 파일을 직접 보내 주세요."
  expired: "만료된 버튼이에요. 입력은 {days}일 동안만 보관해요. 입력을 다시 보내 주세요."
  organisers_only: "운영진만 할 수 있어요. 관리자나 운영진에게 부탁해 주세요."
  not_yours: "다른 분의 버튼이에요."
  rights_unknown: "지금은 권한을 확인하지 못했어요. 다시 시도해 주세요."
  rate: "요청은 1분에 {limit}회까지예요. 잠시 뒤에 다시 보내 주세요."
  unlisted: "봇 운영자가 여기서는 사용을 허용하지 않았어요. 허용된 서버에서 쓰거나, 운영자에게 이 서버를 MOOBOT_SPACES에 추가해 달라고 해 주세요."
  busy: "지금은 요청이 너무 많아요. 잠시 뒤에 다시 보내 주세요."
  timeout: "{seconds}초가 지나 멈췄어요. 다시 시도하거나 조금씩 나눠 보내 주세요."
  store: "데이터베이스를 쓸 수 없어서 지금은 처리하지 못해요. 입력 풀기는 계속 쓸 수 있어요."
  internal: "제 쪽에서 오류가 생겼어요. 봇 관리자에게 이 id를 알려 주세요: `{id}`"
