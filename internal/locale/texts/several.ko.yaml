several:
  which: "프로그램이 {programs}개예요. 한 번에 하나만 받을 수 있어요. 어느 것으로 할까요?"
  too_many: "프로그램이 {programs}개예요. 하나씩 보내 주세요."
  file: "{number}. {name}"
  block: "{number}. {language}, {count}줄"
  left_out: "그 밖의 코드 블록이나 파일 {count}개는 쓰지 않았어요."
  judged: "**{problem}** 문제는 제가 채점하니 프로그램을 보내 주세요. 아무것도 체크하지 않았어요."
