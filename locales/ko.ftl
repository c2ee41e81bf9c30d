## The language itself, and what the page says before the game runs.

language-name = 한국어
page =
    .reload = 새로 고침
    .judging = 심판이 오는 중…
    .delayed = 게임의 일부를 받지 못했어요. 다시 받는 중…
    .missing = 이 브라우저에서는 WebAssembly를 쓸 수 없어 게임을 실행하지 못해요.
    .unserved = 파일을 바로 열면 실행되지 않아요. 이 폴더를 웹 서버에 올려 주세요.
    .failed = 게임을 내려받지 못했어요. 연결을 확인하고 새로 고침해 주세요.
    .crashed = 문제가 생겨 게임이 멈췄어요. 새로 고침하면 하던 데서 이어져요.
    .noscript = 이 게임에는 JavaScript와 WebAssembly가 필요해요.

## Words that any screen may need.

app-title = 숫자야구
app-menu = 홈
app-help = 게임 방법
app-close = 닫기
app-back-to-game = 게임으로 돌아가기
app-cancel = 취소
app-on = 켬
app-off = 끔
app-saving-fails = 저장 공간이 막혔거나 가득 차서 기록이 저장되지 않아요.
app-later-data = 더 새 버전의 데이터가 있어 그대로 두었어요. 여기서 한 것은 저장되지 않아요.
app-release-ready = 새 버전이 준비됐어요.
app-update = 업데이트
app-copied = 복사했어요. 붙여 넣어 보내세요
app-copy-by-hand = 아래 내용을 복사해서 보내세요
app-arrival-by-link = 친구가 숫자야구 문제를 보냈어요
app-arrival-by-invite = 숫자야구 경기에 초대받았어요
app-loading = 경기를 준비하고 있어요…
app-offline-ready = 인터넷 없이도 할 수 있어요.
app-offline-not-ready = 아직 오프라인용으로 저장되지 않았어요. 연결되어 있으면 저절로 저장돼요.
app-in-progress = 진행 중
app-keep-playing = 계속 풀기
app-no-randomness = 브라우저가 난수를 주지 않아 숫자를 뽑을 수 없어요.
app-share = 공유하기
app-summons = 온라인 게임에서 친구가 기다려요.
app-play-ball = 경기 시작
app-unknown-route = 그런 페이지는 없어요.
app-unknown-rules = 올바른 규칙이 아니에요. 자릿수는 3~6, 기회는 1~30번이어야 해요.
app-language = 언어
app-reload = 새로 고침
app-download-failed = 게임의 일부를 받지 못했어요. 다시 받는 중…
app-awaited-language = 언어를 받는 중…
app-awaited-coach = 코치가 오는 중…
app-awaited-sharing = 공유를 준비하는 중…
app-awaited-page = 이 화면을 받는 중…

## The names of the rules, and what they allow.

rules-rookie = 루키
rules-pro = 프로
rules-classic = 클래식
rules-showdown = 한판 승부
rules-custom = 내 규칙
rules-all-differ = { $digits } 중에서, 모두 서로 다른 숫자예요.
rules-may-repeat = { $digits } 중에서, 같은 숫자가 또 나올 수 있어요. 정답의 숫자 하나는 한 번만, 자리가 맞은 것부터 세요.
rules-never-zero-first = 첫 자리는 0이 아니에요.
rules-change-rules = 규칙 바꾸기
rules-showdown-luck = 기회 3번은 거의 운이에요. 완벽하게 해도 열 판에 한 판꼴로 맞혀요.
rules-play-with-tries = 기회 { $count }번
rules-solo = 혼자 하기
rules-hard-mode = 하드 모드
rules-hard-about = 지금까지 나온 모든 줄에 맞는 숫자만 던질 수 있어요.
rules-digit-count = { $length }자리
rules-hard-is-off = 이 게임에는 하드 모드가 적용되지 않아요.
rules-pegs = 색깔 암호

## Scores, and what they mean.

score-rookie = 스트라이크 { $in-place }, 볼 { $misplaced }
score-pro = { $in-place } 스트라이크, { $misplaced } 볼, { $missed } 아웃
score-bulls = 황소 { $in-place }, 암소 { $misplaced }
score-base-hit = 안타! 맞은 숫자 없음
score-base-hit-short = 안타!
score-out = 아웃
score-nothing = 낫싱
score-row-spoken = { $number }번 줄, { $digits }: { $score }
score-hidden-digits = 숫자 가림
score-explain-strike = { $strike }: 숫자와 자리가 모두 맞음
score-explain-ball = { $ball }: 숫자는 맞고 자리가 다름
score-explain-nothing = { $nothing }: 맞는 숫자가 하나도 없음
score-explain-outs = 아웃: 정답에 없는 숫자의 개수
score-explain-letters = { $first }: 숫자도 자리도 맞음, { $second }: 숫자만 맞음
score-strike-and-letter = { $strike } ({ $S })
score-ball-and-letter = { $ball } ({ $B })
score-call-all-balls = 모두 { $ball }! 자리만 바꾸면 돼요
score-call-one-short = { $strike } 하나만 더!
score-call-nothing = 하나도 안 맞았어요! 눌러서 지우세요
score-call-base-hit = 안타! 이 숫자들은 눌러서 지우세요
score-call-last-try = 9회 말, 마지막 공!
score-call-last-chance = 동점 찬스!
score-means-nothing = { $digits }{ PARTICLE($digits, "은", "는") } 모두 정답에 없어요.
score-means-strikes = { $digits } 중 { $count }개는 숫자도 자리도 맞아요.
score-means-balls = { $digits } 중 { $count }개는 정답에 있지만 자리가 달라요.
score-means-both = { $digits } 중 { $in-place }개는 자리까지 맞고, { $misplaced }개는 정답에 있지만 자리가 달라요.
score-means-which = 숫자를 누르면 지우거나 동그라미를 칠 수 있어요.
score-out-is-base-hit = OUT은 ‘안타!’와 같은 판정이에요. 맞은 숫자가 하나도 없어요.
score-how-it-fits = 네모는 { $strike }, 동그라미는 { $ball }{ PARTICLE($ball, "이었어요", "였어요") }.
score-counted = { $count }{ $term }
score-usual-wording = preset
term-strike = 스트라이크
term-ball = 볼
term-hit = 히트
term-blow = 블로
term-bull = 황소
term-cow = 암소

## The board, the pad and the notes.

board-goal = 타자가 숨긴 { $length }자리 숫자를 맞혀 보세요
board-example-secret = 정답
board-example-guess = 던진 숫자
board-history = 던진 숫자
board-tries-left = 남은 기회
board-tries-used = 투구 수
board-tries-left-spoken = 남은 기회 { $count }번
board-assisted = 도움 받음
board-draft = 입력 중인 숫자
board-typed = { $length }자리 중 { $count }개
board-slot = { $number } 자리
board-ordinal-1 = 첫째
board-ordinal-2 = 둘째
board-ordinal-3 = 셋째
board-ordinal-4 = 넷째
board-ordinal-5 = 다섯째
board-ordinal-6 = 여섯째
board-slot-number-1 = 첫째
board-slot-number-2 = 둘째
board-slot-number-3 = 셋째
board-slot-number-4 = 넷째
board-slot-number-5 = 다섯째
board-slot-number-6 = 여섯째
board-any-slot = 전체
board-hold = 고정
board-release = 풀기
board-held = 고정됨
board-hold-about = 고정하면 다음에도 이 자리에 남아요.
board-held-about = 풀 때까지 이 자리에 남아요.
board-empty = 비어 있음
board-pad = 숫자 패드
board-delete = 지우기
board-throw = 던지기
board-done = 확인
board-notes = 메모
board-undo = 되돌리기
board-clear-notes = 모두 지우기
board-mark-out = 없음
board-mark-maybe = 아마도
board-mark-in = 있음
board-noting-digits = 숫자를 누르면 ✕없음 ?아마도 ○있음
board-noting-slot = { $slot }: 숫자를 누르면 ✕아님 ○맞음
board-give-up = 포기
board-ask-give-up = 포기할까요? 패배로 기록돼요.
board-ask-give-up-of = { $name }의 기권으로 끝낼까요?
board-ask-stop = 그만하고 정답을 볼까요?
board-sound-on = 소리 켜기
board-sound-off = 소리 끄기
board-new-game = 새 게임
board-waiting = 판정 대기 중
board-not-called = 판정 없음
board-hint = 힌트
board-one-row = { $number }번 줄
board-many-rows = { $numbers }번 줄
board-list-of = { $items }, { $last }
board-coach = 코치
board-keyboard = 키보드
shortcut-digit = 숫자 입력
shortcut-throw = 던지기
shortcut-delete = 지우기
shortcut-slot = 자리 고르기
shortcut-hold = 그 숫자 고정
shortcut-notes = 메모
shortcut-hint = 힌트
shortcut-new-game = 새 게임
shortcut-sound = 소리
shortcut-close = 닫기
board-hint-back = 이전
board-between-sentences = { " " }
board-between-items = ,{ " " }
board-labelled = { $label }: { $value }

## What the board says when two play.

turns-turn-of = { $name } 차례
turns-your-turn = 내 차례
turns-last-guess = { $name }의 마지막 기회
turns-choose-secret = 상대가 맞힐 숫자를 정하세요
turns-choose-secret-of = { $name }, 상대가 못 보게 숫자를 정하세요
turns-random = 무작위
turns-peek = 눌러서 보기
turns-pass-to = { $name }에게 넘겨 주세요
turns-ready = 받았어요
turns-series = 이긴 횟수
turns-throw-any-time = 차례 없이 아무 때나 던져요
turns-waiting-for-secret = { $name }의 숫자를 기다리는 중…
turns-my-secret = 내 숫자: { $secret }
turns-you = 나
turns-computer = 컴퓨터

## Why a key or a guess is not taken.

refusal-too-short = 너무 짧아요. { $length }자리를 채워 주세요.
refusal-too-long = 너무 길어요. { $length }자리까지만 돼요.
refusal-digit-repeats = { $digit }{ PARTICLE($digit, "은", "는") } 이미 썼어요. 중복은 안 돼요.
refusal-hidden-repeat = 이미 쓴 숫자예요. 중복은 안 돼요.
refusal-not-allowed = { $digit }{ PARTICLE($digit, "은", "는") } 쓸 수 없어요. { $digits }만 돼요.
refusal-not-a-digit = 숫자만 입력할 수 있어요.
refusal-no-leading-zero = 정답은 0으로 시작할 수 없어요.
refusal-already-guessed = 이미 던진 숫자예요.
refusal-breaks-row = 하드 모드: { $rows }에 맞지 않아요.
refusal-not-your-turn = 지금은 내 차례가 아니에요.
refusal-no-tries-left = 남은 기회가 없어요.
refusal-not-started = 아직 게임이 시작되지 않았어요.
refusal-still-waiting = 앞서 던진 숫자의 판정을 기다리고 있어요.
refusal-overtaken = 다른 탭에서 먼저 던져서 { $pitch }{ PARTICLE($pitch, "은", "는") } 빠졌어요.
refusal-game-over = 게임이 끝났어요.
refusal-nothing-to-delete = 지울 숫자가 없어요.
refusal-nothing-to-undo = 되돌릴 메모가 없어요.
refusal-answer-first = 화면의 안내를 먼저 마쳐 주세요.

## The end of a game.

ending-player-wins = 플레이어 승리!
ending-name-wins = { $name } 승리!
ending-first-win = { $rules } 첫 승리
ending-fewest-guesses = 최소 투구 신기록
ending-fastest-time = 최단 시간 신기록
ending-out-of-tries = 기회를 다 썼어요
ending-gave-up = 포기했어요
ending-name-gave-up = { $name } 기권
ending-draw = 무승부
ending-secret-was = 정답
ending-solved-in = { $count }구 만에 성공
ending-streak-of = { $count }연승
ending-days-running = { $count }일 연속
ending-review = 경기 분석
ending-review-of = { $name } 경기 분석
ending-rematch = 한 판 더
ending-skill = 실력
ending-opponent-wins = 상대 승리
ending-strikeout-in = { $count }구 삼진
ending-you-beat = { $name }{ PARTICLE($name, "을", "를") } 이겼어요!
ending-you-won = 이겼어요!
ending-learn-misses = 수업: 빗나간 숫자 지우기
ending-learn-counts = 수업: 맞은 개수 세기
ending-learn-places = 수업: 자리 찾기

## The daily.

daily-name = 오늘의 문제
daily-of-another-day = 그날의 문제
daily-calendar = 달력
daily-ask-hint = 힌트를 볼까요? 오늘은 연속 기록에서 빠져요.
daily-take-hint = 힌트 보기
daily-next-daily = 다음 문제까지 { $hours }시간 { $minutes }분
daily-see-how = 풀이 보기
daily-own-best = 지금까지 { $count }번 중 최고
daily-among-own = 지금까지 { $count }번 중 { $rank }위
daily-next-medal = 다음 메달은 { $count }일 연속이에요.
daily-of-day = 그날의 { $rules }
daily-past-daily = 지난 날짜의 문제라 연속 기록에는 들어가지 않아요.
daily-result-stands = 다른 브라우저에서 푼 결과가 그대로 남아요: { $result }
date-of-day = { $month }월 { $day }일
daily-play-today = 오늘의 문제
daily-early-daily = 친구가 있는 곳은 벌써 이 날짜예요. 그날의 기록으로 들어가요.
daily-assist-is-off = 연속 기록을 지키려고 이 문제에서는 실수 알림을 꺼 두었어요.
daily-use-assist = 켜기
daily-ask-assist = 실수 알림을 켜면 이 문제는 연속 기록에 들어가지 않아요.
daily-no-such-daily = 그 주소에는 오늘의 문제가 없어요.
daily-future-day = 아직 지구 어디에서도 시작되지 않은 날짜예요.

## The calendar of dailies.

calendar-weekday-1 = 일
calendar-weekday-2 = 월
calendar-weekday-3 = 화
calendar-weekday-4 = 수
calendar-weekday-5 = 목
calendar-weekday-6 = 금
calendar-weekday-7 = 토
date-of-month = { $year }년 { $month }월
calendar-previous-month = 이전 달
calendar-next-month = 다음 달
calendar-streak-rule = 그날 도움 없이 맞히면 연속 기록이 늘어요. 일주일에 하루는 빠져도 우천 취소(☂)로 쳐 줘요.
calendar-won-late = 늦게 맞힘
calendar-rain-out = 우천 취소

## The home screen.

home-tagline = 타자가 숨긴 숫자를 잡아라
home-unfinished = 하던 게임
home-thrown-so-far = { $count }구까지 던졌어요
home-against = 상대: { $name }
home-waiting-for-friend = 친구를 기다리는 중
home-none-unfinished = 하던 게임이 없어요.
home-dismiss = { $game } 치우기
home-dismissing-loses-nothing = 치워도 패배가 아니에요. 다시 열면 그대로 이어져요.
home-go-on = 이어 하기
home-start = 시즌 시작
home-quick-game = 바로 한 판
home-terms = { $length }자리 · 기회 { $tries }번
home-not-found-today = 오늘은 못 맞혔어요. 자정에 새 문제가 나와요.
home-rained-out = ☂ 어제는 우천 취소. 연속 기록은 이어져요.

## The page of all else.

more-name = 더 보기
teachers-name = 선생님용
teachers-projector = 큰 화면으로 수업하기
teachers-projector-about = 학생 40명까지 각자의 기기로 참가해요. 이 화면에는 코드와 풀이가 나와요.
teachers-printout-about = 한 장에 퍼즐 열두 개, 정답지도 함께 나와요.
teachers-sheets-about = 누가 무엇을 풀었는지 인쇄하거나 스프레드시트로 열 수 있어요.

## Choosing the rules.

picker-rookie-about = 3자리, 기회 10번. 처음이라면 여기부터
picker-classic-about = 4자리, 기회 9번. 0으로 시작할 수도 있어요
picker-pro-about = 4자리, 기회 무제한. 첫 자리는 0이 아니에요
picker-showdown-about = 기회는 딱 3번씩. 운으로 겨루는 먼저 맞히기
picker-shape = { $length }자리, { $digits }
picker-with-repeats = 중복 허용
picker-no-zero-first = 첫 자리는 0 아님
picker-limit = 기회 { $count }번
picker-no-limit = 기회 무제한
picker-secret-count = { $count }가지
picker-pick-rules = 규칙 고르기
picker-more-rules = 다른 규칙
picker-length = 자릿수
picker-digits = 쓰는 숫자
picker-leading-zero = 0으로 시작 가능
picker-repeats = 중복 허용
picker-tries = 기회
picker-fewer-tries = 기회 줄이기
picker-more-tries = 기회 늘리기
picker-play-custom = 이 규칙으로 시작
picker-pegs-about = 여섯 색깔 중 네 개로 된 암호. 같은 색이 또 나올 수 있어요

## Settings.

settings-name = 설정
settings-automatic = 자동
settings-theme = 화면
settings-sound = 소리
settings-vibration = 진동
settings-motion = 애니메이션
settings-light = 밝게
settings-dark = 어둡게
settings-wording = 판정 표기
settings-own-wording = 기본
settings-assist = 실수 알림
settings-assist-about = 입력한 숫자나 메모가 어느 줄과 어긋나는지 알려 줘요. 이 기능을 쓴 게임은 도움 받은 게임으로 기록돼요.
settings-silent-switch = 아이폰은 무음 모드에서 소리가 나지 않아요.

## How to play.

help-topic-1 = 야구를 몰라도 돼요
help-answer-1 = 숫자를 숨긴 쪽이 타자, 맞히는 내가 투수예요. { $S }는 자리까지 맞은 숫자의 개수, { $B }는 정답에 있지만 자리가 다른 숫자의 개수예요. 어느 숫자가 맞았는지는 판정을 모아서 알아내세요. 판정 표기는 설정에서 바꿀 수 있어요.
help-topic-2 = 숫자
help-answer-2 = 기본 규칙에서는 정답도 던지는 숫자도 모두 서로 달라요. 내 규칙에서 중복을 켜면 정답의 숫자 하나는 한 번만, 자리가 맞은 것부터 세요. 정답이 123일 때 111은 1{ $S } 0{ $B }예요.
help-topic-3 = 메모
help-answer-3 = 줄의 숫자를 누르면 지워지고, 또 누르면 동그라미가 쳐져요. 메모 키를 켜면 자리별로도 표시할 수 있어요. 다음에도 쓸 숫자는 그 자리를 누르고 고정하세요.
help-topic-4 = 힌트
help-answer-4 = 힌트는 작은 귀띔부터 추천 숫자까지 한 단계씩 나와요. 도움 받은 승리는 연승, 평균, 최고 기록에서 빠져요.
help-topic-5 = 오늘의 문제와 도전장
help-answer-5 = 오늘의 문제는 모두에게 같고, 하루 한 번 자정에 바뀌어요. 도전장은 숫자를 링크로 보내는 거예요. 친구도 숫자를 보내면 대결이 돼요.
help-topic-6 = 모임
help-answer-6 = 오늘의 문제를 공유하면 모임 친구들의 결과도 함께 담겨서, 링크만 열어도 순위표가 채워져요. 서버 없이 서로 믿고 보는 거예요.
help-topic-7 = 온라인과 오프라인
help-answer-7 = 한 번 열어 두면 온라인 대전 말고는 인터넷 없이도 돼요. 온라인 대전은 끝나고 판정을 검사해요. 그래도 먼저 맞히기의 방장은 정답을 엿볼 수 있고, 링크가 있으면 누구나 방을 보거나 방해할 수 있어요.

## The records.

records-name = 기록
records-in-all = 모두 { $count }게임
records-kind-solo = 혼자
records-kind-daily = 매일 한 문제
records-kind-challenges = 도전장
records-kind-computer = 컴퓨터
records-kind-people = 사람
records-kind-parties = 파티
records-kind-puzzles = 퍼즐
records-rule-set = 규칙
records-no-games = 아직 기록이 없어요.
records-played = 게임
records-won = 승
records-lost = 패
records-drawn = 무
records-streak = 연속
records-best-streak = 최다 연속
records-mean-guesses = 평균 투구 수
records-best-time = 최단 시간
records-distribution = 몇 구 만에 잡았나
records-recent = 최근 게임
records-commonest-mistake = 가장 잦은 실수: { $mistake } (최근 { $games }게임에서 { $times }번)
records-earlier = 이전 게임
records-other-games = 다른 게임의 기록
records-guess-count = { $count }구
records-kind-saves = 세이브

## What to practise.

mistake-dead-digit = 이미 빠진 숫자를 다시 던지기
mistake-count = 한 줄에서 숫자를 너무 많이, 또는 적게 가져오기
mistake-place = 안 되는 자리에 숫자 놓기
mistake-last-step = 하나 남은 정답 놓치기
mistake-train-it = 연습하기
mistake-none-try-probes = 헛던진 공이 없어요. 다음에는 정답이 될 수 없는 공으로 더 빨리 찾는 법을 배워 보세요.
records-feats = 업적
records-feat-earned = 달성
ending-new-feat = 업적: { $feats }

## Feats: a name, and how to earn it.

feat-first =
    .name = 데뷔 첫 승
    .about = 한 판 이기기
feat-slam =
    .name = 속전속결
    .about = 코치의 평균보다 2구 빨리 잡기
feat-walk-off =
    .name = 풀카운트
    .about = 마지막 기회에 잡기
feat-flawless =
    .name = 골든글러브
    .about = 네 번 이상 던지고 실력 100점
feat-hard =
    .name = 정면 승부
    .about = 하드 모드에서 이기기
feat-long =
    .name = 롱 릴리프
    .about = 다섯 자리 이상 맞히기
feat-streak =
    .name = 10연승
    .about = 혼자 하기 열 판 연속 승리
feat-week =
    .name = 개근상
    .about = 오늘의 문제 7일 연속
feat-hundred =
    .name = 베테랑
    .about = 100경기 출전
feat-puzzle =
    .name = 수읽기의 달인
    .about = 5단계 퍼즐 풀기
feat-friend =
    .name = 라이벌전
    .about = 친구 이기기
feat-ace =
    .name = 에이스 킬러
    .about = 에이스 이기기
feat-mvp =
    .name = MVP
    .about = 시즌 완주하기
feat-dodger =
    .name = 클래식 퍼펙트게임
    .about = 클래식에서 커트왕을 7구에 잡기

## Export and import.

backup-name = 백업
backup-about = 기록은 이 브라우저에만 있어요. 백업해 두면 지킬 수 있고, 다른 브라우저나 휴대폰으로 옮길 수도 있어요.
backup-records-as-text = 텍스트로 옮기기
backup-copy-records = 내 기록 복사하기
backup-paste-records = 복사한 기록이나 백업 링크 붙여 넣기
backup-keep-about = 공간이 모자라면 브라우저가 기록을 지울 수 있어요. 누르면 브라우저가 계속 보관할지 물어봐요.
backup-keep = 계속 보관
backup-export = 파일로 내보내기
backup-import = 가져오기
backup-imported = 새 기록 { $count }게임을 가져왔어요.
backup-set-aside = 읽을 수 없는 데이터를 따로 보관했어요. 내보내기 파일에 함께 담겨요.
backup-import-too-large = 10MB가 넘는 파일이에요. 아무것도 바꾸지 않았어요.
backup-import-too-many = 게임이 아닌 항목이 10,000개가 넘는 파일이에요. 아무것도 바꾸지 않았어요.
backup-import-not-ours = 숫자야구 기록 파일이 아니에요. 아무것도 바꾸지 않았어요.
backup-import-syntax = 파일이 { $line }번째 줄에서 손상됐거나 잘렸어요. 아무것도 바꾸지 않았어요.
backup-import-entry = 파일의 { $number }번째 항목({ $kind })에서 “{ $field }” 값이 잘못됐어요. 아무것도 바꾸지 않았어요.
backup-import-no-room = 저장 공간이 막혔거나 모자라서 가져오지 못했어요. 아무것도 바꾸지 않았어요.
backup-import-later = 더 새 버전의 파일이에요. 아무것도 바꾸지 않았어요.
backup-copy-link = 백업 링크 복사
backup-link-about = 링크에는 내 이름, 별, 업적, 오늘의 문제 결과, 모임, 하던 게임이 담겨요. 나에게만 보내세요.
backup-games-behind = 끝난 게임 { $count }개는 링크에 담기지 않아요. 내보낸 파일에는 담겨요.
backup-calendar-behind = { $date } 이전의 달력도 파일에만 담겨요.
backup-too-long = 기록이 많아서 링크에 담을 수 없어요. 파일로 내보내세요.
backup-copied = 복사했어요. 필요한 곳에 붙여 넣거나 안전한 곳에 보관하세요
backup-in-app = { $app }에서는 기록이 사라질 수 있어요.
backup-open-own-site = 새 창에서 열기
backup-in-frame = 다른 사이트 안에서는 기록이 사라질 수 있어요.
backup-this-app = 이 앱
backup-open-browser = 브라우저로 열기
backup-copy-for-browser = 브라우저용 링크 복사
backup-storage-gone = 브라우저가 기록을 지웠어요. 이 탭에 사본이 남아 있어요.
backup-restore = 가져오기
backup-drop-copy = 새로 시작
backup-at-risk = 브라우저가 기록을 지울 수도 있어요.
backup-keep-safe = 기록 지키기
backup-played-before = 브라우저에서 하던 기록이 있나요? 기록 화면에서 백업 링크를 복사해 오세요.
backup-install = 홈 화면 앱이 가장 안전해요
backup-whose = { $name } 님의 백업이에요
backup-ask-restore = 내 백업이 맞다면 여기 기록과 합치세요. 양쪽에서 푼 오늘의 문제는 먼저 끝낸 결과가 남아요.
backup-not-mine = 나중에
backup-import-encoding = ANSI 같은 다른 인코딩으로 저장된 파일이라 이름이 깨져요. UTF-8로 저장해 주세요. 아무것도 바꾸지 않았어요.
backup-install-step-1 = 백업 링크를 복사해요.
backup-install-step-2 = 브라우저 메뉴(아이폰은 공유)에서 ‘홈 화면에 추가’를 눌러요.
backup-install-step-3 = 앱을 열어요. 기록이 없으면 홈의 ‘링크 열기’에 링크를 붙여 넣어요.
backup-keeping = 기록 지키기
backup-ask-drop-copy = 이 탭에 남은 기록 사본을 영영 지울까요?
backup-in-app-seat = 자리는 { $app }에 남아요. 여기서 먼저 끝내세요.
backup-other-player = 이 브라우저에는 { $name } 님의 기록이 있어요. 합치면 되돌릴 수 없어요.

## The season: its parks, stages and ranks.

season-name = 시즌
season-numbered = 시즌 { $number }
season-game = 실전
season-boss = 맞대결
season-goals = 별을 받는 조건
season-goal-no-hint = 힌트 없이
season-goal-missed = 놓침
season-goal-second-try = 두 번 안에
season-goal-first-try = 한 번에
season-goal-one-wasted = 헛공 1개까지
season-goal-none-wasted = 헛던진 공 없이
season-goal-win = 승리
season-stars = 별 { $count }개
season-star-count = 별
season-promoted = { $rank } 승격!
season-cap-1 = 빨간 모자
season-ball-1 = 빨간 공
season-cap-2 = 초록 모자
season-ball-2 = 초록 공
season-cap-3 = 황금 모자
season-ball-3 = 황금 공
season-kit = 모자와 공
season-under-own-rule = { $name }의 규칙으로 하기
season-win-the-ones-before = 그 스테이지는 앞의 스테이지를 모두 이겨야 열려요.
season-go-on = 계속
season-card-is-yours = 카드를 얻었어요. 지도에서 볼 수 있어요.
season-next-about = 같은 여덟 구장에서, 수업 없이 더 어려운 경기와 퍼즐을 만나요. 별은 그대로예요.
season-won = 시즌 { $number } 우승!
season-on-to = 다음은 { $park }!
season-save-of = 세이브 { $number }/{ $count }
season-cost-too-little = { $number }구가 아쉬워요. 후보 { $before }개 중 { $after }개가 그대로 남았어요.
season-cost-nothing-new = { $number }구로는 새로 안 것이 없어요. 앞의 줄들로 이미 알 수 있는 판정이었어요.
season-wasted = 헛던진 공이에요. 앞의 줄들로 이미 알 수 있는 판정이었어요.
season-next-stage = 다음 스테이지
season-start = 시즌 시작
season-another = 새 문제로 다시
season-wear = 이 구장을 배경으로 쓰기
season-challenge = 바로 도전
season-friendly = { $name }{ PARTICLE($name, "과", "와") } 연습 경기
season-locked = 아직 잠겨 있어요
season-no-such-stage = 시즌에 그런 스테이지는 없어요.
season-rank-1 = 2군
season-rank-2 = 1군 신인
season-rank-3 = 중간 계투
season-rank-4 = 셋업맨
season-rank-5 = 마무리
season-rank-6 = 선발
season-rank-7 = 올스타
season-rank-8 = 국가대표
season-rank-9 = MVP
park-name-1 = 연못 구장
park-about-1 = 판정을 읽고, 없는 숫자를 지워요.
park-name-2 = 바닷가 구장
park-about-2 = 숫자가 설 수 없는 자리를 찾고, 정답이 아닌 공도 던져 봐요.
park-name-3 = 낮잠 숲 구장
park-about-3 = 숫자마다 제자리를 찾아요.
park-name-4 = 한옥 마을 구장
park-about-4 = 설 자리가 없는 숫자를 지워요.
park-name-5 = 놀이공원 구장
park-about-5 = 줄을 더해 보고, 운에 맡기지 않아요.
park-name-6 = 학교 운동장
park-about-6 = 두 줄을 비교해요.
park-name-7 = 호랑이봉 구장
park-about-7 = 가정해 보고 어긋나는 줄을 찾아요.
park-name-8 = 도심 구장
park-about-8 = 숨을 곳이 없게 후보를 갈라요.

## The lessons: a name, what it teaches, and where to use that in its own rows.

lesson-name-1 = 빗나간 줄 지우기
lesson-rule-1 = { $S }는 숫자도 자리도 맞은 개수, { $B }는 숫자만 맞은 개수예요. { $nothing } 판정은 하나도 없다는 뜻이니 그 줄의 숫자를 눌러 지우세요.
lesson-name-2 = 마지막 하나
lesson-rule-2 = 한 자리에 올 숫자가 하나만 남으면 그 숫자예요.
lesson-name-3 = 판정 더하기
lesson-rule-3 = { $strike }{ PARTICLE($strike, "과", "와") } { $ball }{ PARTICLE($ball, "을", "를") } 더하면 그 줄에서 맞는 숫자의 개수예요.
lesson-name-4 = { $ball }만 나온 줄
lesson-rule-4 = { $strike }{ PARTICLE($strike, "이", "가") } 없는 줄의 숫자는 그 자리가 아니에요.
lesson-name-5 = { $strike }만 나온 줄
lesson-rule-5 = { $ball }{ PARTICLE($ball, "이", "가") } 없는 줄의 숫자는 그 자리에 있거나, 아예 정답에 없어요.
lesson-name-6 = 갈 곳이 하나
lesson-rule-6 = 정답에 있는 숫자는 어딘가에 있어야 해요. 하나가 남을 때까지 아닌 자리를 지우세요.
lesson-name-7 = 갈 곳이 없으면
lesson-rule-7 = 갈 자리가 하나도 없는 숫자는 지우세요.
lesson-name-8 = 두 줄 더하기
lesson-rule-8 = 두 줄에서 맞은 개수를 더해 보세요. 정답의 자릿수가 다 채워지면 나머지 숫자는 모두 지우세요.
lesson-name-9 = 두 줄 비교하기
lesson-rule-9 = 거의 같은 두 줄의 판정이 다르면, 서로 다른 숫자가 그 이유예요.
lesson-name-10 = 만약에
lesson-rule-10 = 세어서 안 풀리면 하나를 가정하고 어긋나는 줄을 찾아보세요.
lesson-name-11 = 정답이 아닌 공
lesson-rule-11 = 후보를 하나씩 던지면 3구가 걸릴 수 있어요. 정답은 아니어도 판정으로 어느 것인지 알려 주는 공을 던지세요.
lesson-pointer-1 = 7은 끝에, 8은 다른 자리에 놓아 보세요.
lesson-name-12 = 후보마다 다른 판정
lesson-rule-12 = 던지기 전에 후보 하나하나에 대고 판정해 보세요.
lesson-pointer-2 = 판정이 모두 달라야 확실한 공이에요.
lesson-name-13 = 세 갈래로 나누기
lesson-rule-13 = 숫자 하나는 { $strike }, { $ball }, 없음 세 갈래로 후보를 나눠요.
lesson-pointer-3 = 후보마다 자리가 다른 숫자를 골라 보세요.
lesson-another-go = 그 수는 아니에요. 다시 던져 보세요.
lesson-all-found = 숫자를 다 찾았어요. 입력하고 던지세요!
lesson-type-it = 그 자리를 누르고 입력하세요.
lesson-note-it = ‘다음’을 누르면 메모에 적어 줘요.
lesson-cross-out = 줄에서 { $digits }{ PARTICLE($digits, "을", "를") } 눌러 지우세요.

## The computer's players.

batter-goldfish =
    .name = 뻐끔이
    .about = 기억력 3초. 바로 앞 줄만 기억해요.
    .rule = 최근 세 줄만 남고 그 앞의 줄은 사라져요. 메모해 두세요.
    .greeting = 안녕! 우리 만난 적 있나?
    .no-match = 하나도 없어! 아마도?
    .misplaced = 숫자는 맞는데… 뭐더라?
    .placed = 뻐끔! 방금 간지러웠어.
    .one-short = 거의 다 왔어! 어디에?
    .dead-digit = 너도 깜빡하는구나!
    .close = 오, 네 숫자 알 것 같아!
    .long = 우리 언제부터 했더라?
    .beaten = 네가 이겼어! 뭘 이겼지?
    .wins = 내가 이겼어? 적어 둬야지.
    .level = 비겼다! 근데 누구세요?
    .gave-up = 벌써 가? 방금 왔잖아!
batter-plodder =
    .name = 엉금이
    .about = 1부터 차례로 다 던져 본 뒤에야 생각해요.
    .rule = 엉금이가 123, 456, 789를 대신 던져 놓았어요. 맞은 개수를 세어 보세요.
    .greeting = 서두를 것 없다네.
    .no-match = 하나도… 안… 맞았네.
    .misplaced = 숫자는 맞고… 자리는 아닐세.
    .placed = 등딱지가 울리는구먼.
    .one-short = 어이쿠, 천천히 하게.
    .dead-digit = 그건 아까 지웠잖나.
    .close = 한 걸음씩, 거의 왔다네.
    .long = 긴 경기, 참 좋구먼.
    .beaten = 자네 참 빠르구먼.
    .wins = 느려도 꾸준하면 된다네.
    .level = 나란히 들어왔구먼.
    .gave-up = 벌써 쉬려는가?
batter-easy =
    .name = 꾸벅이
    .about = 졸다가 최근 세 줄 말고는 잊어버려요.
    .rule = 꾸벅이는 판정을 한 구씩 늦게 알려 줘요.
    .greeting = 하암, 시작한 거야?
    .no-match = 하나도 없네. 잘게.
    .misplaced = 음, 자리가 달라… 쿨.
    .placed = 엇! 나 안 잤어!
    .one-short = 우와, 잠이 확 깬다.
    .dead-digit = 너도 졸았구나?
    .close = 꿈에 네 숫자가 나왔어.
    .long = 잘 시간 지났는데…
    .beaten = 네가 이겼어. 잘 자.
    .wins = 자면서 이겼네.
    .level = 비겼다. 같이 자자.
    .gave-up = 좋은 생각이야. 자자.
batter-steady =
    .name = 진돌이
    .about = 정답일 수 없는 숫자는 절대 안 던져요.
    .rule = 진돌이는 모든 줄에 맞는 공만 던지게 해요.
    .greeting = 정정당당하게! 멍!
    .no-match = 냄새도 못 맡았군요.
    .misplaced = 냄새는 맞는데 자리가 달라요.
    .placed = 깨끗한 공이에요. 멍!
    .one-short = 꼬리를 밟혔어요!
    .dead-digit = 그 숫자는 이미 없는데요.
    .close = 당신 숫자 냄새가 나요.
    .long = 저는 지치지 않아요.
    .beaten = 잘 던졌어요. 악수!
    .wins = 물어 왔어요!
    .level = 공평하게 비겼네요.
    .gave-up = 또 놀러 와요!
batter-gambler =
    .name = 한방이
    .about = 힌트를 흘리든 말든 언제나 한 방을 노려요.
    .rule = 한방이는 2구의 판정을 끝까지 숨겨요.
    .greeting = 오늘 느낌 좋은데?
    .no-match = 꽝!
    .misplaced = 아깝다, 자리가 틀렸어!
    .placed = 앗, 내 행운의 숫자!
    .one-short = 귀가 떨리는데!
    .dead-digit = 없는 숫자에 걸었어?
    .close = 한 번만 더 굴리면 돼!
    .long = 끝까지 가 볼까?
    .beaten = 운이 다가 아니구나…
    .wins = 대박!
    .level = 동전이 서 버렸네!
    .gave-up = 벌써 접는 거야?
batter-professor =
    .name = 부엉샘
    .about = 상대는 안 보고 교과서대로만 던져요.
    .rule = 부엉샘은 세 구를 다 던질 때까지 판정을 알려 주지 않아요.
    .greeting = 수업을 시작합니다.
    .no-match = 빗나간 공도 정보랍니다.
    .misplaced = 숫자는 정답, 자리는 오답.
    .placed = 부엉! 그건 만점이에요.
    .one-short = 거의 백 점이네요.
    .dead-digit = 필기를 다시 보세요.
    .close = 계산상 몇 개 안 남았군요.
    .long = 수업이 길어지네요.
    .beaten = 합격입니다. 부엉!
    .wins = 교과서대로군요.
    .level = 동점입니다.
    .gave-up = 오늘 수업은 여기까지.
batter-ace =
    .name = 에이스
    .about = 내 줄까지 읽고, 이기는 수만 골라요.
    .rule = 세이브 세 번을 연달아 성공하세요.
    .greeting = 제일 좋은 공을 던져 봐.
    .no-match = 그게 다인가?
    .misplaced = 스치기만 해선 안 되지.
    .placed = 그래, 그게 공이지.
    .one-short = 어흥. 아직이다.
    .dead-digit = 방금 실투, 다 봤다.
    .close = 이제 다 보인다.
    .long = 여기까지 버티다니.
    .beaten = 이제 네가 에이스다.
    .wins = 정상은 내 자리다.
    .level = 승부는 다음에 내자.
    .gave-up = 준비되면 다시 올라와라.
batter-dodger =
    .name = 커트왕
    .about = 뭐든 파울로 걷어 내는 타자예요. 거짓말은 안 하지만, 언제나 가장 까다로운 판정을 골라요.
    .rule = 커트왕은 숫자를 바꾸지만 거짓말은 못 해요. 후보를 고르게 나누세요.
    .greeting = 내 숫자? 아직 안 정했지!
    .no-match = 못 잡았지롱!
    .misplaced = 여기야! 아니, 저기!
    .placed = 파울! 다시 던져 봐.
    .one-short = 아깝네! 벌써 옮겼지.
    .dead-digit = 그 숫자는 진작 버렸어.
    .close = 슬슬 좁아지는데…
    .long = 밤새도록 할 수 있어.
    .beaten = 빠져나갈 데가 없네. 훌륭해!
    .wins = 오늘도 안 잡혔다!
    .level = 잡혔지만 고생 좀 했지?
    .gave-up = 감쪽같이 사라졌지!
computer-opponent-has = 상대 후보 { $count }개
computer-opponent-is-close = 상대 후보 { $count }개!
computer-quote = “{ $words }”
computer-draws-after = 서로 { $count }번씩 던져도 못 맞히면 무승부예요.
computer-is-next = 이 경기가 끝나면 다음 상대는 { $name }{ PARTICLE($name, "이에요", "예요") }.

## The Dodger.

dodger-is-perfect = 누구도 { $count }구보다 빨리 잡을 수 없어요.
dodger-estimates = 이 규칙에서는 까다로운 판정을 어림으로 골라요.
dodger-hiding-places = 숨을 수 있는 숫자가 { $count }개 남았어요.
dodger-one-that-fits = 모든 줄에 맞는 숫자
dodger-perfect-game = 퍼펙트게임

## Puzzles, lessons, the rush and sheets.

puzzle-puzzles = 퍼즐
puzzle-name = 퍼즐
puzzle-about = 하나뿐인 정답을 찾거나, 승리를 확실하게 만드는 공을 찾아요. 단계는 실력에 따라 알아서 바뀌어요.
puzzle-number = { $grade }단계 { $number }번
puzzle-invitation = 정답은 딱 하나! 찾을 수 있을까요?
puzzle-one-fits = 정답은 하나뿐이에요.
puzzle-is-solved = 정답!
puzzle-missed = 아쉬워요
puzzle-would-score = 정답이 { $pitch }{ PARTICLE($pitch, "이라면", "라면") } { $score }
puzzle-solution = 풀이
puzzle-next-puzzle = 다음 문제
puzzle-grade = { $grade }단계
puzzle-pick-a-grade = 단계 고르기
puzzle-solved = 성공
puzzle-from-your-game = 내 게임에서
puzzle-rush = 3분 도전
puzzle-rush-about = 최대한 많이 풀어 보세요. 점점 어려워지고, 틀리면 10초가 줄어요.
puzzle-rush-score = { $count }개 성공
puzzle-rush-missed = 방금 정답은 { $secret }. 10초가 줄었어요.
puzzle-time-left = 남은 시간
puzzle-best = 최고
puzzle-best-is = 최고 { $count }개
puzzle-new-best = 신기록
puzzle-printout = 인쇄용 문제지
puzzle-printout-task = 문제마다 모든 줄에 맞는 { $length }자리 정답이 하나뿐이에요.
puzzle-printout-key = { $S }는 숫자와 자리가 모두 맞은 개수, { $B }는 숫자만 맞은 개수예요. { $nothing } 판정은 맞은 숫자가 없다는 뜻이에요.
puzzle-next-printout = 다음 열두 문제
puzzle-print = 인쇄
puzzle-answers = { $grade }단계 정답
puzzle-bad-grade = “{ $text }” 단계는 없어요. 퍼즐은 1~5단계예요.
puzzle-bad-number = “{ $text }”번 문제는 없어요. 번호는 1부터, 19자리까지예요.
puzzle-bad-lesson = “{ $text }”번 수업은 없어요. 수업은 1~13번이에요.
puzzle-lesson = 수업
puzzle-practice = 연습
puzzle-rush-misses = 놓친 정답: { $secrets }

## Saves.

save-name = 세이브
save-invitation = 확실한 공만 통해요. 마무리할 수 있을까요?
save-one-of-these = 정답은 이 중 하나
save-task = { $count }구 안에 반드시 잡으세요.
save-go-on = 확실한 공이에요! 하나 더 던지세요.
save-finish-it = 확실한 공이에요! 이제 하나만 남았어요.
save-saved = 세이브!
save-blown = 타자가 빠져나갔어요
save-tells-apart = 확실한 공: 후보마다 판정이 모두 달라요.
save-leaves-savable = 확실한 공: 어느 묶음이든 2구면 끝나요.
save-was-the-one = 하나 남은 숫자였어요.
save-was-not-it = 마지막 공은 정답이어야 했어요.
save-cannot-tell = 내 공으로는 { $numbers }{ PARTICLE($numbers, "을", "를") } 가려낼 수 없어요.
save-cannot-finish = 내 공으로는 { $numbers }{ PARTICLE($numbers, "이", "가") } 남는데, 한 번에 가려낼 공이 없어요.
save-hint-idea = 후보들이 어디서 다른지 보세요. 정답이 아닌 공이 후보마다 다른 판정을 줄 수 있어요.
save-hint-digits = 확실한 공은 { $digits }{ PARTICLE($digits, "을", "를") } 써요. 순서는 생각해 보세요.
save-hint-last = 이제 모든 줄에 맞는 숫자는 하나뿐이에요.

## Hints.

coach-hint-marks = 더 보면 이 경기는 도움을 받은 경기로 기록돼요.
coach-thinking = 생각하는 중…
coach-look-at = { $rows }을 보세요. 확실해진 게 있어요.
coach-look-at-notes = 메모를 보세요. 확실해진 게 있어요.
coach-can-list = 코치가 남은 숫자와 최선의 투구를 알려 줄 수 있어요.
coach-remaining = 정답 후보 { $count }개
coach-and-more = 외 { $count }개
coach-best-guess = 추천 숫자: { $pitch }
coach-good-guess = 추천 숫자: { $pitch }
coach-proven = 이보다 나은 숫자가 없다는 것이 증명됐어요.
coach-proven-chance = { $count }개 중 { $wins }개를 기회 안에 맞힐 수 있어요. 증명된 최선이에요.
coach-estimate-only = 추정이에요. 경우가 너무 많아 증명하지 않았어요.
coach-proving = 아직은 추정이에요. 증명하는 중…
coach-cannot-win = 정답일 수는 없지만 판정에서 얻는 것이 더 커요.
coach-can-win-now = 바로 맞힐 수도 있어요. { $count }개 중 하나예요.
coach-percent = { $percent }%
coach-about-percent = 약 { $percent }%
coach-with-draws = { $win } (무승부 { $draw }%)
coach-chance-to-win = 상대가 최선을 다할 때 이길 확률 { $chance }.
coach-chance-with = { $pitch }{ PARTICLE($pitch, "이었다면", "였다면") } { $chance }.
coach-gives-nothing-away = 정답일 수는 없지만 상대에게 주는 것이 가장 적어요.
coach-coachs = 추천 숫자
coach-yours = 내 공
coach-good-next = 다음 추천 숫자
coach-leaves-at-most = { $whose }: 많아야 { $count }개가 남아요
coach-leaves-about = { $whose }: 많아야 { $count }개쯤 남아요
coach-hint-tell = 알려 주세요
coach-hint-candidates = 정답 후보는?
coach-hint-best = 추천 숫자는?
coach-hint-use = 입력하기
coach-draft-contradicts = 이 숫자는 정답일 수 없어요. { $rows }을 보세요.
coach-note-contradicts = 메모가 { $rows }과 어긋나요. { $fact }
coach-look-at-wrong-note = 메모 중에 틀린 것이 있어요.
coach-hint-on = 다음
coach-hint-skip = 바로 추천 숫자 보기
coach-wrong-note = 메모가 틀렸어요. { $fact }

## The coach's reasons. Each `why` is given its rows, its finding, the digits, a count, and the word for a strike or

reason-fact-absent = { $digit }{ PARTICLE($digit, "은", "는") } 정답에 없어요.
reason-fact-present = { $digit }{ PARTICLE($digit, "은", "는") } 정답에 꼭 있어요.
reason-fact-at = { $digit }{ PARTICLE($digit, "은", "는") } { $slot } 자리예요.
reason-fact-not-at = { $digit }{ PARTICLE($digit, "은", "는") } { $slot } 자리가 아니에요.
reason-clause-out =
    { $clause ->
        [last] { $digits }{ PARTICLE($digits, "은", "는") } 정답에 없어요
       *[other] { $digits }{ PARTICLE($digits, "은", "는") } 없고
    }
reason-clause-in =
    { $clause ->
        [last] { $digits }{ PARTICLE($digits, "은", "는") } 정답에 있어요
       *[other] { $digits }{ PARTICLE($digits, "은", "는") } 있고
    }
reason-clause-at =
    { $clause ->
        [last] { $digits }{ PARTICLE($digits, "은", "는") } { $slot } 자리예요
       *[other] { $digits }{ PARTICLE($digits, "은", "는") } { $slot } 자리이고
    }
reason-clause-not-at =
    { $clause ->
        [last] { $digits }{ PARTICLE($digits, "은", "는") } { $slot } 자리가 아니에요
       *[other] { $digits }{ PARTICLE($digits, "은", "는") } { $slot } 자리가 아니고
    }
reason-clause-not-there =
    { $clause ->
        [last] { $digits }{ PARTICLE($digits, "은", "는") } 그 줄의 자리가 아니에요
       *[other] { $digits }{ PARTICLE($digits, "은", "는") } 그 줄의 자리가 아니고
    }
reason-clause-only-there =
    { $clause ->
        [last] { $digits }{ PARTICLE($digits, "은", "는") } 그 줄의 자리에만 올 수 있어요
       *[other] { $digits }{ PARTICLE($digits, "은", "는") } 그 줄의 자리에만 올 수 있고
    }
reason-why-length-met = { $digits }, 이렇게 { $count }개를 다 찾았어요. 그러니 { $finding }.
reason-why-length-needs = 지워지지 않은 숫자가 { $count }개뿐이니 { $finding }.
reason-why-only-digit = 그 자리에 올 수 있는 숫자가 하나뿐이니 { $finding }.
reason-why-only-slot = { $digits }{ PARTICLE($digits, "은", "는") } 정답에 있는데 갈 자리가 하나뿐이에요. 그러니 { $finding }.
reason-why-no-slot = { $digits }{ PARTICLE($digits, "이", "가") } 갈 자리가 하나도 없으니 { $finding }.
reason-why-no-match = { $rows }에는 맞는 숫자가 없으니 { $finding }.
reason-why-matches-met = { $rows }에서 맞는 숫자 { $count }개는 { $digits }{ PARTICLE($digits, "이에요", "예요") }. 그러니 { $finding }.
reason-why-matches-need = { $rows }에는 맞는 숫자가 { $count }개인데 후보도 그만큼뿐이에요. 그러니 { $finding }.
reason-why-no-strike = { $rows }에는 { $term }{ PARTICLE($term, "이", "가") } 없으니 { $finding }.
reason-why-strikes-met = { $rows }의 { $term } { $count }개는 { $digits }{ PARTICLE($digits, "이에요", "예요") }. 그러니 { $finding }.
reason-why-strikes-need = { $rows }의 { $term } { $count }개는 { $digits }일 수밖에 없어요. 그러니 { $finding }.
reason-why-no-ball = { $rows }에는 { $term }{ PARTICLE($term, "이", "가") } 없으니 그 숫자들은 제자리이거나 없는 숫자예요. 그러니 { $finding }.
reason-why-balls-met = { $rows }의 { $term } { $count }개는 { $digits }이고, 나머지는 제자리이거나 없는 숫자예요. 그러니 { $finding }.
reason-why-balls-need = { $rows }의 { $term } { $count }개는 { $digits }일 수밖에 없어요. 그러니 { $finding }.
reason-why-all-between = { $rows }에 정답의 숫자가 모두 들어 있으니 { $finding }.
reason-why-elsewhere = { $rows }에 없는 숫자는 정답에 딱 { $count }개예요. 그러니 { $finding }.
reason-why-overlap-none = { $digits } 중 하나라도 들어가면 { $rows }의 개수가 함께 맞을 수 없어요. 그러니 { $finding }.
reason-why-overlap-all = { $rows }의 개수가 동시에 맞으려면 { $digits }{ PARTICLE($digits, "이", "가") } 필요해요. 그러니 { $finding }.
reason-why-overlap = { $rows }의 개수가 동시에 맞으려면 { $digits } 중 딱 { $count }개가 들어가야 해요. 그러니 { $finding }.
reason-why-search = 그렇지 않으면 { $rows }과 어긋나니 { $finding }.
reason-why-rules = 규칙만 봐도 { $finding }.
reason-suppose-out = { $digit }{ PARTICLE($digit, "이", "가") } 없다면
reason-suppose-in = { $digit }{ PARTICLE($digit, "이", "가") } 있다면
reason-suppose-at = { $digit }{ PARTICLE($digit, "이", "가") } { $slot } 자리라면
reason-suppose-not-at = { $digit }{ PARTICLE($digit, "이", "가") } { $slot } 자리가 아니라면
reason-suppose-link = 그러면 { $rows }에 따라 { $finding }.
reason-suppose-end = 그런데 그러면 { $failure }. 그러니 { $finding }.
reason-suppose-follows = 그러면 { $finding }.
reason-suppose-start = 만약 { $supposed }?
reason-suppose-breaks = { $rows }의 판정이 틀리게 돼요
reason-suppose-no-number = 만들 수 있는 숫자가 없어요
reason-why-tally-alone = 남은 자리를 세어 보면 { $finding }.
reason-why-tally-one = { $rows }에서 맞는 숫자는 딱 { $count }개이고, 자리는 모두 채워야 해요. 그러니 { $finding }.
reason-why-tally-two = { $rows }에서 맞는 숫자는 각각 { $first }개와 { $second }개이고, 둘 다 맞아야 해요. 그러니 { $finding }.
reason-why-wrong-note = 메모가 틀렸어요. { $rows }에 따르면 { $finding }.
reason-why-whole-row = { $rows }은 { $in-place } { $misplaced }{ PARTICLE($misplaced, "이니", "니") } { $finding }.
reason-last-clause = { $clauses }, { $last }
reason-between-clauses = ,{ " " }

## The review of a game.

review-retry = 연습
review-no-such-game = 이 게임은 더 이상 남아 있지 않아요.
review-nothing-to-review = 분석할 투구가 없어요.
review-cannot-review = 판정끼리 어긋나서 분석할 수 없어요.
review-coachs-game = 같은 정답을 코치가 풀면
review-previous-row = 이전 줄
review-next-row = 다음 줄
review-label-best = 최선
review-label-good = 좋음
review-label-wasted = 헛공
review-ignored-clue = { $rows }의 단서를 놓쳤어요. 정답이 { $pitch }{ PARTICLE($pitch, "이라면", "라면") } “{ $did }” 대신 “{ $would }” 판정이었을 거예요.
review-was-better = { $pitch }{ PARTICLE($pitch, "이", "가") } 더 나았어요.
review-was-wasted = 후보를 하나도 줄일 수 없는 숫자였어요.
review-was-steady = 크게 아쉬운 공이 없었어요. 잘 던졌어요.
review-could-be-certain = 평균으로는 최선이지만, 다른 공이었다면 두 구 안에 확실히 끝낼 수 있었어요.
review-none-better = 코치도 이보다 잘 던질 수 없었어요.
review-cut-down = { $pitch } 한 번에 가능한 숫자가 { $before }개에서 { $after }개로 줄었어요.
review-pitch-number = { $number }구
review-one-thing = 하나만 배운다면
review-well-done = 잘한 점
review-only-one-left = 앞의 줄들로 이미 { $secret } 하나만 남아 있었어요.
review-was-a-probe = 탐색구예요. 정답일 수는 없지만 알아낸 것이 있어요. { $pitch }였다면 더 많이 알아냈을 거예요.
review-label-probe = 탐색
review-as-puzzle = 퍼즐로 풀어 보기
review-narrowed = 정답 후보 { $before }개 → { $after }개
review-was-close = 괜찮은 선택이에요. { $pitch }{ PARTICLE($pitch, "이", "가") } 조금 더 나았어요.
review-certain = 여기서 정답이 하나로 정해졌어요.
review-retry-from = 여기서 다시 해 보기
review-label-weak = 얻은 게 적음
review-was-weak = 후보가 너무 많이 남는 공이었어요.
review-better = 더 나은 공
review-tried = 넣어 본 숫자
review-smaller-groups = { $pitch }{ PARTICLE($pitch, "은", "는") } 어떤 판정이 나와도 내 공의 최악보다 후보가 적게 남아요.
review-more-groups = { $pitch }{ PARTICLE($pitch, "은", "는") } 후보를 { $groups }묶음으로 가르는데, 내 공은 { $yours }묶음뿐이에요.
review-can-also-win = { $pitch }{ PARTICLE($pitch, "은", "는") } 후보를 그만큼 가르면서 바로 맞힐 수도 있었어요.
review-easier-groups = { $pitch }{ PARTICLE($pitch, "이", "가") } 남기는 묶음이 더 빨리 끝나요.
review-cannot-be-it = 정답일 수는 없지만 괜찮아요. 요행을 바라는 것보다 판정에서 얻는 것이 더 커요.
review-cannot-win = 정답 아님
review-ranking = 앞으로 필요한 평균 투구 수
review-ranking-estimated = 앞으로 필요한 투구 수 (추정)
review-try-another = 다른 숫자 넣어 보기
review-compare = 비교하기
review-as-save = 세이브로 풀어 보기
review-habit = 버릇: { $mistake } ({ $times }번)
review-habit-one-digit = 숫자를 하나씩만 { $times }번 바꿨어요. 새 숫자 여러 개를 한 번에 시험해 보세요.

## The referee, the paper game and the solver.

referee-name = 내가 타자
referee-about = 숫자를 하나 생각하고 컴퓨터가 던진 공을 판정해 주세요. 줄을 누르면 고칠 수 있어요.
referee-about-paper = 숫자와 판정을 차례로 입력하거나, 문제나 대화를 붙여 넣으세요.
referee-ask-start-over = 입력한 줄을 지우고 새로 시작할까요?
referee-score-this = 이 공을 판정해 주세요
referee-type-guess = 던진 숫자를 입력하세요
referee-type-real = 생각한 숫자를 입력하세요
referee-pick-score = { $strike }{ PARTICLE($strike, "과", "와") } { $ball }{ PARTICLE($ball, "을", "를") } 먼저 골라 주세요.
referee-strikes = { $strikes }
referee-balls = { $balls }
referee-impossible-score = 나올 수 없는 판정이에요.
referee-contradiction = 판정끼리 어긋나요. { $rows }을 확인해 보세요.
referee-tell-real = 생각한 숫자로 확인하기
referee-should-be = 맞는 판정: { $score }
referee-wrong-rows = 정답이 { $secret }{ PARTICLE($secret, "이라면", "라면") } { $rows }의 판정이 틀렸어요. 눌러서 고치세요.
referee-correct-row = { $number }번 줄 고치기
referee-retype = 숫자 수정
referee-delete-row = 줄 삭제
referee-undelete = 지운 줄 되살리기
referee-real-number = 정답 대조
referee-none-fits = 모든 줄에 맞는 정답이 없어요
referee-solver = 풀이 도우미
referee-solver-example = 682 자물쇠 문제 풀어 보기
referee-bad-row = 링크의 “{ $text }” 줄은 이 규칙에서 나올 수 없어요.
referee-paste = 붙여 넣기
referee-paste-field = 문제, 대화, 종이 게임
referee-read = 읽기
referee-words-key = 붙여 넣는 글에서는 숫자와 자리가 맞은 것을 스트라이크, hit, eat, bull로, 숫자만 맞은 것을 볼, blow, bite, cow로 써도 읽어요.
referee-check-rows = 붙여 넣은 내용과 같은지 확인해 보세요.
referee-try-rules = 이 규칙이라면 답이 있어요: { $rules }
referee-type-on = 줄 추가
referee-answer-the-lines = 표시된 줄에 답하면 풀이를 이어 가요.
referee-not-a-clue = 단서가 아니에요
referee-other-length = { $pitch }만 자릿수가 달라요.
referee-which-score = { $pitch }의 판정은 무엇인가요?
referee-skipped = 건너뜀
referee-too-long = 너무 길어요. { $rows }줄, { $characters }자까지 읽을 수 있어요.
referee-no-rows = 숫자와 판정을 찾지 못했어요. 123 { $sample }처럼 적어 주세요.
referee-real-fits = { $secret }{ PARTICLE($secret, "은", "는") } 모든 줄에 맞아요.

## The three ways to play with people.

friends-name = 친구와
friends-for-two = 둘이서
friends-for-many = 여럿이
friends-join = 코드로 참가
friends-send = 친구가 시간 날 때
friends-send-about = 친구가 내 숫자를 풀고, 자기 숫자도 보낼 수 있어요.
friends-replies = 내 도전장에 온 답장
friends-now = 떨어져서 지금 바로
friends-now-about = 방을 열고 각자 자기 폰으로 해요.
friends-here = 한자리에 같이 있어요
friends-here-about = 각자 폰으로 같은 숫자를 풀거나, 폰 하나를 주고받아요.
table-name = 한 테이블
table-about = 코드 하나로 모두 같은 숫자를 풀어요. 서버가 필요 없어요.
table-how = 친구는 QR 코드를 찍거나 ‘친구와’에서 코드를 입력해요. 정답은 아무도 몰라요.
table-code = 테이블 코드
table-next = 다음 숫자
table-show-digits = 숫자 보기
table-mistyped = 그런 테이블 코드는 없어요. 틀린 글자가 없는지 다시 확인해 주세요.

## Games of two players, wherever they sit.

versus-race = 먼저 맞히기
versus-duel = 서로 맞히기
versus-about-race = 같은 숫자를 먼저 맞히는 사람이 이겨요.
versus-about-duel = 숫자를 하나씩 정하고 번갈아 맞혀요. 먼저 시작한 쪽이 맞히면 상대에게 마지막 기회가 있어요.
versus-start-over = 처음부터
versus-ask-start-over-duel = 숫자를 처음부터 다시 정할까요?
versus-player = 플레이어 { $number }
versus-friend = 친구
versus-opponent = 상대
versus-your-name = 내 이름
versus-reset-series = 전적 지우기

## Challenges.

challenge-name = 도전장
challenge-compose = 숫자 보내기
challenge-about-compose = 친구가 맞힐 숫자를 정하세요. 친구도 숫자를 보내면 대결이 돼요.
challenge-challenged-by = { $name }의 도전장이에요.
challenge-not-found = 못 맞힘
challenge-ready = 도전장이 준비됐어요
challenge-invitation-of = { $name }의 숫자를 맞혀 볼래요?
challenge-send-it = 도전장 보내기
challenge-new-secret = 다른 숫자
challenge-ask-new-secret = 다른 숫자로 바꿀까요? 이미 보낸 링크는 그대로 열려요.
challenge-spoiler = 친구의 결과예요. 열면 정답이 보여요.
challenge-play-first = 먼저 풀어 보기
challenge-show-result = 결과 보기
challenge-send-back = 내 결과 보내기
challenge-your-challenge = 내가 보낸 도전장이에요
challenge-sender = 보낸 사람
challenge-send-one-back = 나도 숫자 내기

## A duel by link.

link-duel-name = 링크 대결
link-duel-about = 내가 숫자를 내면 친구가 풀고 새 숫자를 돌려줘요. 더 적게 던진 쪽이 이겨요.
link-duel-invitation = { $name }의 대결 신청이에요. 숫자를 맞히고 하나 내 주세요!
link-duel-reply = { $result }. 이제 내 숫자를 맞혀 보세요!
link-duel-set-one-back = 이제 { $name }에게 낼 숫자를 고르세요.
link-duel-send-link = 링크 보내기
link-duel-send-and-wait = 링크를 보내면 { $name } 차례예요.
link-duel-waiting-for = 링크를 받으면 { $name } 차례
link-duel-series-against = 지금까지 나 { $wins } : { $losses } { $name }
link-duel-send-result = 결과 보내기
link-duel-replay = 다시 보기
link-duel-discard = 지우기
link-duel-ask-discard-duel = 이 대결을 목록에서 지울까요? 답장 링크가 오면 다시 열려요.
link-duel-duel-is-gone = 이 기기에 없는 대결이에요. 마지막으로 받은 링크를 열어 주세요.
link-duel-link-is-for = { $name } 차례인 링크예요.
link-duel-are-you = { $name } 님인가요?
link-duel-other-browser = 이 대결은 다른 브라우저에서 시작했어요. 링크를 복사해 그곳에서 열거나, 이 대결만 여기서 이어 하세요.
link-duel-play-here = 이 대결만 여기서 하기
link-duel-start-own-duel = 나도 숫자 보내기

## Links that do not open.

link-other-version = 게임 버전이 달라요. 둘 다 새로 고침해서 업데이트해 주세요.
link-broken-title = 열 수 없는 링크예요
link-damaged = 링크가 잘렸거나 바뀌었어요. 다시 받아서 끝까지 복사해 주세요.
link-too-long = 이 게임의 링크라기에는 너무 길어요.

## The ways to send a link.

sharing-qr-code = 링크의 QR 코드
sharing-pitcher = { $number }번 투수
sharing-ways-to-share = 그림·QR
sharing-send-picture = 그림 보내기
sharing-show-qr = QR 코드
sharing-no-qr = 링크가 길어서 QR 코드로 만들 수 없어요. 복사해서 보내세요.
sharing-send-to = 보낼 모임
sharing-copy = 복사
sharing-take-a-screenshot = 화면을 캡처해서 보내세요.
sharing-no-circle = 모임 없이
sharing-opener-joins = 링크를 연 사람은 이 모임에 들어와요.
sharing-key = { $in-place } 자리까지 맞음 · { $misplaced } 숫자만 맞음

## Circles.

circles-name = 모임
circles-about = 오늘의 문제를 공유하면 모임이 생겨요. 링크를 연 사람은 모두 같은 모임이 되고, 링크마다 보낸 사람이 본 결과가 담겨요.
circles-on-trust = 서버도 심판도 없어요. 결과는 서로 믿고 보는 거예요.
circles-circle-is = 모임: { $name }
circles-my-circle = 내 모임
circles-new-circle = 새 모임
circles-circle-name = 모임 이름
circles-rename = 이름 저장
circles-ask-leave-circle = 모임에서 나갈까요? 순위표는 남고, 내 결과는 더 보내지 않아요.
circles-you-left-circle = 나간 모임이에요.
circles-rejoin-circle = 다시 들어가기
circles-delete-circle = 지우기
circles-ask-delete-circle = 이 기기에서 모임의 순위표를 지울까요? 내 기록은 남아요.
circles-send-table = 순위표 보내기
circles-rank-of = { $rank }위 / { $count }명
circles-have-played = { $count }명이 풀었어요
circles-today-is = 오늘 { $result }
circles-nobody-today = 오늘은 아직 결과가 없어요.
circles-late = 지각
circles-this-week = 이번 주
circles-last-week = 지난주
circles-full = 이 모임은 { $count }명으로 가득 찼어요. 내 링크에는 순위표가 담기지 않아요.
circles-best-of-day = 그날의 1등
circles-week-rule = 그날 도움 없이 가장 적게 던진 사람에게 동그라미가 붙어요. 동그라미가 가장 많은 사람이 그 주의 우승자예요.
circles-same-friends = { $circle }{ PARTICLE($circle, "과", "와") } 같은 친구들인가요? 하나로 합치기
circles-unite = 합치기
circles-unite-with = { $circle }{ PARTICLE($circle, "과", "와") } 합치기
circles-ask-unite = 이 모임과 { $circle }{ PARTICLE($circle, "을", "를") } 합칠까요? 공유하면 서로의 결과가 보여요.

## Opening a link or a code by hand.

open-name = 링크 열기
open-about = 링크나 백업을 붙여 넣으세요. 대화 내용이 섞여 있어도 괜찮아요. 테이블이나 방의 코드도 돼요.
open-field = 링크나 코드
open-open = 열기
open-nothing-found = 이 게임의 링크나 코드, 백업이 들어 있지 않아요.

## Getting into a room, for a game of two or a party.

room-send-invite = 초대 링크 보내기
room-invited-by = { $name }의 초대: { $game }
room-a-friend = 친구
room-needs-a-server = 친구와 연결하려면 무료 공용 서버가 필요해요.
room-what-it-sees = 서버가 무엇을 보나요?
room-public-broker = 무료 공용 서버({ $server })는 다른 사람이 운영해서 꺼져 있을 수 있고, 내 IP 주소는 보지만 이름과 숫자는 볼 수 없어요.
room-use-public = 무료 공용 서버 쓰기
room-no-broker-list = 사이트의 서버 목록을 불러오지 못했어요. 연결을 확인하거나 잠시 뒤에 다시 해 보세요.
room-broker-refuses = 서버({ $server })가 이 게임의 연결을 거절했어요. 조금 뒤에 다시 시도할게요.
room-broker-insecure = 보안 페이지에서는 { $server }에 연결할 수 없어요. 주소가 wss://로 시작해야 해요.
room-without-a-server = 서버 없이도 이렇게 할 수 있어요.
room-play-by-link = 숫자 보내기
room-on-one-device = 한 기기로 하기
room-advanced = 고급 설정
room-host-is-away = 방장의 화면이 꺼져 있어요. 여기서 기다리면 방장이 돌아오는 대로 들어가요.
room-unreadable = 이 브라우저에 저장된 방 정보가 손상돼서 이어서 할 수 없어요.
room-join = 참가하기
room-unlisted-broker = 이 방은 사이트에 등록되지 않은 서버({ $server })에 연결해요. 그 서버는 내 IP 주소를 볼 수 있지만 이름과 숫자는 볼 수 없어요.
room-connecting = 연결하는 중…
room-unreachable = 서버 { $server }에 연결할 수 없어요. 계속 시도하는 중…
room-away = 자리 비움
room-you-left = 방에서 나왔어요.
room-other-tab = 이 게임이 다른 탭에서 열렸어요.
room-play-here = 여기서 계속하기
room-try-again = 다시 시도
room-no-broker = 이 사이트에는 온라인 대전용 서버가 없어요.
room-broker-address = 서버 주소
room-use-broker = 이 서버로 방 만들기
room-use-site-broker = 사이트 기본값으로 돌아가기
room-bad-broker = 주소는 wss:// 또는 ws://로 시작하는 서버 이름이어야 해요.
room-leave = 나가기
room-new-link = 지금 서버: { $server }. 서버를 바꾸면 새 방이 열리니 링크를 다시 보내 주세요.
room-newer-peer = 친구의 게임이 더 새 버전이에요. 새로 고침하면 함께 할 수 있어요.
room-join-again = 다시 참가하기

## A game of two, online.

online-name = 친구와 온라인으로
online-invite-title = 친구를 초대하세요
online-invite-text = 숫자야구 한 판 해요!
online-take-turns = 번갈아 던지기
online-game = 경기 방식
online-hide-digits = 상대 숫자 가리기
online-invited = 숫자야구에 초대받았어요
online-room-unknown = 방에 아무도 없어요. 만료된 방일 수 있으니, 친구에게 방을 열거나 새 링크를 보내 달라고 해 보세요.
online-room-full-about = 자리를 비워 줄지 방장에게 물어봤어요. 조금 뒤에 다시 해 보세요. 파티는 40명까지 함께할 수 있어요.
online-knocked = { $name }도 링크를 열었어요. 내보내지 않으면 자리는 지금 친구 것이에요.
online-waiting-for-guest = 친구가 들어오기를 기다리는 중…
online-is-away = { $name } 자리 비움. 돌아오면 이어서 해요.
online-room-full = 방이 가득 찼어요.
online-room-closed = 방이 닫혔어요.
online-dismissed = 방장이 나를 내보냈어요.
online-guest-left = 친구가 방을 나갔어요.
online-new-room = 새 방 만들기
online-close-room = 방 닫기
online-ask-leave = 방을 나갈까요?
online-ask-close-room = 방을 닫을까요?
online-leaving-loses = 이번 게임은 패배로 기록돼요.
online-free-seat = 상대 내보내기
online-ask-free-seat = 상대를 내보낼까요? 지금 게임과 전적은 사라져요.
online-rematch-asked = { $name }의 응답을 기다리는 중…
online-rematch-offered = { $name }의 재대결 신청!
online-audit-pending = 상대의 판정은 아직 확인 전이에요.
online-audit-fair = 판정이 모두 맞았어요.
online-audit-false = 거짓 판정이 있어요. 표시된 줄을 보세요.
online-audit-tampered = 상대가 정답이나 기록을 중간에 바꿨어요.

## Parties.

party-name = 파티
party-host-a-party = 파티 열기
party-about = 모두 동시에 풀어요. 적게 던진 사람, 그다음은 빠른 사람이 앞서요.
party-points-about = 맞히면 1점, 내가 제친 사람 한 명마다 1점씩 더 받아요. 점수가 같으면 공동 순위예요.
party-terms = { $game } · { $innings }이닝 · { $clock }
party-invite-text = 숫자야구 파티에 들어오세요! 코드: { $code }
party-code-length = 코드는 영문과 숫자 6자, 8자 또는 9자예요.
party-code-character = 코드에는 영문과 숫자만 있고, 0, 1, I, L, O, U는 없어요. 다시 확인해 주세요.
party-code-keyboard = 코드는 영문과 숫자예요. 키보드를 영문으로 바꿔 주세요.
party-code-needs-link = 이 사이트에는 코드를 찾아볼 서버가 없어요. 링크를 받아 주세요.
party-another-code = 코드 고치기
party-unknown = 이 코드로 열린 방이 없어요. 코드를 확인하거나 방장에게 새로 고침해 달라고 해 보세요.
party-full = 파티가 { $count }명으로 가득 찼어요. 여기서 기다리면 자리가 날 때 들어가요.
party-closed = 방장이 파티를 끝냈어요.
party-closed-host-one = 끝난 파티예요. 새로 열기
party-offline = 연결이 끊겼어요. 계속 던지세요. 순위는 나중에 반영돼요.
party-removed = 방장이 나를 내보냈어요. 실수였다면 여기서 기다리세요. 방장이 다시 들일 수 있어요.
party-players-here = 참가자 { $count }명
party-innings = 이닝
party-inning = { $number }회
party-inning-of = { $number }/{ $innings }회
party-time-limit = 제한 시간
party-minutes = { $count }분
party-this-screen = 이 화면
party-host-plays = 나도 참가
party-projector = 교실 화면
party-get-ready = 준비하세요…
party-start-inning = { $number }회 시작
party-end-inning = 이닝 끝내기
party-ask-end-inning = 아직 푸는 사람이 있어요. 이번 이닝을 끝낼까요?
party-time-is-up = 시간 종료
party-you-play-next = 다음 이닝부터 함께해요.
party-host-starts = 방장이 시작하기를 기다리는 중…
party-host-must-return = 방장이 자리를 비웠어요. 지금까지의 점수는 그대로예요.
party-standings = 순위
party-points = { $count }점
party-has-left = 나감
party-next-inning = 다음 이닝부터
party-your-board = 내 마지막 이닝
party-everyones-boards = { $number }회 모두의 기록
party-again = 같은 멤버로 한 번 더
party-ask-for-another = 한 판 더!
party-react-applause = 박수
party-react-fire = 불타오른다
party-react-shock = 이럴 수가
party-remove = 내보내기
party-remove-name = { $name } 내보내기
party-ask-remove = { $name } 선수를 내보낼까요?
party-close-party = 파티 끝내기
party-ask-close-party = 모두의 파티를 끝낼까요?
party-ask-leave-party = 파티에서 나갈까요? 하던 이닝은 포기하게 돼요.
party-shared-win = { $names } 공동 우승!
party-waiting-for = { $names } 님을 기다리는 중…
party-and-others = { $names } 외 { $count }명
party-counting = 점수를 집계하는 중…
party-host-must-confirm = 방장이 자리를 비웠어요. 돌아오면 점수가 나와요.
party-too-late = 마감 후
party-watching = 관전
party-host-ended-it = 방장이 이닝을 끝냈어요
party-you-play-next-game = 마지막 이닝이에요. 다음 판부터 함께해요.
party-readmit = { $name } 다시 들이기
party-open-new = 새 파티 열기
party-follow = { $name }의 새 파티로 가기
party-host-is-gone = 방장이 떠났어요. 지금까지의 점수는 그대로예요.

## A class: its choices, the projector and the sheet.

class-what-to-play = 문제
class-same-secret = 같은 숫자
class-own-secrets = 각자 다르게
class-grade = 단계
class-names = 이름
class-typed-names = 직접
class-drawn-names = 별명 뽑기
class-no-clock = 시간 제한 없음
class-done = 다 했어요
class-still-thinking = { $count }명이 생각하는 중…
class-waiting-for-absent = 자리를 비운 사람만 남았어요.
class-had-it-right = { $count }명 중 { $right }명이 맞혔어요
class-top-five = 상위 5명
class-walk-start = 모두 숫자만 바뀐 같은 문제였어요. 어느 줄부터 볼까요?
class-walk-numbers = 정답 후보는 { $numbers }. 어떤 공으로 가려낼까요?
class-next-step = 다음 풀이
class-show-answer = 정답 보기
class-sheet = 결과표
class-no-sheet = 내가 연 파티에서 이닝이 끝나면 결과표가 생겨요.
class-sheet-stays = 최근 결과표 20장은 이 기기와 내보낸 파일에만 남아요. 링크에는 담기지 않아요.
class-other-sheets = 지난 결과표
class-save-csv = CSV로 저장
class-pupil = 이름
class-points = 점수
class-not-yet = 못 풀었음
class-absent = 불참
class-needs-whole-game = 처음부터 끝까지
class-needs-one-row = 한 줄씩 읽기
class-needs-two-rows = 두 줄 함께 읽기
class-needs-supposing = 가정하기
class-needs-sure-pitch = 확실한 공 찾기
