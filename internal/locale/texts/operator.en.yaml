cli:
  channel:
    unknown: "`{found}` is no channel id of a platform whose tokens are set. Discord's are all digits, and Slack's start with C or G. A channel's link works too."
    test: "A test by moobot doctor. It will be deleted in a moment."
    test_edited: "A test by moobot doctor, now edited. It will be deleted in a moment."
    posted: "A message was posted."
    edited: "The message was edited."
    pictured: "A picture was posted."
    attached: "A long text was posted as a file."
    deleted: "The test messages were deleted."
  greeting: "Type `/moo 13` or paste an input. `/help` is the menu.\nA number presses that button, and Ctrl-D quits."
  no_tokens: "No token is set. Set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in the environment or in .env (see .env.example). `moobot setup discord` and `moobot setup slack` give the steps."
  env_txt: "No token is set, but there is a file called .env.txt. Rename it to .env: Notepad adds the .txt."
  listen: "Cannot listen on MOOBOT_LISTEN: {error}"
  no_font: "No Korean font was found, so pictures show Korean names as seat numbers. Install one, such as fonts-nanum."
  seed: "To get this input again, add --seed {seed}."
  solve:
    unknown: "`{found}` is neither a file nor a problem I know ({problems})."
    no_file: "There is no file `{path}`. To type an input, pipe it in: `echo 13 | moobot solve moo`"
    empty: "The input is empty. Pipe one in or name a file: `echo 13 | moobot solve`"
    too_long: "The input is over the limit of {limit} MiB."
    name_it: "Name the problem, as in `moobot solve shell`, and I will point out what is wrong."
    detected: "Read as {problem}."
    resembles: "This looks like an input for {problem}. To solve it as that, use `moobot solve {id}`."
  problems:
    list: "`moobot problems` lists those in MOOBOT_PROBLEMS too."
    skipped: "skipped, as its language cannot be run here"
    total: "Checked: {total}. With faults: {faulty}."
    found: "Problems in MOOBOT_PROBLEMS: {total}."
  judge:
    sandbox: "It passed its self-test."
    works: "{language} works."
    no_file: "There is no file `{path}`."
    empty: "There is no code in `{path}`."
    language: "I cannot tell which language that is. Give the file its language's extension. I know {languages}."
  store:
    good: "{path} can be read and written."
    newer: "{path} is from a newer version of moobot (schema {found}; this one knows {known}) and was left untouched. Run the newer version, or use another database."
    broken: "{path} cannot be used ({error}). Solving works, but settings and some buttons do not. Make the folder writable, restore a backup, or set MOOBOT_DATA to another folder."
    unreachable: "{path} cannot be used ({error}). Solving works, but judging, settings and some buttons do not. Check DATABASE_URL, that the server runs, and that this user may create tables."
  copy:
    done: "Copied {rows} rows from {path} to {target}. Now set DATABASE_URL and start the bot. The file is unchanged, and later writes to it are not copied."
    occupied: "{target} holds data already, in the table {table}, so nothing was copied. Name an empty database."
    failed: "Nothing was copied to {target}: {error}"
    running: "A bot or a worker is using {path}, and what it writes from now on would be lost. Stop it first. If it was killed, wait 30 seconds."
  worker:
    alone: "DATABASE_URL is not set, so this worker gets work only from a bot on this machine with the same MOOBOT_DATA."
    count: "Running `moobot worker` processes and other judges: {judges}. Submissions waiting: {waiting}."
    tokens: "A chat token is set here. A worker needs none, and runs strangers' code, so take it out of this machine's settings."
    no_language: "No language is installed, so this worker could judge nothing. `moobot doctor` says what is missing."
    assumed: "No token is set, so this machine is checked as a worker."
  backup:
    postgres: "DATABASE_URL is set, and this command copies only SQLite. Use pg_dump."
    done: "Saved a copy of the database as {path}."
    exists: "{path} exists already. Name a new file."
    no_database: "There is no database at {path} yet. Is MOOBOT_DATA the same as the bot's?"
  setup:
    about: Solves and teaches algorithm problems for study groups
    slack: |
      1. Open https://api.slack.com/apps and choose Create New App, From a manifest.
      2. Pick your workspace, paste the JSON manifest above, and create the app.
      3. Under Basic Information, App-Level Tokens, generate a token with the scope
         connections:write. Put it in .env as SLACK_APP_TOKEN=xapp-...
      4. Under Install App, install it to the workspace. Put the Bot User OAuth Token
         in .env as SLACK_BOT_TOKEN=xoxb-...
      5. Run `moobot serve`, and type /{prefix}moo 13 in any channel.
      6. Type /invite @moobot in each channel whose pastes it should answer.
    discord: |
      1. Open https://discord.com/developers/applications and choose New Application.
      2. Under Bot, choose Reset Token. Put the token in .env as DISCORD_TOKEN=...
      3. On the same page, switch on Message Content Intent, so that it sees pastes.
      4. Open the link above and add the bot to your server.
      5. Put your server's id in .env as MOOBOT_SPACES=..., or with Public Bot on, anyone can run code here.
      6. Run `moobot doctor --channel ID` with the id of a channel.
      7. Run `moobot serve`, and type /moo 13 in any channel.
    no_id: "Run this again once DISCORD_TOKEN is set, or replace APPLICATION_ID in the link with the id under General Information."

config:
  unreadable: "Cannot read .env: {error}"
  line: "{file}, line {line}: expected {name}=value, with any quotes closed."
  lang: "{name} is `{found}`, but must be en or ko."
  rate: "{name} is `{found}`, but must be a number of requests a minute, or 0 for no limit."
  slots: "{name} is `{found}`, but must be a number of submissions to judge at once, from 0 to 1000."
  url: "{name} is `{found}`, but must be an origin such as http://127.0.0.1:8080."
  shard: "{name} is `{found}`, but must be this shard's number, counted from 0, and the number of shards, such as 0/2 or 1/2."
  spaces: "{name} is `{found}`, but must be Discord server ids with commas between, such as 123456789012345678,234567890123456789."
  database: "{name} must look like postgres://user:password@host:5432/database. In a password, write @ / ? # and % as %40 %2F %3F %23 and %25."
  listen: "{name} is `{found}`, but must be an address such as 127.0.0.1:9090."
  prefix: "{name} is `{found}`, but must be up to 20 lower-case letters, digits, - or _."
  token:
    swapped: "SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped: the bot token starts with xoxb-, and the app token with xapp-."
    misplaced: "{name} holds a token that belongs in {right}."
    not_discord: "DISCORD_TOKEN holds the application's id or public key. The token is under Bot, Reset Token."
    slack_bot: "SLACK_BOT_TOKEN is missing or does not start with xoxb-. It is the Bot User OAuth Token, under Install App."
    slack_app: "SLACK_APP_TOKEN is missing or does not start with xapp-. Generate it under Basic Information, App-Level Tokens, with the scope connections:write."

finding:
  signed_in: "Signed in as {detail}."
  reads_messages: "Message Content Intent is on."
  scopes_granted: "Every scope is granted."
  socket_opens: "The app token opens Socket Mode connections."
  unreachable: "The platform could not be reached ({detail}). Check the network, and any API URL or proxy setting."
  discord_token: "Discord refused DISCORD_TOKEN ({detail}). In the developer portal choose Bot, Reset Token, and set the new one."
  discord_intent: "Message Content Intent is off, so pastes are not seen. Switch it on under Bot in the developer portal."
  discord_endpoint: "An Interactions Endpoint URL is set, so commands do not reach the bot. Clear it under General Information in the developer portal."
  discord_sharding: "Discord refused this shard, or wants more of them ({detail}). Each takes up to 2,500 servers. Run one `moobot serve` for each, with DISCORD_SHARD=0/2, 1/2 and so on."
  discord_handshake: "Discord refused the gateway version or the intents ({detail}). Update moobot."
  discord_budget: "Only {detail} of today's gateway connections are left. Look for a crash loop, or another copy that uses this token."
  discord_channel: "Discord has no channel {detail} that takes messages. Switch on Developer Mode in Discord's settings, right-click the channel and choose Copy Channel ID."
  discord_access: "The bot cannot see channel {detail}. If it has not joined that server, add it with the link from `moobot setup discord`. If it has, give it View Channel there, or mention it in a private thread."
  discord_permission: "The bot lacks a permission there: {detail}. Give it to the bot's role under Edit Channel, Permissions."
  discord_locked: "Thread {detail} is locked or closed. Unlock it and open it again."
  discord_not_joined: "MOOBOT_SPACES lists {detail}, but the bot is in no such server. Check the id, or add the bot with the link from `moobot setup discord`."
  discord_unlisted: "Channel {detail} is in a server that MOOBOT_SPACES does not list. Add the server's id there."
  discord_open: "Public Bot is on and MOOBOT_SPACES is empty, so anyone can add the bot and run code in this machine's sandbox. To stop that, list your servers' ids in MOOBOT_SPACES."
  slack_bot_token: "Slack refused SLACK_BOT_TOKEN ({detail}). Install the app to the workspace again, and set the new Bot User OAuth Token."
  slack_app_token: "Slack refused SLACK_APP_TOKEN ({detail}). Generate one with the scope connections:write under Basic Information, and check that Socket Mode is on."
  slack_scopes: "These scopes are missing: {detail}. Paste the manifest from `moobot setup slack` under App Manifest, and reinstall the app."
  slack_old_manifest: "The app works, but lacks {detail}, and perhaps the Home tab. To add them, paste the manifest from `moobot setup slack` under App Manifest, and reinstall the app."
  slack_not_invited: "The bot is not in that channel ({detail}). Type `/invite @moobot` there."
  slack_no_channel: "The bot cannot see that channel ({detail}). Copy its id from the bottom of the channel's details. If it is private, type `/invite @moobot` there."
  slack_closed: "That channel takes no posts from the bot ({detail}). Unarchive it, or allow the bot under Posting permissions in its settings."
  slack_uploads: "The workspace does not take the bot's files ({detail}). Ask an admin to check its upload restrictions and storage."
  slack_refused: "Slack refused the call ({detail}). Look the error up at https://docs.slack.dev/reference/methods."
