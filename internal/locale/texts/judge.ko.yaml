judge:
  headline: "**{verdict}** ({code}): {problem}, {language}"
  verdict:
    AC: 맞았습니다
    WA: 틀렸습니다
    PE: 출력 형식 오류
    TLE: 시간 초과
    MLE: 메모리 초과
    OLE: 출력 초과
    RE: 런타임 에러
    CE: 컴파일 에러
  summary:
    AC: "테스트 {tests}개를 모두 통과했어요. 최대 {time} ms, {memory} MB를 썼어요."
    WA: "출력이 정답과 달라요."
    PE: "내용은 맞지만 공백이나 줄바꿈이 달라요."
    TLE: "CPU 시간을 {seconds}초 넘게 썼어요."
    MLE: "메모리가 {megabytes} MB 넘게 필요했어요."
    OLE: "{output} MB 넘게 출력했어요."
    RE: "스레드 하나가 오류로 멈췄어요."
    CE: "컴파일되지 않았어요."
  cause:
    idle: "{seconds}초 넘게 sleep 상태이거나 대기 중이었어요."
    static: "전역 배열만 {memory} MB인데, 제한은 {megabytes} MB예요."
    files: "파일을 너무 많이 만들었어요."
    build: "컴파일에 시간이나 메모리, 디스크 공간이 너무 많이 들었어요."
    status: "출력은 맞지만 종료 코드가 0이 아니에요({status}). {advice}"
    one_line: "컴파일되지 않았고, 코드가 한 줄로 도착했어요. 원래 줄바꿈이 있었다면 입력 창이나 파일로 보내 주세요."
  signal: "{signal} 시그널로 종료됐어요."
  signals:
    SIGSEGV: "SIGSEGV로 종료됐어요. 보통 인덱스가 범위를 벗어났거나 재귀가 끝나지 않는 경우예요."
    SIGFPE: "SIGFPE로 종료됐어요. 보통 0으로 나눈 경우예요."
    SIGABRT: "SIGABRT로 종료됐어요. 보통 예외를 처리하지 않았거나, assert가 실패했거나, 배열 범위 밖에 값을 쓴 경우예요."
  exit: "비정상 종료했어요(종료 코드 {status})."
  repaired: "보내 주신 그대로는 컴파일되지 않아서 이렇게 고쳤어요: {repairs}."
  repaired_correct: "정답 코드가 그대로는 컴파일되지 않아서 이렇게 고쳤어요: {repairs}."
  repaired_generator: "생성기가 그대로는 컴파일되지 않아서 이렇게 고쳤어요: {repairs}."
  repairs: "{first}, {rest}"
  repair:
    spaces: 특수 공백과 보이지 않는 문자 정리
    line_numbers: 줄 번호 삭제
    entities: HTML 엔티티를 원래 문자로 변경
    quotes: 둥근 따옴표를 곧은 따옴표로 변경
    punctuation: 긴 줄표나 전각 문자를 일반 문자로 변경
    indent: 모든 줄에 붙은 들여쓰기 삭제
  invisible: "{line}번째 줄의 문자열에 공백처럼 보이거나 아예 보이지 않는 문자({character})가 있어요. 컴파일은 되기 때문에 그대로 두었어요."
  said: "**오류 내용:**"
  checker_said: "**체커의 메시지:**"
  one_answer: "**정답의 한 예:**"
  input:
    named: "**{test} 테스트에서 틀렸어요:**"
    unshown: "틀린 테스트({test})가 너무 커서 보여 드릴 수 없어요."
    smallest: "**가장 작은 반례:**"
    slow: "**시간이 초과된 입력:**"
    found: "**찾아낸 가장 작은 반례:**"
  expected: "**정답:**"
  got: "**내 출력:**"
  got_nothing: "**내 출력:** 없음"
  got_again: "**다시 실행했을 때:**"
  other_file:
    plain: "채점에 쓰이지 않는 `{file}` 파일을 열고 있어요. 표준 입력으로 읽고 표준 출력으로 써 주세요."
    contest: "채점에 쓰이지 않는 `{file}` 파일을 열고 있어요. 표준 입출력을 쓰거나 `{stem}.in`과 `{stem}.out`을 써 주세요."
  unsteady: "같은 입력인데 실행할 때마다 답이 달라요(두 번째 실행: {verdict}). 초기화하지 않은 변수, 범위를 벗어난 인덱스, 시각이나 난수를 쓰는 곳을 찾아보세요."
  mistake: "여러 테스트의 결과가 이 흔한 실수와 일치해요: **{mistake}**."
  or_mistake: "이 실수도 똑같은 결과를 내요: **{mistake}**."
  off:
    system: "샌드박스에 x86-64 또는 ARM64 Linux가 필요해서 채점이 꺼져 있어요. Linux에서 실행하거나 `compose.yaml`로 Docker에서 실행해 주세요."
    bubblewrap: "bubblewrap이 설치되어 있지 않아 채점이 꺼져 있어요. 설치하고(`apt install bubblewrap`) 봇을 다시 시작해 주세요."
    namespaces: "샌드박스 자체 점검에 실패해서 채점이 꺼져 있어요({error}). 비특권 사용자 네임스페이스가 필요해요. Docker에서는 `compose.yaml`을 쓰고, 그 밖에는 `docs/security.md`를 봐 주세요."
    openat2: "bubblewrap에 필요한 `openat2` 시스템 호출이 막혀 있어 채점이 꺼져 있어요. systemd에서는 `DynamicUser`나 `RestrictSUIDSGID` 설정이 이 호출을 막아요. `docs/operations.md`를 보고 최신 `deploy/moobot.service`를 설치해 주세요."
    self_test: "샌드박스 자체 점검에 실패해서 채점이 꺼져 있어요({error}). 필요한 조건은 `docs/security.md`에서 확인해 주세요."
    slots: "MOOBOT_JUDGE_SLOTS가 0이라 채점이 꺼져 있어요."
    missing: "`{tool}` 프로그램이 설치되어 있지 않아 여기서는 {language} 채점을 할 수 없어요."
    hidden: "샌드박스 사용자가 `{path}`에 접근할 수 없어 여기서는 {language} 채점을 할 수 없어요. 모든 사용자용으로 설치하거나 봇을 일반 사용자로 실행해 주세요."
    broken: "자체 점검에 실패해서 여기서는 {language} 채점을 할 수 없어요: {error}"

submit:
  too_long: "소스 코드가 제한인 {limit} KiB를 넘어요."
  offer: "채점을 받으려면 `/submit`이나 **이 코드 채점**을 써 주세요."
  instead: "봇 관리자만 바꿀 수 있어요. 그동안은 `/gen`으로 입력을 만들고 `/check`로 출력을 비교해 보세요."
  needed: "프로그램을 보내 주세요: `/{usage}`. 파일도 돼요."
  or_file: 또는 소스 파일
  no_language: "어느 언어인지 모르겠어요. 첫 줄에 언어 이름(`python`)을 적거나 확장자가 붙은 파일로 보내 주세요. 채점할 수 있는 언어: {languages}"
  languages: "채점할 수 있는 언어: {languages}"
  unjudged: "{language} 코드네요. 이 언어는 제가 채점하지 못해요."
  tick_unjudged: "다 풀었다면 이 코드와 함께 완료로 체크할 수 있어요. 현황판에는 직접 체크로 표시돼요."
  tick_which: "이 코드로 완료 체크를 하려면 어느 문제인지 알려 주세요: `/{usage}`"
  too_many: "이미 프로그램 {limit}개가 채점을 기다리고 있어요. 하나라도 결과가 나오면 다시 보내 주세요."
  queue_full: "지금은 채점 대기열이 가득 찼어요. 몇 분 뒤에 다시 보내 주세요."
  again: 다시 보내기
  subject: "**{problem}**"
  title: "**{problem}**, {language}"
  by: "{name} 님의 코드예요."
  no_judge: "지금은 켜져 있는 채점기가 없어요. 저장해 두었다가 하루 안에 채점기가 켜지면 채점할게요."
  no_worker: "지금 켜져 있는 채점기는 {language} 코드를 채점하지 못해요."
  queued: "접수할 때 대기열에서 {place}번째였어요. 돌아가며 채점해서 순서는 바뀔 수 있어요."
  testing: "채점하고 있어요…"
  shrinking: "틀린 테스트가 있어요. 가장 작은 반례를 찾고 있어요…"
  failed: "채점하지 못했어요. 프로그램이 틀렸다는 뜻은 아니니 나중에 다시 보내 주세요. 봇 관리자는 이 id로 찾아볼 수 있어요: `{id}`"
  details: 자세히 보기
  expired: "자세한 결과는 {days}일 동안만 보관해요. 코드를 다시 제출해 주세요."
  announce: "{name} 님이 **{problem}** 문제를 풀었어요({language})."
