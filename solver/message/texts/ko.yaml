message:
  title: 메시지
  command:
    name: 메시지
    nickname: 험담
    help: 메시지 문제 풀기 - 누가 누구에 대해 나쁜 말을 했을까요?
    param: 입력
    param_help: 그룹마다 인원수, 그리고 아이마다 이름과 P, N 표시
  error:
    empty: "첫 그룹의 인원수가 있어야 하는데 입력이 비어 있어요."
    count: "그룹의 인원수나 끝을 알리는 `0`이 올 자리예요. 받은 내용: `{found}`"
    too_many: "한 그룹은 {limit}명까지인데 {found}명이에요."
    missing_child: "그룹 {group}에는 {count}명이 있어야 하는데 {found}명뿐이에요."
    extra_child: "그룹 {group}의 인원은 {count}명인데 `{name}` 줄이 더 있어요. 다음 그룹의 인원수나 끝을 알리는 `0`이 올 자리예요."
    paper_length: "{children}명인 그룹에서는 표시가 {expected}개여야 하는데 `{name}` 뒤에는 {count}개가 있어요."
    mark: "`{name}`의 종이에는 `P`나 `N`만 올 수 있어요. 받은 내용: `{found}`"
    long_name: "이름은 {limit}자까지인데 {found}자예요: `{name}`"
    control: "이름에는 눈에 보이는 글자만 쓸 수 있는데 `{name}`에 제어 문자가 들어 있어요."
  note:
    no_groups: "첫 그룹이 나오기 전에 입력이 끝나서 출력이 없어요."
    no_count: "인원수가 빠져 있어서 첫 번째 종이를 보고 알아냈어요."
    no_zero: "마지막 `0`이 빠져 있어서 끝까지 읽었어요."
    after_zero: "`0`에서 입력이 끝나므로 {line}번째 줄의 `{found}`부터는 읽지 않았어요."
    lower_case: "`p`와 `n`은 `P`와 `N`으로 읽었어요. 공식 입력은 대문자예요."
    run_together: "붙여 쓴 표시를 한 글자씩 읽었어요. 공식 입력은 띄어 써요."
    size: "{line}번째 줄의 그룹은 공식 제한(5~20명)을 벗어나요."
    name: "공식 제한(영문 1~60자)을 벗어난 이름이에요: `{name}`"
