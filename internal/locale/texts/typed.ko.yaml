typed:
  wrong: "반환값이 정답과 달라요."
  printed: "**출력한 내용:**"
  slow_on: "이 테스트의 크기는 `{first}`예요."
  timing: "`{first}`일 때 {time} ms"
  caveat:
    examples_only: "{summary} **예제만 채점했으니** 아직 틀린 곳이 있을 수 있어요."
    loose_rules: "{summary} 이 입력은 제가 읽어 낸 제한사항만으로 만든 것이니, 조건에 맞는 입력인지 확인해 보세요."
  starter:
    button: 시작 코드
    heading: "**{problem}**: 이 함수를 채워서 `/submit`으로 보내 주세요."
  statement:
    function: "**함수** `{signature}`"
    any_inner_order: "안쪽 리스트의 순서도, 그 원소의 순서도 상관없습니다."
    any_order: "원소의 순서는 상관없습니다."
    tolerance: "절대 오차나 상대 오차를 {tolerance}까지 허용합니다."
    constraints: "**제한사항**"
    item: "• {item}"
    example: "**예제**"
    example_number: "**예제 {number}**"
    program: "**표준 입출력으로 풀어도 됩니다.** 입력은 다음 순서로 주어집니다."
    line: "• 한 줄에 `{what}`"
    list: "• 한 줄에 `{what}`의 원소들"
    strings: "• `{what}`의 문자열이 한 줄에 하나씩"
    rows: "• `{what}`의 행이 한 줄에 하나씩"
    prints: "값은 공백으로 구분합니다. {how} 출력합니다."
    result_line: 답을
    result_bool: true 또는 false를
    result_list: 답의 원소들을 한 줄에
    result_strings: 답의 문자열을 한 줄에 하나씩
    result_rows: 답의 행을 한 줄에 하나씩
    input: "첫 예제의 입력"
    output: "출력"
  read:
    line: "{line}번째 줄: {why}"
    words: "`{fields}` 형식이어야 하는데, 값이 {found}개 있어요."
    short: "줄이 모자라요."
    extra: "입력이 이 줄 앞에서 끝나야 해요."
    length: "`{field}` 자리에 적힌 값은 {stated}인데, 실제로는 {actual}개예요."
  layout:
    unknown: "`{found}` 줄을 읽을 수 없어요. 매개변수, `len(a)`, `len(a[0])`을 공백으로 구분해 적어 주세요."
    lacks: "`{name}` 매개변수가 빠져 있어요."
    alone: "`{name}` 리스트는 따로 한 줄에 적어야 해요."
    deep: "`{name}` 값은 너무 깊이 중첩되어 줄 단위로 쓸 수 없어요."
    uncounted: "`len(a)`처럼 리스트의 길이를 리스트보다 먼저 적어 주세요."
    ambiguous: "이 입력 형식으로는 프로그램이 `{input}` 입력을 제대로 읽을 수 없어요. 리스트의 길이를 먼저 주고, 비어 있거나 공백이 들어갈 수 있는 문자열은 따로 한 줄에 두세요."
  fault:
    count: "항목이 {least}개 이상 {most}개 이하여야 하는데, {found}개 있어요."
    name: "`{found}`은(는) 함수 이름으로 쓸 수 없어요."
    order: "반환값이 리스트일 때 `any`, 리스트의 리스트일 때 `any-nested`만 쓸 수 있어요."
    tolerance: "반환값이 실수일 때만 쓸 수 있고, 0과 1 사이여야 해요."
    result: "`{type}` 타입의 result가 필요해요."
    generated: "시드 {seed}에서 만든 입력이 조건에 맞지 않아요. {why}"
    on_input: "{why} 입력: {input}"
    disagrees: "`{input}`에서 반환값이 `{got}`인데, {other}의 답은 `{want}`예요."
  review:
    title: "`# 두 수의 합` 같은 제목으로 시작해야 해요."
    unexplained: "`{name}` 매개변수에 대한 설명이 없어요."
    untranslated: "한국어가 들어 있지 않아요."
    missing: "{name} 파일은 있는데 이 파일이 없어요."
  check:
    agrees:
      other: "작은 입력 {count}개에서 일치"
    quick:
      other: "작은 테스트 {count}개"
    time: "테스트 {tests}개, 제한 {seconds}초 중 최대 {time} ms"
    fails: "`{input}`에서 `{want}` 대신 `{got}`"
    slow: "시간 제한의 절반을 넘게 써요({note})."

lesson:
  topics: "주제:"
  part: "{label} {number}"
  unused: "`{heading}` 부분은 쓰이지 않아요. `## Hint 1`부터 `## Hint {hints}`까지, `## Editorial`, `## Mistake: FILE`을 내용과 함께 한 번씩만 쓸 수 있어요."
  lacks: "빠진 부분: {headings}."
  stray: "여기 적힌 `{file}` 프로그램이 mistakes/에 없어요."
  unnamed: "설명하는 lesson 파일이 없어서 채점할 때 실수를 짚어 줄 수 없어요."
  many_mistakes: "프로그램이 {limit}개를 넘어요."
  verdict: "`{file}`의 결과는 {verdicts} 중에서 골라야 해요."
  level: "난이도 `{found}` 대신 easy, medium, hard 중 하나를 적어 주세요."

page_add:
  ambiguous: "정답 코드가 있어도 **예제만 채점해요.** {why}"
  holds: "함수: `{signature}`. 예제 {examples}개, 정답 코드 {solutions}개, 오답 코드 {mistakes}개."
  solution: "이 규칙으로 테스트를 더 만들고, 보내 주신 {language} 코드로 정답을 구해요. 코드가 실패하면 예제만 채점하니 한 번 검사해 보세요."
  examples_only: "**예제만 채점해요.** 테스트를 늘리려면 `/add {id}` 명령에 정답 코드를 코드 블록이나 파일로 함께 보내 주세요."
  correct: "규칙을 고치려면 `/add {id}` 아래 줄에 `1 <= n <= 100`처럼 적어 보내 주세요."
  misread: "추가하거나 바꾼 것은 없어요. {why}"
  stdin: "표준 입출력 문제의 예제예요. 이런 문제는 테스트를 zip으로 첨부해 주세요."
  not_function: "`{name}` 파일에서 호출할 수 있는 `solution(...)` 함수를 찾지 못해 추가하지 않았어요."
  two_solutions: "정답 코드가 두 개라서 추가하지 않았어요. 하나만 보내 주세요."
  beside_zip: "`{name}` 파일이 zip과 따로 와서 추가하지 않았어요. zip 안에 넣어 주세요."
  has_tests: "`{title}` 문제는 자체 테스트가 있어서 정답 코드를 이렇게 받을 수 없어요. 새 문제라면 다른 제목을 골라 주세요."

param:
  solution-file:
    name: 정답코드
    help: 붙여 넣은 함수 문제의 정답 코드. 이 코드로 테스트를 더 만들어요
