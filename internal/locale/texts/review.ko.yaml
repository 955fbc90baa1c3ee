command:
  review:
    name: 리뷰
    help: 내가 리뷰할 코드와 내가 받은 댓글 보기
    example: "`/settings 리뷰 켜기`\n`/settings 리뷰 필수 2일`\n`/review`"

choice:
  review: 리뷰

review:
  how_to_set: "`켜기`, `필수`, `끄기` 중 하나를 적어 주세요. 기한도 {limit}일까지 정할 수 있어요. 예: `/settings 리뷰 필수 2일`"
  "off": "이 스터디는 코드 리뷰를 하지 않아요. 운영진이 `/settings 리뷰 켜기`로 켤 수 있어요."
  rule:
    optional: "**코드 리뷰:** 마감 후 {count}일 안에, 자율"
    required: "**코드 리뷰:** 마감 후 {count}일 안에, 필수"
  round:
    optional: "**코드 리뷰:** 각자 읽을 코드가 정해졌어요. 되도록 {time}까지 부탁해요:"
    required: "**코드 리뷰:** 각자 리뷰할 코드가 정해졌어요. {time}까지 댓글을 남겨 주세요:"
  title:
    optional: "**과제 {number} 리뷰**, 되도록 {time}까지"
    required: "**과제 {number} 리뷰**, {time} 마감"
  nothing: "지금은 리뷰할 코드가 없어요. 마감이 지나면 코드를 공유한 분마다 다른 분의 코드를 하나씩 받아요."
  locked: "**{problem}** 문제로 모의고사가 진행 중이에요. 모의고사가 끝나면 열려요."
  usage:
    language: 언어
    time: 시간
    memory: 메모리
    own: 내 풀이
  received: "받은 댓글:"
  said: "**{name}:** {text}"
  said_to: "**{name}** → {to}: {text}"
  form:
    prompt: "입력 창에 댓글을 적어 주세요."
    label: "댓글 (줄을 짚으려면 12: 처럼 시작)"
    example: "12: set을 쓰면 더 빨리 찾을 수 있어요"
  sent: "{name} 님에게 댓글을 전할게요."
  done: "리뷰를 마쳤어요. {name} 님에게 전할게요."
  no_such_line: "코드가 {count}줄이라서 짚은 줄 중 일부는 인용하지 못했어요."
  not_sent: "댓글을 보내지 못했어요. 쓰신 내용은 여기 있어요:"
  gone: "이제 공유되지 않는 코드예요."
  changed: "그 풀이는 방금 바뀌었거나 비공개가 됐어요. `/solutions`에서 다시 확인해 주세요."
  own_hidden: "내 코드가 비공개라서 댓글과 답글을 주고받을 수 없어요. 다시 공유하려면: `/settings share-code on`"
  nobody: "이 댓글을 받을 사람이 없어요."
  too_long: "댓글은 {limit}자까지 쓸 수 있어요."
  too_many: "코드 하나에 댓글은 {limit}개까지 달 수 있어요."
  news:
    comment: "**{name}** 님이 내 **{problem}** 풀이에 댓글을 남겼어요."
    reply: "**{name}** 님이 **{problem}** 풀이에 남긴 내 댓글에 답했어요."
  button:
    review: 리뷰하기
    comment: 댓글 달기
    reply: "{name} 님에게 답글"
    read: 코드와 댓글 보기
    received: "{name}: {problem}"
