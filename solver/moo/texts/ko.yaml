moo:
  title: Moo 게임
  command:
    name: 무
    help: Moo 게임 풀기 - N번째 글자는 무엇일까요?
    param: 위치
    param_help: 13이나 10억 같은 위치, 여러 위치, 또는 1..40 같은 범위
  where:
    start: "{n}번째 글자는 S({level}), 즉 `moo`의 {letter}번째 글자예요."
    middle: "{n}번째 글자는 S({level}) 가운데 블록의 {letter}번째 글자예요."
    copy: "{n}번째 글자는 S({top}) 안에 든 S({level}) 가운데 블록의 {letter}번째 글자예요."
    copy_of_start: "{n}번째 글자는 S({top}) 안에 든 S({level}), 즉 `moo`의 {letter}번째 글자예요."
    range: "{first}번째부터 {last}번째까지의 글자로, 모두 S({top}) 안에 있어요."
    several: "위치나 범위 {count}개의 답을 입력한 순서대로 한 줄씩 적었어요."
  error:
    empty: "`13` 같은 위치가 있어야 하는데 입력이 비어 있어요."
    number: "`13`, `10억` 같은 위치나 `1..40` 같은 범위가 올 자리예요. 받은 내용: `{found}`"
    fraction: "위치는 정수여야 해요. 받은 내용: `{found}`"
    below_one: "위치는 1 이상이어야 해요. 받은 내용: `{found}`"
    dot: "`{found}` 값은 소수점이 있는 수인지 {whole}인지 알 수 없어요. `{whole}`처럼 점 없이 정수로 적어 주세요."
    digits: "위치는 {limit}자리까지인데 `{found}` 값은 그보다 길어요."
    places: "소수점 아래는 {limit}자리까지 계산할 수 있는데 `{found}` 값은 그보다 길어요."
    arithmetic: "식에 쓰는 수는 한 번에 {limit}개까지인데 `{found}`에서 그 수를 넘었어요."
    backwards: "범위는 작은 쪽부터 적어야 하는데 `{found}` 범위는 거꾸로예요."
    too_many: "한 번에 {limit}개 위치까지 풀 수 있는데 `{found}`에서 그 수를 넘었어요."
  note:
    large: "공식 제한(N ≤ 10^9)을 벗어난 입력이에요."
    one_number: "`{found}` 값은 하나의 수로 읽었어요. 여러 위치라면 `{apart}`처럼 적어 주세요."
