command:
  fines:
    name: 벌금
    help: 누가 벌금을 얼마나 내야 하는지 보거나, 납부·면제 처리하기
    example: "`/settings 벌금 문제당 1000원, 지각 500원, 최대 5천원`\n`/fines`\n`/fines @이름`\n`/fines 납부 @이름`\n`/fines 납부 @이름 1000원`\n`/fines 면제 @이름 #3: 병결`\n`/fines 내역`"

phrase:
  fines: |
    [내|제] 벌금 [이|은] (얼마 [야|예요|에요|지|죠|인가]|현황|보여|알려)

choice:
  fine: 벌금

fines:
  param:
    action: "납부, 면제, 취소, 내역 중 하나"
    people: "사람 또는 전체. 금액, #3 같은 과제 번호, 메모도 적을 수 있어요"
  how: "`/fines`로 누가 얼마를 내야 하는지, `/fines @이름`으로 그 이유를 볼 수 있어요. 운영진은 `/fines 납부 @이름`, `/fines 납부 @이름 1000원`, `/fines 면제 전체 #3: 연휴`, `/fines 취소 2`를 쓸 수 있어요. 모든 변경은 `/fines 내역`에 남아요."
  how_to_set: "벌금은 이렇게 정해요: `/settings 벌금 문제당 1000원, 지각 500원, 주 최대 5천원`, `/settings 벌금 과제당 3천원`, `/settings 벌금 끄기`"
  forget: "벌금 기록도 미납분까지 함께 지워지니 먼저 운영진과 정산해 주세요. 납부하거나 면제받은 금액은 이름 없이 스터디 내역에 남아요."
  none_set: "이 스터디에는 벌금이 없어요."
  setting: "**벌금:** {rate}"
  list: "{first}, {next}"
  plus: "{first} + {next}"
  unit:
    won: "{count}원"
    dollar: "{count}달러"
    euro: "{count}유로"
    pound: "{count}파운드"
    yen: "{count}엔"
    rupee: "{count}루피"
    point: "{count}점"
    coffee: "커피 {count}잔"
  rate:
    "off": "없음"
    problem: "못 푼 문제당 {amount}"
    assignment: "못 끝낸 과제당 {amount}"
    late: "지각은 {amount}"
    review: "리뷰 누락은 {amount}"
    cap_assignment: "과제당 최대 {amount}"
    cap_week: "주 최대 {amount}"
    cap_month: "월 최대 {amount}"
  title: "**벌금:** 미납 합계 {amount}"
  nobody: "**벌금:** 미납한 분이 없어요."
  former: "{name}(탈퇴)"
  forgotten: "기록을 지운 사람"
  balance:
    owes: "{name} 미납 {amount}"
    credit: "{name} 선납 {credit}"
    both: "{name} 미납 {amount}, 선납 {credit}"
    clear: "{name} 미납 없음"
  with_reasons: "• {balance}: {reasons}"
  reason: "#{number} {lapse}"
  earlier: "그 전 {count}건"
  lapse:
    missed: "{count}문제 미제출"
    late: "{count}문제 지각"
    both: "{missed}문제 미제출·{late}문제 지각"
    review_missed: "리뷰 누락"
    review_late: "리뷰 지각"
  with_labels: "{lapse}({labels})"
  charge: "• #{number}, {time} 마감, {lapse}: {amount}"
  state:
    excused: "봇이 멈춰 있어서 벌금 없음"
    capped: "{amount}(상한 적용)"
    paid: "{amount} 납부"
    waived: "{amount} 면제"
  entered: "**변경 {number}:** {change}"
  undone: "**변경 {number} 취소:** {change}"
  owed_nothing: "{names} 님은 처리할 벌금이 없었어요."
  nothing_to_settle: "처리할 벌금이 없어요. 미납 현황은 `/fines`에서 볼 수 있어요."
  stale: "방금 처리됐거나 금액이 바뀌었어요. `/fines`에서 현재 상태를 확인해 주세요."
  no_such_change: "{number}번 변경은 없어요. `/fines 내역`에서 번호를 확인해 주세요."
  undone_already: "{number}번 변경은 이미 취소됐어요."
  change:
    share: "{name} {amount}"
    more: "그 밖에 {count}명"
    paid: "{shares} 납부"
    waived: "{shares} 면제"
    noted: "{change} ({note})"
  history:
    title: "**벌금 내역** (최근 순)"
    line: "• {time}, {name}: {what}"
    rate: "벌금 설정, {rate}"
    change: "변경 {number}, {change}"
    undone: "변경 {number} 취소"
  summary:
    total: "**벌금:** {count}명, 합계 {amount}"
    down: "마감 때나 그 직전에 제가 멈춰 있어서 이번에는 벌금이 없어요. 과제를 연장하면 새 마감을 기준으로 계산해요."
  button:
    fines: 벌금 현황
    mine: 내 벌금
    history: 내역
    member_paid: "{name} {amount} 납부"
    waive: "{name} {amount} 면제"
    undo: 되돌리기
  error:
    amount: "못 푼 경우의 금액을 적어 주세요."
    whole: "정수로 읽을 수 없는 금액이에요: `{found}`. `1000`이나 `1,000`처럼 적어 주세요."
    large: "금액은 {limit}까지만 적을 수 있어요: `{found}`"
    long: "벌금 규칙이 너무 길어요: `{found}`"
    units: "단위가 섞여 있어요: `{found}`. 모든 금액에 같은 단위를 써 주세요."
    word: "벌금 규칙에서 이해하지 못한 말이 있어요: `{found}`"
    which: "어느 금액이 무엇에 대한 것인지 모르겠어요: `{found}`. 항목마다 한 번씩, 쉼표로 나눠 적어 주세요."
    per: "벌금은 모두 문제당이거나 모두 과제당이어야 하고, 상한은 과제·주·월 단위로만 정할 수 있어요: `{found}`"
    other_unit: "이 스터디에서 쓰는 단위가 아니에요: {amount}"
    which_unit: "미납액이 {amount}이라서 단위까지 적어 주셔야 해요."
    waive_more: "{name} 님이 내야 할 금액보다 많아요."
    member: "이 스터디에 참여한 적이 없는 이름이에요: `{found}`"
    stranger: "고른 사람 중에 이 스터디에 참여한 적이 없는 분이 있어요. 명단은 `/members`에서 볼 수 있어요."
    namesakes: "`{found}` 님이 여러 명이에요. @로 골라 주세요."
    note: "금액인지, 사람인지, 메모인지 모르겠어요: `{found}`. 메모라면 앞에 콜론(:)을 붙여 주세요."
    long_note: "메모는 {limit}자까지 쓸 수 있어요."
