cli:
  channel:
    unknown: "`{found}` 값은 토큰이 설정된 플랫폼의 채널 ID가 아니에요. Discord의 ID는 숫자로만 되어 있고, Slack의 ID는 C나 G로 시작해요. 채널 링크를 넣어도 돼요."
    test: "moobot doctor의 시험 메시지예요. 곧 삭제돼요."
    test_edited: "moobot doctor의 시험 메시지를 수정했어요. 곧 삭제돼요."
    posted: "메시지를 올렸어요."
    edited: "메시지를 수정했어요."
    pictured: "그림을 올렸어요."
    attached: "긴 글을 파일로 올렸어요."
    deleted: "시험 메시지를 모두 삭제했어요."
  greeting: "`/moo 13`을 입력하거나 문제의 입력을 붙여 넣어 보세요. 메뉴는 `/help`예요.\n번호를 치면 그 버튼이 눌리고, Ctrl-D를 누르면 끝나요."
  no_tokens: "토큰이 없어요. 환경 변수나 .env에 DISCORD_TOKEN을, 또는 SLACK_BOT_TOKEN과 SLACK_APP_TOKEN을 설정해 주세요(.env.example 참고). 순서는 `moobot setup discord`와 `moobot setup slack`이 알려 줘요."
  env_txt: "토큰이 없는데 .env.txt 파일이 있어요. 메모장이 붙인 .txt를 떼고 이름을 .env로 바꿔 주세요."
  listen: "MOOBOT_LISTEN 주소를 열지 못했어요: {error}"
  no_font: "한글 글꼴이 없어서 그림에서는 한글 이름을 자리 번호로 그려요. fonts-nanum 같은 글꼴을 설치해 주세요."
  seed: "같은 입력을 다시 만들려면 --seed {seed} 옵션을 붙이세요."
  solve:
    unknown: "`{found}` 이름의 파일이나 문제가 없어요. 제가 아는 문제: {problems}"
    no_file: "`{path}` 파일이 없어요. 입력을 직접 적으려면 파이프로 넘겨 주세요: `echo 13 | moobot solve moo`"
    empty: "입력이 비어 있어요. 파이프로 넘기거나 파일 이름을 적어 주세요: `echo 13 | moobot solve`"
    too_long: "입력이 한도인 {limit} MiB를 넘어요."
    name_it: "`moobot solve shell`처럼 문제를 알려 주시면 어디가 틀렸는지 짚어 드릴게요."
    detected: "{problem} 문제로 읽었어요."
    resembles: "{problem} 문제의 입력 같아요. 그 문제로 풀려면 `moobot solve {id}` 명령을 써 주세요."
  problems:
    list: "MOOBOT_PROBLEMS의 문제는 `moobot problems`로 볼 수 있어요."
    skipped: "여기서 실행할 수 없는 언어라 건너뛰었어요"
    total: "문제 {total}개를 확인했고, {faulty}개에 오류가 있어요."
    found: "MOOBOT_PROBLEMS에 문제가 {total}개 있어요."
  judge:
    sandbox: "자체 점검을 통과했어요."
    works: "{language} 채점이 돼요."
    no_file: "`{path}` 파일이 없어요."
    empty: "`{path}`에 코드가 없어요."
    language: "어느 언어인지 알 수 없어요. 파일에 언어의 확장자를 붙여 주세요. 지원하는 언어: {languages}."
  store:
    good: "{path} 데이터베이스를 읽고 쓸 수 있어요."
    newer: "{path} 데이터베이스는 더 새로운 moobot이 만든 것이라(스키마 {found}, 이 버전은 {known}까지) 건드리지 않았어요. 새 버전을 실행하거나 다른 데이터베이스를 써 주세요."
    broken: "{path} 파일을 쓸 수 없어요({error}). 입력 풀기는 되지만 설정과 일부 버튼은 안 돼요. 폴더에 쓰기 권한을 주거나, 백업을 복원하거나, MOOBOT_DATA를 다른 폴더로 바꿔 주세요."
    unreachable: "{path} 데이터베이스를 쓸 수 없어요({error}). 입력 풀기는 되지만 채점, 설정, 일부 버튼은 안 돼요. DATABASE_URL이 맞는지, 서버가 켜져 있는지, 이 사용자가 테이블을 만들 수 있는지 확인해 주세요."
  copy:
    done: "{path}의 {rows}개 행을 {target}에 복사했어요. 이제 DATABASE_URL을 설정하고 봇을 시작하세요. 원래 파일은 그대로이고, 앞으로 그 파일에 쓰이는 내용은 복사되지 않아요."
    occupied: "{target}의 {table} 테이블에 이미 데이터가 있어서 아무것도 복사하지 않았어요. 빈 데이터베이스를 지정해 주세요."
    failed: "{target}에 아무것도 복사하지 못했어요: {error}"
    running: "봇이나 워커가 {path} 파일을 쓰고 있어서, 지금부터 기록되는 내용이 빠질 수 있어요. 먼저 종료해 주세요. 강제 종료했다면 30초 뒤에 다시 해 보세요."
  worker:
    alone: "DATABASE_URL이 없어서, 이 워커는 같은 컴퓨터에서 같은 MOOBOT_DATA를 쓰는 봇의 제출만 채점해요."
    count: "실행 중인 `moobot worker` 등 채점기: {judges}개. 기다리는 제출: {waiting}개."
    tokens: "채팅 토큰이 설정되어 있어요. 워커는 토큰이 필요 없고 다른 사람의 코드를 실행하니, 이 컴퓨터의 설정에서 빼 주세요."
    no_language: "설치된 언어가 없어서 이 워커는 아무것도 채점할 수 없어요. 무엇이 빠졌는지는 `moobot doctor`가 알려 줘요."
    assumed: "토큰이 없어서 이 컴퓨터를 워커로 보고 점검해요."
  backup:
    postgres: "DATABASE_URL이 설정되어 있는데, 이 명령은 SQLite만 복사해요. pg_dump를 써 주세요."
    done: "데이터베이스 백업을 {path}에 저장했어요."
    exists: "{path} 파일이 이미 있어요. 새 파일 이름을 적어 주세요."
    no_database: "{path}에는 아직 데이터베이스가 없어요. MOOBOT_DATA가 봇의 설정과 같은지 확인해 주세요."
  setup:
    about: 스터디를 위해 알고리즘 문제를 풀고 설명해요
    slack: |
      1. https://api.slack.com/apps 에서 Create New App, From a manifest를 고르세요.
      2. 워크스페이스를 고르고 위의 JSON 매니페스트를 붙여 넣어 앱을 만드세요.
      3. Basic Information의 App-Level Tokens에서 connections:write 스코프로 토큰을 만들고,
         .env에 SLACK_APP_TOKEN=xapp-... 형태로 넣으세요.
      4. Install App에서 워크스페이스에 설치하고, Bot User OAuth Token을
         .env에 SLACK_BOT_TOKEN=xoxb-... 형태로 넣으세요.
      5. `moobot serve`를 실행하고 아무 채널에서나 /{prefix}moo 13을 입력해 보세요.
      6. 붙여 넣은 입력에 답하게 할 채널마다 /invite @moobot을 입력하세요.
    discord: |
      1. https://discord.com/developers/applications 에서 New Application을 고르세요.
      2. Bot에서 Reset Token을 누르고, 토큰을 .env에 DISCORD_TOKEN=... 형태로 넣으세요.
      3. 붙여 넣은 입력을 볼 수 있도록 같은 페이지에서 Message Content Intent를 켜세요.
      4. 위의 링크를 열어 봇을 서버에 추가하세요.
      5. 서버 ID를 .env에 MOOBOT_SPACES=... 형태로 넣으세요. 비워 두면 Public Bot이 켜져 있을 때 누구나 여기서 코드를 실행할 수 있어요.
      6. 채널 ID를 넣어 `moobot doctor --channel ID`를 실행하세요.
      7. `moobot serve`를 실행하고 아무 채널에서나 /moo 13을 입력해 보세요.
    no_id: "DISCORD_TOKEN을 설정한 뒤 다시 실행하거나, 링크의 APPLICATION_ID를 General Information에 있는 ID로 바꿔 주세요."

config:
  unreadable: ".env 파일을 읽지 못했어요: {error}"
  line: "{file} {line}번째 줄: {name}=값 형태여야 하고, 따옴표는 닫혀 있어야 해요."
  lang: "{name} 값은 en이나 ko여야 해요. 지금 값: `{found}`"
  rate: "{name} 값은 분당 요청 수이거나, 제한이 없다면 0이어야 해요. 지금 값: `{found}`"
  slots: "{name} 값이 `{found}`인데, 동시에 채점할 제출 수(0~1000)여야 해요."
  url: "{name} 값은 http://127.0.0.1:8080 같은 주소여야 해요. 지금 값: `{found}`"
  shard: "{name} 값이 `{found}`인데, 0/2나 1/2처럼 0부터 세는 샤드 번호와 샤드 수여야 해요."
  spaces: "{name} 값은 123456789012345678,234567890123456789처럼 Discord 서버 ID를 쉼표로 이어 적어야 해요. 지금 값: `{found}`"
  database: "{name} 값은 postgres://user:password@host:5432/database 꼴이어야 해요. 비밀번호의 @ / ? # % 문자는 %40 %2F %3F %23 %25로 적어 주세요."
  listen: "{name} 값은 127.0.0.1:9090 같은 주소여야 해요. 지금 값: `{found}`"
  prefix: "{name} 값은 영문 소문자, 숫자, -, _로 20자까지 쓸 수 있어요. 지금 값: `{found}`"
  token:
    swapped: "SLACK_BOT_TOKEN과 SLACK_APP_TOKEN이 서로 바뀌었어요. 봇 토큰은 xoxb-로, 앱 토큰은 xapp-으로 시작해요."
    misplaced: "{right}에 들어갈 토큰이 {name}에 들어 있어요."
    not_discord: "DISCORD_TOKEN에 애플리케이션 ID나 공개 키가 들어 있어요. 토큰은 Bot의 Reset Token에서 받아요."
    slack_bot: "SLACK_BOT_TOKEN이 없거나 xoxb-로 시작하지 않아요. Install App에 있는 Bot User OAuth Token을 넣어 주세요."
    slack_app: "SLACK_APP_TOKEN이 없거나 xapp-으로 시작하지 않아요. Basic Information의 App-Level Tokens에서 connections:write 스코프로 만들어 주세요."

finding:
  signed_in: "{detail} 계정으로 로그인했어요."
  reads_messages: "Message Content Intent가 켜져 있어요."
  scopes_granted: "필요한 스코프가 모두 있어요."
  socket_opens: "앱 토큰으로 Socket Mode에 연결할 수 있어요."
  unreachable: "플랫폼에 연결하지 못했어요({detail}). 네트워크와 API URL, 프록시 설정을 확인해 주세요."
  discord_token: "Discord가 DISCORD_TOKEN을 거부했어요({detail}). 개발자 포털의 Bot에서 Reset Token을 누르고 새 토큰을 넣어 주세요."
  discord_intent: "Message Content Intent가 꺼져 있어서 붙여 넣은 입력을 볼 수 없어요. 개발자 포털의 Bot에서 켜 주세요."
  discord_endpoint: "Interactions Endpoint URL이 설정되어 있어서 명령어가 봇에 닿지 않아요. 개발자 포털의 General Information에서 지워 주세요."
  discord_sharding: "Discord가 이 샤드를 거부했거나 샤드를 더 요구해요({detail}). 샤드 하나는 서버 2,500개까지 맡아요. DISCORD_SHARD=0/2, 1/2처럼 샤드마다 `moobot serve`를 하나씩 실행해 주세요."
  discord_handshake: "Discord가 게이트웨이 버전이나 인텐트를 거부했어요({detail}). moobot을 업데이트해 주세요."
  discord_budget: "오늘 남은 게이트웨이 연결이 {detail}회뿐이에요. 봇이 계속 재시작되거나 같은 토큰을 쓰는 봇이 또 있는지 확인해 주세요."
  discord_channel: "Discord에 메시지를 보낼 수 있는 {detail} 채널이 없어요. Discord 설정에서 개발자 모드를 켜고, 채널을 우클릭해 채널 ID를 복사해 주세요."
  discord_access: "봇이 {detail} 채널을 볼 수 없어요. 봇이 그 서버에 없다면 `moobot setup discord`의 링크로 추가해 주세요. 이미 있다면 채널 보기 권한을 주고, 비공개 스레드에서는 봇을 멘션해 주세요."
  discord_permission: "그 채널에서 봇에게 {detail} 권한이 없어요. 채널 편집의 권한에서 봇 역할에 허용해 주세요."
  discord_locked: "{detail} 스레드가 잠겼거나 닫혀 있어요. 잠금을 풀고 다시 열어 주세요."
  discord_not_joined: "MOOBOT_SPACES에 적힌 {detail} 서버에 봇이 없어요. ID를 확인하거나 `moobot setup discord`의 링크로 봇을 추가해 주세요."
  discord_unlisted: "{detail} 채널은 MOOBOT_SPACES에 없는 서버에 있어요. 그 서버의 ID를 추가해 주세요."
  discord_open: "Public Bot이 켜져 있고 MOOBOT_SPACES가 비어 있어서, 누구나 봇을 추가해 이 컴퓨터의 샌드박스에서 코드를 실행할 수 있어요. 막으려면 MOOBOT_SPACES에 서버 ID를 적어 주세요."
  slack_bot_token: "Slack이 SLACK_BOT_TOKEN을 거부했어요({detail}). 앱을 워크스페이스에 다시 설치하고 새 Bot User OAuth Token을 넣어 주세요."
  slack_app_token: "Slack이 SLACK_APP_TOKEN을 거부했어요({detail}). Basic Information에서 connections:write 스코프로 새로 만들고 Socket Mode가 켜져 있는지 확인해 주세요."
  slack_scopes: "빠진 스코프가 있어요: {detail}. `moobot setup slack`의 매니페스트를 App Manifest에 붙여 넣고 앱을 다시 설치해 주세요."
  slack_old_manifest: "앱은 작동하지만 {detail} 스코프가 없고, 홈 탭도 꺼져 있을 수 있어요. 추가하려면 `moobot setup slack`의 매니페스트를 App Manifest에 붙여 넣고 앱을 다시 설치해 주세요."
  slack_not_invited: "봇이 그 채널에 없어요({detail}). 그 채널에서 `/invite @moobot`을 입력해 주세요."
  slack_no_channel: "봇이 그 채널을 찾지 못했어요({detail}). 채널 세부정보 맨 아래에서 ID를 복사해 주세요. 비공개 채널이라면 그 채널에서 `/invite @moobot`을 입력해 주세요."
  slack_closed: "봇이 그 채널에 글을 올릴 수 없어요({detail}). 채널 보관을 해제하거나 채널 설정의 게시 권한에서 봇을 허용해 주세요."
  slack_uploads: "워크스페이스가 봇의 파일을 받지 않아요({detail}). 관리자에게 파일 업로드 제한과 저장 공간을 확인해 달라고 해 주세요."
  slack_refused: "Slack이 요청을 거부했어요({detail}). https://docs.slack.dev/reference/methods 에서 이 오류를 찾아보세요."
