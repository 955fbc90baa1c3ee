table:
  bad_line: "입력의 한 행으로도, 표의 머리글로도 읽을 수 없어요: `{found}`. 행이라면 값을 고치고, 머리글이라면 이렇게 적어 주세요: `{columns}`"
  header: "표의 머리글(`{header}`)에 맞춰 열을 읽었어요."
  unused: "다음 열은 읽지 않았어요: `{columns}`"
