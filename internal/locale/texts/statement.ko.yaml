statement:
  as_written: "구조가 너무 복잡해서 변환하지 못했어요. 원문 그대로 보여 드려요."
  too_long: "지문이 {limit} KB보다 길어서 첨부 파일로 보내요."
  original: 원본
  picture: "[그림: {name}]"
  picture_link: "[그림]"
  picture_missing: "[그림: {name}, 문제 파일에 들어 있지 않아요]"
  show_picture: "{name} 보기"
  figure: "그림 {number}:"
  table: "표 {number}:"
  sample_input: "**예제 입력 {number}:**"
  sample_output: "**예제 출력 {number}:**"
  sample_unread: "보여 드릴 수 없는 예제가 있어요. {why}"
  more_samples:
    other: "나머지 예제 {count}개는 생략했어요."
  section:
    input: 입력
    output: 출력
    interaction: 인터랙션
    scoring: 채점
    constraints: 제한
    examples: 예제
    note: 노트
