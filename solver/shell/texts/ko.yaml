shell:
  title: 야바위
  command:
    name: 야바위
    help: 야바위 문제 풀기 - 세 가지 시작 컵 중 최고 점수
    param: 입력
    param_help: 교환 횟수, 그리고 교환마다 "a b 추측"
  winners:
    single: "{cup}번 컵에서 시작할 때 점수가 가장 높아요. 1, 2, 3번 컵의 점수는 {score1}, {score2}, {score3}점이에요."
    pair: "{cup}번이나 {second}번 컵에서 시작할 때 점수가 가장 높아요. 1, 2, 3번 컵의 점수는 {score1}, {score2}, {score3}점이에요."
    all: "1, 2, 3번 어느 컵에서 시작해도 {score}점이에요."
  error:
    empty: "교환 횟수가 있어야 하는데 입력이 비어 있어요."
    count: "교환 횟수(1 이상)가 올 자리예요. 받은 내용: `{found}`"
    too_many: "교환은 {limit}회까지인데 {found}회예요."
    missing: "교환이 {count}회 있어야 하는데 {found}회뿐이에요."
    extra: "교환 {count}회로 입력이 끝나야 하는데 내용이 더 있어요: `{found}`"
    swap_length: "교환 하나는 수 3개(컵 두 개와 추측)여야 하는데 {found}개예요."
    cup: "컵 번호(1, 2, 3)가 올 자리예요. 받은 내용: `{found}`"
  note:
    no_count: "교환 횟수가 빠져 있어서 직접 세어 {count}회로 읽었어요."
    long: "공식 제한(교환 100회)을 벗어난 입력이에요."
    same_cup: "{swap}번째 교환은 두 컵이 같아서 아무것도 움직이지 않아요. 공식 제한을 벗어난 입력이에요."
