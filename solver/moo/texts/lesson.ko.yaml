moo:
  lesson:
    summary: 끝없이 두 배로 자라는 문자열. N번째 글자는 무엇일까요?
    statement: |
      S(0)은 `moo`예요. k가 1 이상일 때 S(k)는 S(k − 1) 뒤에 `m` 하나와 `o` k + 2개를 붙이고, 다시 S(k − 1)을 붙인 문자열이에요. 그래서 S(1)은 `moomooomoo`, S(2)는 `moomooomoomoooomoomooomoo`예요. 각 문자열은 바로 앞의 것으로 시작하니, 모두 모으면 끝없는 문자열 하나가 돼요.
      **입력:** N.
      **출력:** 그 문자열의 N번째 글자(1부터 세요). `m` 또는 `o`예요.
    limits: 1 ≤ N ≤ 10^9, 1초, 128 MB.
    credit: USACO 2012년 2월 Bronze 3번 문제이고, BOJ 5904번이에요.
    hint1: S(k)의 길이는 얼마일까요? 처음 몇 개를 구해 보세요. 10억 글자짜리 문자열은 메모리를 얼마나 쓸까요?
    hint2: 필요한 것은 문자열이 아니라 글자 하나예요. S(k)는 세 부분으로 나뉘고, 길이만 알아도 N번째 글자가 어느 부분에 있는지 알 수 있어요.
    hint3: "S(k − 1)의 길이를 L이라고 해요. N ≤ L이면 S(k − 1)의 N번째 글자예요. 그다음 k + 3글자 안이라면 첫 글자만 `m`이에요. 그보다 뒤라면 S(k − 1)의 N − L − (k + 3)번째 글자예요."
    idea: "글자 대신 길이만 기억해요. L(0) = 3, L(k) = 2·L(k − 1) + k + 3이에요. L(k) ≥ N인 첫 k를 찾은 뒤 한 단계씩 내려가요. N은 왼쪽 S(k − 1), 가운데 블록, 오른쪽 S(k − 1) 중 하나에 있어요. 왼쪽이나 오른쪽이라면 그 앞의 길이를 빼고 한 단계 아래에서 같은 문제를 풀어요. 가운데 블록이라면 첫 글자일 때만 `m`이고 나머지는 `o`예요."
    pitfall: "문자열을 직접 만들어도 예제는 통과해요. 하지만 N = 10^9이면 S(27)이 필요하고, 1,073,741,792글자라서 1 GB가 넘어요. 제한은 128 MB예요. 저장하지 않고 한 글자씩 세어도 10억 회라서 1초 안에 끝나지 않아요."
    cost: 단계마다 길이가 두 배가 되니 많아야 28단계예요. O(log N)회면 끝나요.
  part:
    left: 왼쪽
    middle: 가운데
    right: 오른쪽
  trace:
    title: "N = {n}"
    start: "N번째 글자가 처음 생기는 문자열은 S({top}), 길이는 {length}글자예요."
    method: "S(k)는 왼쪽의 S(k − 1), k + 3글자인 가운데 블록, 오른쪽의 S(k − 1)로 이루어져요. 단계마다 N이 든 부분을 찾고, 그 앞에 있는 길이를 빼요."
    copy: 한쪽
    block: 블록
    part: 부분
    becomes: 새 N
    levels_left: "중간의 {count}단계는 생략했고, 긴 수는 줄여서 적었어요."
    first_letter: "N은 S({level}) 가운데 블록의 {letter}번째 글자가 돼요. 블록에 하나뿐인 **m**이에요."
    other_letter: "N은 S({level}) 가운데 블록의 {letter}번째 글자가 돼요. 첫 글자만 m이니까 답은 **o**예요."
    in_start: "N은 S(0), 즉 `moo`의 {letter}번째 글자가 돼요. 답: **{answer}**"
    letters: "S({top})의 글자를 부분마다 줄을 바꿔 적으면 이래요:"
    memory_small: "이 정도 길이는 문자열을 직접 만들어도 돼요. 하지만 단계마다 두 배가 되어 N = 10^9에서는 1 GB를 넘고, 제한은 {limit} MB예요."
    memory_fits: "S({top}) 전체를 만들었다면 {size}를 썼을 거예요. {limit} MB 안에 들지만, 단계마다 두 배가 되어 N = 10^9에서는 1 GB를 넘어요."
    memory_exceeds: "S({top}) 전체를 만들었다면 **{size}**를 썼을 거예요. 제한은 {limit} MB예요. 한 단계씩 내려가면 변수 몇 개로 충분해요."
    positions_left: "나머지 위치 {count}개는 생략했어요. 따로 보내면 설명해 드릴게요."
  figure:
    title: "{n}번째 글자는 {letter}"
    parts: "막대: 왼쪽 부분, 가운데 블록, 오른쪽 부분. ▼는 N의 위치."
    one_part: "S(0)은 더 나뉘지 않아요. ▼는 N의 위치."
    enlarged: "N이 든 부분을 아래에 확대했어요. 실제 비율과는 달라요."
    length: "{length}글자"
    skipped: "… {count}단계 생략 …"
    alt: "S({top})부터 단계마다 막대를 그리고, N = {n}의 위치가 든 부분을 아래에 확대했어요. 마지막에는 블록의 {offset}번째 글자인 {letter}에 닿아요."
  mistake:
    builds_string:
      name: 문자열을 직접 만들기
      advice: 메모리 제한을 넘어요. 길이만으로 계산하세요.
    walks:
      name: 한 글자씩 세어 나가기
      advice: 10억 회는 너무 느려요. 길이를 써서 부분을 통째로 건너뛰세요.
    guesses_depth:
      name: 필요한 단계 수를 어림잡기
      advice: N은 10^9까지라서 S(27)이 필요해요. 길이가 N에 닿을 때까지 늘리세요.
    no_base_case:
      name: 기저 사례 빠뜨리기
      advice: "S(0)은 `moo`이고 더 나뉘지 않아요. N = 1을 넣어 보세요."
    local_file:
      name: 내 컴퓨터에만 있는 파일 읽기
      advice: 표준 입력에서 읽으세요.
    debug_print:
      name: 디버그 출력 남겨 두기
      advice: 글자 하나만 출력하세요.
    from_zero:
      name: 글자를 0부터 세기
      advice: 첫 글자가 N = 1이에요.
    short_middle:
      name: 가운데 블록을 한 글자 짧게 잡기
      advice: "`m` 하나와 `o` k + 2개이니 k + 3글자예요."
    keeps_middle:
      name: 오른쪽으로 갈 때 가운데 블록을 빼지 않기
      advice: 오른쪽 부분 앞에는 왼쪽 부분과 가운데 블록이 모두 있어요.
