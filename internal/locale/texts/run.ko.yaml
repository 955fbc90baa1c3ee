command:
  run:
    name: 실행
    help: 내가 준 입력으로 내 코드 실행하기
    example: "`/run`을 보내고 입력 창에 코드와 입력을 붙여 넣거나 파일을 첨부하세요"

param:
  stdin:
    help: 프로그램이 읽을 입력. 비워 둬도 돼요
  input-file:
    name: 입력파일

judge:
  cause:
    binary: "컴파일한 프로그램이 크기 제한({output} MB)을 넘어요. `int a[N] = …`처럼 초깃값을 준 전역 배열은 실행 파일에 통째로 들어가요. 초깃값을 빼고 `main`에서 값을 넣어 주세요."

run:
  needed: "실행할 코드가 필요해요. 입력이 있으면 함께 보내 주세요: `/{usage}`. 입력 창, 코드 블록 두 개, 파일 두 개 모두 돼요."
  or_files: 또는 파일
  several: "입력이 두 개 이상이에요. 코드와 입력 하나만 보내 주세요. 입력은 두 번째 코드 블록이나 파일로 주면 돼요."
  too_long: "입력이 크기 제한({limit} MiB)을 넘어요."
  title: "**코드 실행** ({language})"
  ended: "**실행 완료** ({language})"
  failed: "**{verdict}** ({language})"
  used: "시간은 {time} ms, 메모리는 {memory} MB를 썼어요."
  no_input: "입력 없이 실행했어요."
  text_unused: "입력 없이 실행했어요. 코드 옆의 글은 쓰지 않았어요. 입력으로 쓰려면 앞에 `입력:`을 붙여 주세요."
  output: "**출력:**"
  output_start: "**출력 (처음 {limit} KiB만):**"
  no_output: "**출력:** 없음"
  blank_output: "**출력:** 공백뿐"
  stderr: "**표준 에러:**"
  returned: "**반환값:**"
  no_result: "값을 반환하지 못했어요."
  printed: "**출력한 내용:**"
  arguments_needed: "`{signature}` 함수네요. 인자를 입력으로 이렇게 보내 주세요: `{example}`"
  change: 입력 바꾸기
  new_input: "프로그램에 넣을 입력을 적어 주세요."
  expired: "그 코드는 이제 없어요. 코드는 {days}일 동안만 보관해요. `/run`으로 다시 보내 주세요."
  type_input: "프로그램의 입력을 적고 Ctrl-D로 끝내세요."
  offer: "함께 보낸 블록이나 파일은 여기에 쓰지 않았어요. 입력이라면 그 입력으로 코드를 실행해 볼 수 있어요."
  offer_instead: "코드와 함께 블록이나 파일이 하나 더 왔는데, 어느 문제인지는 적혀 있지 않아요. 그 입력으로 실행할까요, 채점할까요?"
  on_it: 그 입력으로 실행
  judge_it: 채점하기
