judge:
  cause:
    uncallable: "이 코드를 문제의 함수로 호출할 수 없어서 실행하지 못했어요."

function:
  type:
    unknown: "알 수 없는 타입이에요: `{type}`. int, long, float, bool, string, char 중 하나를 쓰고, 배열이면 차원마다 `[]`를 붙여 주세요."
    param: "`int[] heights`처럼 타입과 이름을 적어 주세요: `{text}`"
  value:
    type: "`{value}` 값은 `{type}` 타입이 아니에요."
    range: "`{value}` 값은 `{type}` 타입의 범위를 넘어요."
  read:
    value: "값이 와야 할 자리에 `{found}` 부분이 있어요. 문자열은 따옴표로 감싸 주세요."
    comma: "쉼표나 닫는 괄호가 와야 할 자리에 `{found}` 부분이 있어요."
    end: "값은 하나여야 하는데 뒤에 `{found}` 부분이 더 있어요."
    cut: "중간에 끊겼어요. 값이나 닫는 괄호가 빠졌어요."
    quote: 문자열을 닫는 따옴표가 없어요.
    deep: "배열은 {limit}차원까지만 쓸 수 있어요."
  args:
    count:
      other: "`{signature}`에는 인자가 {count}개 필요한데 {given}개를 받았어요."
    wrong: "`{name}`: {reason}"
    twice: "`{name}` 값이 두 번 나와요."
    unknown: "`{signature}`에는 `{name}` 매개변수가 없어요."
    missing: "`{signature}`에는 `{name}` 값도 필요해요."
    mixed: "이름이 있는 인자와 없는 인자가 섞여 있어요. `a = [1, 2], k = 3`처럼 모두 이름을 붙이거나 모두 빼 주세요."
  differs:
    value: "기댓값은 `{want}`, 반환값은 `{got}`."
    length: "배열의 길이가 {want}이어야 하는데 반환한 배열의 길이는 {got}이에요."
    at: "`{path}` 위치: {difference}"
    sorted_at: "순서는 상관없어요. 두 배열을 정렬했을 때 `{path}` 위치: {difference}"
