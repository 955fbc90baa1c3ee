moo:
  drill:
    rule: "S(0)은 `moo`예요. S(k)는 S(k − 1) 뒤에 `m` 하나와 `o` k + 2개를 쓰고, 다시 S(k − 1)을 붙인 것이에요."
    side: "S({below})의 길이는 {side}글자예요."
    parts: "S({k})에서 왼쪽 부분은 {side}글자, 가운데 블록은 {middle}글자예요. 그러니 블록은 {first}~{last}번째 글자예요."
    part:
      name: N이 든 부분 찾기
      ask: "S({k})의 {n}번째 글자는 어느 부분에 있을까요?"
      left: 왼쪽 부분
      middle: 가운데 블록
      right: 오른쪽 부분
      so: "{n}번째 글자: **{part}**"
    shift:
      name: 새 N 구하기
      ask: "S({k})의 {n}번째 글자는 오른쪽 부분에 있어요. S({below})의 몇 번째 글자일까요?"
      so: "오른쪽 부분 앞의 두 부분을 모두 빼요: {n} − {side} − {middle} = **{shifted}**"
    letter:
      name: 끝까지 내려가기
      ask: "{n}번째 글자는 무엇일까요?"
      left: "S({k}): {n}번째는 {side}글자인 왼쪽 부분 안에 있어요."
      right: "S({k}): {n}번째는 오른쪽 부분에 있어요. {n} − {side} − {middle} = {offset}"
      middle: "S({k}): {n} − {side} = {offset}, 가운데 블록 안이에요. 블록은 첫 글자만 m이에요. 답: **{letter}**"
      start: "S(0): `moo`의 {offset}번째 글자예요. 답: **{letter}**"
