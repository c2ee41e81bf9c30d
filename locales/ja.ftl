## The language itself, and what the page says before the game runs.

language-name = 日本語
page =
    .reload = 再読み込み
    .judging = 審判が向かっています…
    .delayed = 一部を読み込めませんでした。再試行中…
    .missing = このブラウザはWebAssemblyが使えないため、遊べません。
    .unserved = ファイルを直接開いても動きません。このフォルダをウェブサーバーに置いてください。
    .failed = ゲームを読み込めませんでした。通信状況を確かめて、再読み込みしてください。
    .crashed = 問題が起きて止まりました。再読み込みすると続きから遊べます。
    .noscript = このゲームにはJavaScriptとWebAssemblyが必要です。

## Words that any screen may need.

app-title = ヒット＆ブロー
app-menu = ホーム
app-help = あそびかた
app-close = 閉じる
app-back-to-game = ゲームに戻る
app-cancel = やめる
app-on = オン
app-off = オフ
app-saving-fails = 保存領域が使えないか、いっぱいです。記録は保存されません。
app-later-data = 新しいバージョンのデータがあるため、そのまま残しています。ここでのプレイは保存されません。
app-release-ready = 新しいバージョンがあります。
app-update = 更新
app-copied = コピーしました。貼り付けて送りましょう
app-copy-by-hand = コピーして送ってください
app-arrival-by-link = 友だちから問題が届きました
app-arrival-by-invite = 対戦に招待されました
app-loading = 準備しています…
app-offline-ready = オフラインでも遊べます。
app-offline-not-ready = オフライン用の保存はまだです。通信中に自動で保存されます。
app-in-progress = プレイ中
app-keep-playing = つづける
app-no-randomness = このブラウザでは乱数が使えず、答えを決められません。
app-share = シェア
app-summons = オンライン対戦で、あなたの番です。
app-play-ball = スタート
app-unknown-route = そのページはありません。
app-unknown-rules = このルールでは遊べません。けた数は3〜6、回数は1〜30です。
app-language = 言語
app-reload = 再読み込み
app-download-failed = 一部を読み込めませんでした。再試行中…
app-awaited-language = 言語を読み込み中…
app-awaited-coach = コーチが向かっています…
app-awaited-sharing = シェアの準備中…
app-awaited-page = 画面を読み込み中…

## The names of the rules, and what they allow.

rules-rookie = ルーキー
rules-pro = プロ
rules-classic = クラシック
rules-showdown = 一発勝負
rules-custom = カスタム
rules-all-differ = 使う数字は{ $digits }で、重複はありません。
rules-may-repeat = 使う数字は{ $digits }で、重複もあります。答えの数字は1つにつき1回、位置が合うものから数えます。
rules-never-zero-first = 0では始まりません。
rules-change-rules = ルールを変える
rules-showdown-luck = 3回ではほぼ運です。最善を尽くしても、当たるのは10回に1回ほど。
rules-play-with-tries = { $count }回で遊ぶ
rules-solo = ひとりで
rules-hard-mode = ハードモード
rules-hard-about = それまでの全行に合う数しか投げられません。
rules-digit-count = { $length }けた
rules-hard-is-off = このゲームではハードモードは使われません。
rules-pegs = カラー

## Scores, and what they mean.

score-rookie = ストライク{ $in-place } ボール{ $misplaced }
score-pro = { $in-place }ストライク { $misplaced }ボール { $missed }アウト
score-bulls = { $in-place }ブル { $misplaced }カウ
score-base-hit = 安打！一致なし
score-base-hit-short = 安打！
score-out = アウト
score-nothing = なし
score-row-spoken = { $number }行目、{ $digits }、{ $score }
score-hidden-digits = 非公開
score-explain-strike = { $strike }：数字も位置も合っている
score-explain-ball = { $ball }：数字は合うが位置がちがう
score-explain-nothing = { $nothing }：合う数字がない
score-explain-outs = アウト：答えにない数字の個数
score-explain-letters = { $first }は数字も位置も一致、{ $second }は数字だけ一致。
score-strike-and-letter = { $strike } ({ $S })
score-ball-and-letter = { $ball } ({ $B })
score-call-all-balls = 全部{ $ball }！あとは並べ替えるだけ
score-call-one-short = あと1{ $strike }！
score-call-nothing = 全部はずれ！タップして消そう
score-call-base-hit = 安打！タップして消そう
score-call-last-try = 9回裏、最後の1球！
score-call-last-chance = 追いつく最後のチャンス！
score-means-nothing = { $digits }は、どれも答えにありません。
score-means-strikes = { $digits }のうち{ $count }つは、数字も位置も合っています。
score-means-balls = { $digits }のうち{ $count }つは答えにありますが、位置がちがいます。
score-means-both = { $digits }のうち{ $in-place }つは位置も合い、{ $misplaced }つは数字だけ合っています。
score-means-which = 数字をタップすると、消したり丸をつけたりできます。
score-out-is-base-hit = OUTは「安打！」と同じ判定で、合う数字がありません。
score-how-it-fits = 四角が{ $strike }、丸が{ $ball }でした。
score-counted = { $count }{ $term }
score-usual-wording = hits-and-blows
term-strike = ストライク
term-ball = ボール
term-hit = ヒット
term-blow = ブロー
term-bull = ブル
term-cow = カウ

## The board, the pad and the notes.

board-goal = バッターが隠した{ $length }けたの数を当てよう
board-example-secret = 答えの例
board-example-guess = 予想
board-history = 投げた数
board-tries-left = のこり
board-tries-used = 球数
board-tries-left-spoken = のこり{ $count }回
board-assisted = ヒントあり
board-draft = 入力中の数
board-typed = { $length }けた中{ $count }けた
board-slot = { $number }番目
board-ordinal-1 = 1番目
board-ordinal-2 = 2番目
board-ordinal-3 = 3番目
board-ordinal-4 = 4番目
board-ordinal-5 = 5番目
board-ordinal-6 = 6番目
board-slot-number-1 = 1
board-slot-number-2 = 2
board-slot-number-3 = 3
board-slot-number-4 = 4
board-slot-number-5 = 5
board-slot-number-6 = 6
board-any-slot = 全体
board-hold = 固定
board-release = 解除
board-held = 固定中
board-hold-about = 固定すると、次もこの位置に残ります。
board-held-about = 解除するまで、この位置に残ります。
board-empty = 空き
board-pad = 数字キー
board-delete = 消す
board-throw = 投げる
board-done = 決定
board-notes = メモ
board-undo = 元に戻す
board-clear-notes = 全消去
board-mark-out = なし
board-mark-maybe = たぶん
board-mark-in = あり
board-noting-digits = 数字をタップ：✕なし ?たぶん ○あり
board-noting-slot = { $slot }：タップで ✕ちがう ○これ
board-give-up = ギブアップ
board-ask-give-up = ギブアップしますか？負けとして記録されます。
board-ask-give-up-of = { $name }の棄権で終わりにしますか？
board-ask-stop = やめて答えを見ますか？
board-sound-on = 音を出す
board-sound-off = 音を消す
board-new-game = 次のゲーム
board-waiting = 判定待ち
board-not-called = 判定なし
board-hint = ヒント
board-one-row = { $number }行目
board-many-rows = { $numbers }行目
board-list-of = { $items }、{ $last }
board-coach = コーチ
board-keyboard = キーボード
shortcut-digit = 数字を入力
shortcut-throw = 投げる
shortcut-delete = 消す
shortcut-slot = 位置を選ぶ
shortcut-hold = 数字を固定
shortcut-notes = メモ
shortcut-hint = ヒント
shortcut-new-game = 次のゲーム
shortcut-sound = 音
shortcut-close = 閉じる
board-hint-back = 戻る
board-between-sentences = { "" }
board-between-items = 、
board-labelled = { $label }：{ $value }

## What the board says when two play.

turns-turn-of = { $name }の番
turns-your-turn = あなたの番
turns-last-guess = { $name }の最後の1球
turns-choose-secret = 相手に当てさせる数を決めましょう
turns-choose-secret-of = { $name }、見られないように数を決めて
turns-random = おまかせ
turns-peek = のぞく
turns-pass-to = { $name }に渡してください
turns-ready = 受け取った
turns-series = 勝利数
turns-throw-any-time = 順番なし。いつでも投げられます
turns-waiting-for-secret = { $name }が数を決めています…
turns-my-secret = あなたの数：{ $secret }
turns-you = あなた
turns-computer = コンピューター

## Why a key or a guess is not taken.

refusal-too-short = { $length }けた入力してください。
refusal-too-long = 入力できるのは{ $length }けたまでです。
refusal-digit-repeats = { $digit }はもう使っています。重複はできません。
refusal-hidden-repeat = その数字はもう使っています。
refusal-not-allowed = { $digit }は使えません。使えるのは{ $digits }です。
refusal-not-a-digit = 入力できるのは数字だけです。
refusal-no-leading-zero = 答えは0で始められません。
refusal-already-guessed = その数はもう投げました。
refusal-breaks-row = ハードモード：{ $rows }に合いません。
refusal-not-your-turn = 今はあなたの番ではありません。
refusal-no-tries-left = もう投げられません。
refusal-not-started = まだ始まっていません。
refusal-still-waiting = 前の球の判定を待っています。
refusal-overtaken = 別のタブで先に投げたため、{ $pitch }は無効です。
refusal-game-over = ゲームは終わりました。
refusal-nothing-to-delete = 消す数字がありません。
refusal-nothing-to-undo = 戻すメモがありません。
refusal-answer-first = 先に画面の操作を終えてください。

## The end of a game.

ending-player-wins = あなたの勝ち！
ending-name-wins = { $name }の勝ち！
ending-first-win = { $rules }初勝利
ending-fewest-guesses = 最少球数を更新
ending-fastest-time = 最短タイムを更新
ending-out-of-tries = 回数切れ
ending-gave-up = ギブアップ
ending-name-gave-up = { $name }が棄権
ending-draw = 引き分け
ending-secret-was = 答え
ending-solved-in = { $count }球で正解
ending-streak-of = { $count }連勝
ending-days-running = { $count }日連続
ending-review = ふりかえり
ending-review-of = { $name }のふりかえり
ending-rematch = もう一回
ending-skill = 実力
ending-opponent-wins = 相手の勝ち
ending-strikeout-in = { $count }球で三振
ending-you-beat = { $name }に勝った！
ending-you-won = あなたの勝ち！
ending-learn-misses = レッスン：はずれを消す
ending-learn-counts = レッスン：合った数を数える
ending-learn-places = レッスン：位置を見つける

## The daily.

daily-name = 今日の問題
daily-of-another-day = その日の問題
daily-calendar = カレンダー
daily-ask-hint = ヒントを見ますか？今日は連続記録に入らなくなります。
daily-take-hint = ヒントを見る
daily-next-daily = 次の問題まで{ $hours }時間{ $minutes }分
daily-see-how = 解き方を見る
daily-own-best = これまでの{ $count }回で最高
daily-among-own = これまでの{ $count }回中{ $rank }位
daily-next-medal = 次のメダルは{ $count }日連続です。
daily-of-day = その日の{ $rules }
daily-past-daily = 過去の問題なので、連続記録には入りません。
daily-result-stands = 別のブラウザでの結果がそのまま残ります：{ $result }
date-of-day = { $month }月{ $day }日
daily-play-today = 今日の問題
daily-early-daily = 友だちのいる場所は、もうこの日付です。その日の記録になります。
daily-assist-is-off = 連続記録を守るため、この問題ではミス通知はオフです。
daily-use-assist = オンにする
daily-ask-assist = ミス通知を使うと、この問題は連続記録に入りません。
daily-no-such-daily = 今日の問題はクラシックとルーキーだけで、実在する日付が必要です。
daily-future-day = 地球上のどこでも、まだ始まっていない日です。

## The calendar of dailies.

calendar-weekday-1 = 日
calendar-weekday-2 = 月
calendar-weekday-3 = 火
calendar-weekday-4 = 水
calendar-weekday-5 = 木
calendar-weekday-6 = 金
calendar-weekday-7 = 土
date-of-month = { $year }年{ $month }月
calendar-previous-month = 前の月
calendar-next-month = 次の月
calendar-streak-rule = その日のうちにヒントなしで当てると、連続記録が伸びます。週に1日は、休んでも雨天中止（☂）になります。
calendar-won-late = あとから正解
calendar-rain-out = 雨天中止

## The home screen.

home-tagline = バッターが隠した数を見破ろう
home-unfinished = プレイ中のゲーム
home-thrown-so-far = { $count }球まで投げました
home-against = 相手：{ $name }
home-waiting-for-friend = 友だちを待っています
home-none-unfinished = プレイ中のゲームはありません。
home-dismiss = { $game }を片づける
home-dismissing-loses-nothing = 片づけても負けにはなりません。開けば続きから遊べます。
home-go-on = つづきから
home-start = スタート
home-quick-game = すぐ遊ぶ
home-terms = { $length }けた・{ $tries }回まで
home-not-found-today = 今日は残念。0時に次の問題が出ます。
home-rained-out = ☂ 昨日は雨天中止。連続記録は続いています。

## The page of all else.

more-name = その他
teachers-name = 先生向け
teachers-projector = プロジェクターで遊ぶ
teachers-projector-about = 最大40人がそれぞれの端末で参加します。この画面にはコードと解き方が映ります。
teachers-printout-about = 1枚に12問。答えもつきます。
teachers-sheets-about = だれが何を解いたかを、印刷したり表計算ソフトで開いたりできます。

## Choosing the rules.

picker-rookie-about = 3けた、10回まで。はじめての人に
picker-classic-about = 4けた、9回まで。0で始まることも
picker-pro-about = 4けた、回数無制限。先頭は0以外
picker-showdown-about = 3回ずつの早当て。ほぼ運だめし
picker-shape = { $length }けた、{ $digits }
picker-with-repeats = 重複あり
picker-no-zero-first = 先頭は0以外
picker-limit = { $count }回まで
picker-no-limit = 回数無制限
picker-secret-count = { $count }通り
picker-pick-rules = ルールを選ぶ
picker-more-rules = ほかのルール
picker-length = けた数
picker-digits = 使う数字
picker-leading-zero = 0で始まってもよい
picker-repeats = 重複あり
picker-tries = 回数
picker-fewer-tries = 回数を減らす
picker-more-tries = 回数を増やす
picker-play-custom = このルールで遊ぶ
picker-pegs-about = 6色のピン4本の並びを当てます。同じ色もあり

## Settings.

settings-name = 設定
settings-automatic = 自動
settings-theme = テーマ
settings-sound = サウンド
settings-vibration = バイブ
settings-motion = アニメーション
settings-light = ライト
settings-dark = ダーク
settings-wording = 判定の書き方
settings-own-wording = 標準
settings-assist = ミス通知
settings-assist-about = 入力した数やメモが、どの行と矛盾するかを知らせます。使った試合は「ヒントあり」になります。
settings-silent-switch = iPhoneは、消音モードでは音が出ません。

## How to play.

help-topic-1 = 野球を知らなくても大丈夫
help-answer-1 = 数を隠すのがバッター、当てるあなたがピッチャーです。{ $S }は数字も位置も合っている個数、{ $B }は数字だけ合っている個数。どの数字が合っているかは、判定を集めて推理しましょう。イニングは1ラウンド、「セーブ」は確実に勝つ1球を探すパズルです。判定の書き方は設定で変えられます。
help-topic-2 = 数字
help-answer-2 = 基本のルールでは、答えにも予想にも、数字の重複はありません。重複ありのルールでは、答えの数字は1つにつき1回だけ、位置が合うものから数えます。答えが123なら、111は1{ $S } 0{ $B }です。
help-topic-3 = メモ
help-answer-3 = 行の数字をタップすると線で消え、もう一度タップすると丸がつきます。メモキーを押せば、位置ごとにも印をつけられます。次も使う数字は、その位置をタップして固定しましょう。
help-topic-4 = ヒント
help-answer-4 = ヒントは、ちょっとした手がかりから最善手まで順に出ます。ヒントを使った勝ちは、連勝や平均、ベスト記録に入りません。
help-topic-5 = 今日の問題と挑戦状
help-answer-5 = 今日の問題は全員共通で、1日1回、0時に変わります。挑戦状はリンクで問題を送る遊びで、相手も出題すれば対決になります。
help-topic-6 = サークル
help-answer-6 = 今日の問題をシェアすると仲間の結果も一緒に届き、リンクを開くだけで順位表が埋まります。サーバーはなく、結果は自己申告です。
help-topic-7 = オンラインとオフライン
help-answer-7 = 一度開けば、オンライン対戦以外は通信なしで遊べます。オンラインの判定は終了後に検証されます。ただし早当てのホストは答えをのぞけますし、リンクを知っていればだれでもルームを見たり邪魔したりできます。

## The records.

records-name = 記録
records-in-all = 通算{ $count }試合
records-kind-solo = ひとり
records-kind-daily = 毎日の問題
records-kind-challenges = 挑戦状
records-kind-computer = コンピューター
records-kind-people = 対人
records-kind-parties = パーティー
records-kind-puzzles = パズル
records-rule-set = ルール
records-no-games = まだ記録がありません。
records-played = 試合
records-won = 勝ち
records-lost = 負け
records-drawn = 引き分け
records-streak = 連勝
records-best-streak = 最多連勝
records-mean-guesses = 平均球数
records-best-time = 最短タイム
records-distribution = 何球で当てたか
records-recent = 最近の試合
records-commonest-mistake = いちばん多いミス：{ $mistake }（最近{ $games }試合で{ $times }回）
records-earlier = 以前の試合
records-other-games = ほかのゲームの記録
records-guess-count = { $count }球
records-kind-saves = セーブ

## What to practise.

mistake-dead-digit = ないとわかった数字を投げる
mistake-count = ひとつの行から使う数字が多すぎる、または少なすぎる
mistake-place = 入らない位置に数字を置く
mistake-last-step = ひとつだけ残った答えを見逃す
mistake-train-it = 練習する
mistake-none-try-probes = 無駄な球がありません。次は、正解にならない球で早く見つける方法を覚えましょう。
records-feats = 実績
records-feat-earned = 達成
ending-new-feat = 実績：{ $feats }

## Feats: a name, and how to earn it.

feat-first =
    .name = プロ初勝利
    .about = 1回勝つ
feat-slam =
    .name = 速攻
    .about = コーチの平均より2球早く当てる
feat-walk-off =
    .name = フルカウント
    .about = 最後の1回で当てる
feat-flawless =
    .name = ゴールデングラブ
    .about = 4球以上投げて実力100
feat-hard =
    .name = 真っ向勝負
    .about = ハードモードで勝つ
feat-long =
    .name = ロングリリーフ
    .about = 5けた以上を当てる
feat-streak =
    .name = 10連勝
    .about = ひとりプレイで10回続けて勝つ
feat-week =
    .name = 皆勤賞
    .about = 今日の問題を7日連続
feat-hundred =
    .name = ベテラン
    .about = 100試合に出場
feat-puzzle =
    .name = 読みの達人
    .about = レベル5のパズルを解く
feat-friend =
    .name = ライバル対決
    .about = 友だちに勝つ
feat-ace =
    .name = エースキラー
    .about = エースに勝つ
feat-mvp =
    .name = MVP
    .about = シーズンを制覇する
feat-dodger =
    .name = クラシック完全試合
    .about = クラシックでカット丸を7球でとらえる

## Export and import.

backup-name = バックアップ
backup-about = 記録はこのブラウザにだけあります。バックアップすれば、消える心配がなく、別のブラウザやスマホにも移せます。
backup-records-as-text = テキストで移す
backup-copy-records = 記録をコピー
backup-paste-records = コピーした記録かバックアップリンクを貼り付け
backup-keep-about = 空き容量が減ると、ブラウザが記録を消すことがあります。押すと、残してよいか確認が出ます。
backup-keep = ずっと残す
backup-export = ファイルに書き出す
backup-import = 読み込む
backup-imported = 新しく{ $count }試合を読み込みました。
backup-set-aside = 読めないデータを別に保管しました。書き出すファイルに含まれます。
backup-import-too-large = 10MBを超えるファイルです。何も変更していません。
backup-import-too-many = ゲーム以外の項目が10,000件を超えています。何も変更していません。
backup-import-not-ours = このゲームの記録ファイルではありません。何も変更していません。
backup-import-syntax = { $line }行目で壊れているか、途切れています。何も変更していません。
backup-import-entry = { $number }番目の項目（{ $kind }）の「{ $field }」が正しくありません。何も変更していません。
backup-import-no-room = 保存領域が使えないか、足りません。何も変更していません。
backup-import-later = 新しいバージョンのファイルです。何も変更していません。
backup-copy-link = バックアップのリンクをコピー
backup-link-about = リンクには名前、星、実績、今日の問題の結果、サークル、途中のゲームが入ります。自分にだけ送ってください。
backup-games-behind = 終わったゲーム{ $count }件はリンクに入りません。書き出したファイルには入ります。
backup-calendar-behind = { $date }より前のカレンダーもファイルにだけ入ります。
backup-too-long = 記録が多すぎてリンクに入りません。ファイルに書き出してください。
backup-copied = コピーしました。必要な場所に貼り付けるか、安全な場所に保管してください
backup-in-app = { $app }では記録が消えることがあります。
backup-open-own-site = 新しいタブで開く
backup-in-frame = ほかのサイトの中では記録が消えることがあります。
backup-this-app = このアプリ
backup-open-browser = ブラウザで開く
backup-copy-for-browser = ブラウザ用にコピー
backup-storage-gone = ブラウザの記録が消えました。このタブに控えが残っています。
backup-restore = 取り込む
backup-drop-copy = 最初から始める
backup-at-risk = 記録が消えるおそれがあります。
backup-keep-safe = 記録を守る
backup-played-before = ブラウザで遊んだことがありますか？その「記録」からバックアップのリンクをコピーしてください。
backup-install = ホーム画面に追加するのがいちばん安全
backup-whose = { $name }さんのバックアップです
backup-ask-restore = 自分のものなら、ここの記録と合わせましょう。両方で解いた今日の問題は、先に終えた結果が残ります。
backup-not-mine = あとで
backup-import-encoding = ANSIなど別の文字コードで保存されていて、名前が文字化けします。UTF-8で保存してください。何も変更していません。
backup-install-step-1 = バックアップのリンクをコピーします。
backup-install-step-2 = ブラウザのメニュー（iPhoneは共有）で「ホーム画面に追加」を選びます。
backup-install-step-3 = アプリを開きます。記録がなければ、ホームの「リンクを開く」に貼り付けます。
backup-keeping = 記録を守る
backup-ask-drop-copy = このタブに残った控えを、完全に消しますか？
backup-in-app-seat = 席は{ $app }に残ります。先にここで終えてください。
backup-other-player = このブラウザには{ $name }さんの記録があります。合わせると元に戻せません。

## The season: its parks, stages and ranks.

season-name = シーズン
season-numbered = シーズン{ $number }
season-game = 実戦
season-boss = 直接対決
season-goals = 星の条件
season-goal-no-hint = ヒントなし
season-goal-missed = 未達成
season-goal-second-try = 2回以内で
season-goal-first-try = 一度で
season-goal-one-wasted = 無駄球1つまで
season-goal-none-wasted = 無駄球なし
season-goal-win = 勝つ
season-stars = 星{ $count }個
season-star-count = 星
season-promoted = { $rank }に昇格！
season-cap-1 = 赤い帽子
season-ball-1 = 赤い球
season-cap-2 = 緑の帽子
season-ball-2 = 緑の球
season-cap-3 = 金の帽子
season-ball-3 = 金の球
season-kit = 帽子と球
season-under-own-rule = { $name }のルールで遊ぶ
season-win-the-ones-before = そのステージは、前のステージに勝つと開きます。
season-go-on = つづける
season-card-is-yours = カードを手に入れました。マップで見られます。
season-next-about = 同じ8つの球場で、レッスンなしの難しい試合とパズルに挑みます。星はそのままです。
season-won = シーズン{ $number }優勝！
season-on-to = 次は{ $park }へ！
season-save-of = セーブ { $number }/{ $count }
season-cost-too-little = 惜しいのは{ $number }球目。候補{ $before }個のうち{ $after }個が残りました。
season-cost-nothing-new = { $number }球目では何も分かりませんでした。その判定は前の行から分かっていました。
season-wasted = 無駄球です。その判定は、前の行からもう分かっていました。
season-next-stage = 次のステージ
season-start = シーズン開幕
season-another = 別の問題で再挑戦
season-wear = 本拠地にする
season-challenge = いきなり挑戦
season-friendly = { $name }と練習試合
season-locked = 未到達
season-no-such-stage = そのステージはありません。
season-rank-1 = 二軍
season-rank-2 = 一軍の新人
season-rank-3 = 中継ぎ
season-rank-4 = セットアッパー
season-rank-5 = 守護神
season-rank-6 = 先発
season-rank-7 = オールスター
season-rank-8 = 代表選手
season-rank-9 = MVP
park-name-1 = はす池球場
park-about-1 = 判定を読んで、ない数字を消します。
park-name-2 = なぎさ球場
park-about-2 = 数字が入れない位置を見つけ、正解にならない球も投げてみます。
park-name-3 = おひるねの森
park-about-3 = 数字の位置を見つけます。
park-name-4 = ふるさと球場
park-about-4 = 入る位置のない数字を消します。
park-name-5 = ゆうえんち球場
park-about-5 = 行を足し合わせ、運に頼りません。
park-name-6 = 学校のグラウンド
park-about-6 = 2つの行を比べます。
park-name-7 = とら山球場
park-about-7 = 仮定して、矛盾を探します。
park-name-8 = ナイター球場
park-about-8 = 逃げ場がないように候補を分けます。

## The lessons: a name, what it teaches, and where to use that in its own rows.

lesson-name-1 = はずれの行を消す
lesson-rule-1 = { $S }は数字も位置も合った個数、{ $B }は数字だけ合った個数です。{ $nothing }の行は全部はずれなので、数字をタップして消しましょう。
lesson-name-2 = 最後のひとつ
lesson-rule-2 = ある位置に入る数字がひとつだけ残ったら、それで決まりです。
lesson-name-3 = 判定を足す
lesson-rule-3 = { $S }と{ $B }を足すと、その行のうち答えに入っている数字の個数になります。
lesson-name-4 = 位置が合わないとき
lesson-rule-4 = { $strike }がない行の数字は、どれもその位置には入りません。
lesson-name-5 = 位置ちがいがないとき
lesson-rule-5 = { $ball }がない行の数字は、その位置に入るか、答えにないかのどちらかです。
lesson-name-6 = 行き先はひとつ
lesson-rule-6 = 答えにある数字は、必ずどこかに入ります。残りひとつになるまで、ちがう位置を消しましょう。
lesson-name-7 = 行き先がない
lesson-rule-7 = 入る位置がない数字は、答えにありません。
lesson-name-8 = 2つの行を足す
lesson-rule-8 = 2つの行で合った個数を足しましょう。それで答えが全部埋まるなら、どちらにもない数字は入りません。
lesson-name-9 = 2行を比べる
lesson-rule-9 = よく似た2行の判定がちがうなら、理由はちがっている数字にあります。
lesson-name-10 = もしも
lesson-rule-10 = 数えても進まないときは、ひとつ仮定して、矛盾する行を探しましょう。
lesson-name-11 = 当てにいかない1球
lesson-rule-11 = 候補を順に投げると、3球かかることがあります。答えではなくても、判定でどれかがわかる数を投げましょう。
lesson-pointer-1 = 7を最後に、8を別の位置に置いてみましょう。
lesson-name-12 = 候補ごとにちがう判定
lesson-rule-12 = 投げる前に、候補ひとつひとつで判定を試しましょう。
lesson-pointer-2 = 判定が全部ちがえば、確実な1球です。
lesson-name-13 = 3通りに分ける
lesson-rule-13 = ひとつの数字で、候補を{ $strike }、{ $ball }、なしの3通りに分けられます。
lesson-pointer-3 = 候補によって位置がちがう数字を選びましょう。
lesson-another-go = その数ではありません。もう一度どうぞ。
lesson-all-found = 数字が全部そろいました。入力して投げましょう！
lesson-type-it = その位置をタップして入力しましょう。
lesson-note-it = 「次へ」でメモに書きます。
lesson-cross-out = 行の中の{ $digits }をタップして消しましょう。

## The computer's players.

batter-goldfish =
    .name = キンちゃん
    .about = 覚えているのは、直前の1行だけ。
    .rule = 残るのは最後の3行だけ。古い行は消えるので、メモを取りましょう。
    .greeting = やあ！会ったことある？
    .no-match = ひとつもない！たぶん？
    .misplaced = 数字は合ってて…何だっけ？
    .placed = ぷくっ！くすぐったい。
    .one-short = おしい！で、何が？
    .dead-digit = きみも忘れんぼだね！
    .close = きみの数、わかりそう！
    .long = いつから遊んでたっけ？
    .beaten = きみの勝ち！何の？
    .wins = 勝ったの？メモしなきゃ。
    .level = 引き分け！で、どなた？
    .gave-up = もう帰るの？来たばかりだよ！
batter-plodder =
    .name = カメじい
    .about = 1から順に投げてから、やっと考えます。
    .rule = カメじいが123、456、789を先に投げました。合った数を数えましょう。
    .greeting = あわてることはないぞ。
    .no-match = ひとつも…ない…のう。
    .misplaced = 数字はよいが…場所がのう。
    .placed = 甲羅にひびいたわい。
    .one-short = おっと、ゆっくり頼むぞ。
    .dead-digit = それはもう消したじゃろ。
    .close = 一歩ずつ、もうすぐじゃ。
    .long = 長い試合はよいのう。
    .beaten = おぬし、速いのう。
    .wins = 急がば回れ、じゃ。
    .level = 並んでゴールじゃな。
    .gave-up = もう休むのかね？
batter-easy =
    .name = ウトウト
    .about = 居眠りして、最近の3行のほかは忘れます。
    .rule = ウトウトは、判定を1球おくれて教えます。
    .greeting = ふわぁ、始まったの？
    .no-match = 何もないね。おやすみ。
    .misplaced = ん、場所がちがう…ぐう。
    .placed = わっ！寝てないよ！
    .one-short = うわ、目が覚めた。
    .dead-digit = きみも寝てた？
    .close = 夢にきみの数が出たよ。
    .long = もう寝る時間なのに…
    .beaten = きみの勝ち。おやすみ。
    .wins = 寝ながら勝っちゃった。
    .level = 引き分け。一緒に寝よう。
    .gave-up = それがいい。寝よう。
batter-steady =
    .name = シバ丸
    .about = 答えになりえない数は、決して投げません。
    .rule = シバ丸には、すべての行に合う球しか投げられません。
    .greeting = 正々堂々！ワン！
    .no-match = においもしませんね。
    .misplaced = においは合うけど、場所がちがう。
    .placed = いい球です。ワン！
    .one-short = しっぽをつかまれた！
    .dead-digit = その数字はもうないですよ。
    .close = あなたの数のにおいがします。
    .long = まだまだ疲れません。
    .beaten = お見事。お手！
    .wins = 取ってきました！
    .level = 仲よく引き分けですね。
    .gave-up = また遊びましょう！
batter-gambler =
    .name = ラッキー
    .about = 手の内がばれても、いつも一発ねらい。
    .rule = ラッキーは、2球目の判定を最後まで隠します。
    .greeting = 今日はツイてる気がする！
    .no-match = はずれ〜！
    .misplaced = おしい、場所ちがい！
    .placed = あっ、ラッキーナンバーが！
    .one-short = 耳がふるえちゃう！
    .dead-digit = ない数字に賭けたの？
    .close = あと1回ふれば当たる！
    .long = とことん行っちゃう？
    .beaten = 運だけじゃないんだね…
    .wins = 大当たり！
    .level = コインが立っちゃった！
    .gave-up = もう降りるの？
batter-professor =
    .name = ホー博士
    .about = 相手を見ずに、教科書どおりに投げます。
    .rule = ホー博士は、3球投げるまで判定を教えません。
    .greeting = 授業を始めます。
    .no-match = はずれも立派なデータです。
    .misplaced = 数字は正解、場所は不正解。
    .placed = ホー！それは満点です。
    .one-short = あと少しで百点ですね。
    .dead-digit = ノートを見直しなさい。
    .close = 計算では、残りわずかです。
    .long = 授業が長引いていますね。
    .beaten = 合格です。ホー！
    .wins = 教科書どおりですな。
    .level = 同点です。
    .gave-up = 今日の授業はここまで。
batter-ace =
    .name = エース
    .about = こちらの行まで読んで、勝つ手を選びます。
    .rule = セーブを3回続けて決めましょう。
    .greeting = 最高の球を見せてみろ。
    .no-match = それで終わりか？
    .misplaced = かするだけでは勝てん。
    .placed = そうだ、それが投球だ。
    .one-short = ガルル。まだだ。
    .dead-digit = 今の失投、見ていたぞ。
    .close = もう見えている。
    .long = ここまで粘るとはな。
    .beaten = 今日からおまえがエースだ。
    .wins = 頂点は渡さん。
    .level = 決着は次だ。
    .gave-up = 準備ができたら登ってこい。
batter-dodger =
    .name = カット丸
    .about = 何でもファウルにする打者。うそはつきませんが、いちばん厄介な判定を選びます。
    .rule = カット丸は数を変えますが、うそはつけません。候補を均等に分けましょう。
    .greeting = ぼくの数？まだ決めてない！
    .no-match = つかまらないよ〜！
    .misplaced = こっちだよ！いや、あっち！
    .placed = ファウル！もう1球。
    .one-short = おしい！もう動いたけどね。
    .dead-digit = その数字はとっくに捨てたよ。
    .close = だんだん狭くなってきた…
    .long = 朝までだって付き合うよ。
    .beaten = 逃げ場がない。お見事！
    .wins = 今日も逃げきった！
    .level = つかまったけど、苦労したでしょ？
    .gave-up = ドロンと消えちゃうよ！
computer-opponent-has = 相手の候補：{ $count }通り
computer-opponent-is-close = 相手の候補はあと{ $count }通り！
computer-quote = 「{ $words }」
computer-draws-after = お互い{ $count }回投げて当たらなければ引き分けです。
computer-is-next = この試合が終わったら、次の相手は{ $name }です。

## The Dodger.

dodger-is-perfect = だれも{ $count }球より早くは当てられません。
dodger-estimates = このルールでは、厄介な判定を見当で選びます。
dodger-hiding-places = 隠れられる数は、あと{ $count }通り。
dodger-one-that-fits = 全行に合う数
dodger-perfect-game = 完全試合

## Puzzles, lessons, the rush and sheets.

puzzle-puzzles = パズル
puzzle-name = パズル
puzzle-about = ただひとつの答えや、勝ちを確実にする一球を見つけます。レベルは成績に合わせて変わります。
puzzle-number = レベル{ $grade } 第{ $number }問
puzzle-invitation = この手がかりに合う数はひとつだけ。わかるかな？
puzzle-one-fits = 答えはひとつに決まります。
puzzle-is-solved = 正解！
puzzle-missed = ざんねん
puzzle-would-score = 答えが{ $pitch }なら{ $score }
puzzle-solution = 解き方
puzzle-next-puzzle = 次の問題
puzzle-grade = レベル{ $grade }
puzzle-pick-a-grade = レベルを選ぶ
puzzle-solved = 正解数
puzzle-from-your-game = あなたの試合から
puzzle-rush = 3分チャレンジ
puzzle-rush-about = できるだけ多く解きましょう。だんだん難しくなり、まちがえると10秒減ります。
puzzle-rush-score = { $count }問正解
puzzle-rush-missed = 今の答えは{ $secret }。10秒減りました。
puzzle-time-left = 残り時間
puzzle-best = ベスト
puzzle-best-is = ベスト{ $count }問
puzzle-new-best = 新記録
puzzle-printout = プリント
puzzle-printout-task = どの問題も、すべての行に合う{ $length }けたの数はひとつだけです。
puzzle-printout-key = { $S }は数字も位置も合った個数、{ $B }は数字だけ合った個数です。{ $nothing }は、合う数字がないという意味です。
puzzle-next-printout = 次の12問
puzzle-print = 印刷
puzzle-answers = レベル{ $grade }の答え
puzzle-bad-grade = レベル「{ $text }」はありません。パズルはレベル1〜5です。
puzzle-bad-number = 「{ $text }」番の問題はありません。番号は1から、19けたまでです。
puzzle-bad-lesson = レッスン「{ $text }」はありません。レッスンは1〜13です。
puzzle-lesson = レッスン
puzzle-practice = 練習
puzzle-rush-misses = 解けなかった答え：{ $secrets }

## Saves.

save-name = セーブ
save-invitation = 確実な1球だけが通じます。セーブできるかな？
save-one-of-these = 答えはこの中のどれか
save-task = { $count }球以内に必ず当てましょう。
save-go-on = 確実な1球！もう1球どうぞ。
save-finish-it = 確実な1球！残りはひとつです。
save-saved = セーブ成功！
save-blown = 逃げられた
save-tells-apart = 確実な1球：候補ごとに判定がすべてちがいます。
save-leaves-savable = 確実な1球：どの組もあと2球で決まります。
save-was-the-one = ひとつだけ残っていた数です。
save-was-not-it = 最後の1球は、答えでなければなりません。
save-cannot-tell = その球では{ $numbers }を見分けられません。
save-cannot-finish = その球では{ $numbers }が残り、1球で見分ける方法がありません。
save-hint-idea = 候補のどこがちがうかを見ましょう。答えでない数なら、候補ごとにちがう判定が出るかもしれません。
save-hint-digits = 確実な1球は{ $digits }を使います。順番を考えましょう。
save-hint-last = すべての行に合う数は、もうひとつだけです。

## Hints.

coach-hint-marks = 先に進むと、この試合はヒントありとして記録されます。
coach-thinking = 考え中…
coach-look-at = { $rows }に注目。わかることがあります。
coach-look-at-notes = メモに注目。わかることがあります。
coach-can-list = コーチが残りの数と最善の投球を教えます。
coach-remaining = 候補はあと{ $count }通り
coach-and-more = ほか{ $count }通り
coach-best-guess = 最善手：{ $pitch }
coach-good-guess = おすすめ：{ $pitch }
coach-proven = これより良い手はないと証明済みです。
coach-proven-chance = { $count }通り中{ $wins }通りを回数内に当てられます。証明済みの最善手です。
coach-estimate-only = 推定です。多すぎて証明はできません。
coach-proving = 今は推定です。証明中…
coach-cannot-win = 答えではありませんが、そのぶん多くの手がかりが得られます。
coach-can-win-now = そのまま当たる確率は{ $count }分の1です。
coach-percent = { $percent }%
coach-about-percent = 約{ $percent }%
coach-with-draws = { $win }（引き分け{ $draw }%）
coach-chance-to-win = 相手が最善を尽くしたときの勝率は{ $chance }。
coach-chance-with = { $pitch }なら{ $chance }。
coach-gives-nothing-away = 答えではありませんが、相手に渡す手がかりが最も少ない手です。
coach-coachs = コーチの手
coach-yours = あなたの手
coach-good-next = 次のおすすめ
coach-leaves-at-most = { $whose }：残りは最大{ $count }通り
coach-leaves-about = { $whose }：残りは最大で約{ $count }通り
coach-hint-tell = 教えて
coach-hint-candidates = 候補は？
coach-hint-best = 最善手は？
coach-hint-use = 入力する
coach-draft-contradicts = この数は答えになりません。{ $rows }を見てください。
coach-note-contradicts = メモが{ $rows }と合いません。{ $fact }
coach-look-at-wrong-note = メモにまちがいがあります。
coach-hint-on = 次へ
coach-hint-skip = すぐ最善手を見る
coach-wrong-note = メモがまちがっていました。{ $fact }

## The coach's reasons. Each `why` is given its rows, its finding, the digits, a count, and the word for a strike or

reason-fact-absent = { $digit }は答えにありません。
reason-fact-present = { $digit }は必ず答えにあります。
reason-fact-at = { $digit }は{ $slot }番目です。
reason-fact-not-at = { $digit }は{ $slot }番目ではありません。
reason-clause-out =
    { $clause ->
        [last] { $digits }は答えにありません
       *[other] { $digits }は答えになく
    }
reason-clause-in =
    { $clause ->
        [last] { $digits }は答えにあります
       *[other] { $digits }は答えにあり
    }
reason-clause-at =
    { $clause ->
        [last] { $digits }は{ $slot }番目です
       *[other] { $digits }は{ $slot }番目で
    }
reason-clause-not-at =
    { $clause ->
        [last] { $digits }は{ $slot }番目ではありません
       *[other] { $digits }は{ $slot }番目ではなく
    }
reason-clause-not-there =
    { $clause ->
        [last] { $digits }はその位置には入りません
       *[other] { $digits }はその位置には入らず
    }
reason-clause-only-there =
    { $clause ->
        [last] { $digits }は入るとすればその位置です
       *[other] { $digits }は入るとすればその位置で
    }
reason-why-length-met = { $digits }で{ $count }つそろいました。だから{ $finding }。
reason-why-length-needs = 消えていない数字は{ $count }つだけなので、{ $finding }。
reason-why-only-digit = ほかに入る数字がないので、{ $finding }。
reason-why-only-slot = { $digits }は答えにあり、入る位置はひとつだけです。だから{ $finding }。
reason-why-no-slot = { $digits }の入る位置がないので、{ $finding }。
reason-why-no-match = { $rows }には合う数字がないので、{ $finding }。
reason-why-matches-met = { $rows }で合っている{ $count }つは{ $digits }です。だから{ $finding }。
reason-why-matches-need = { $rows }は{ $count }つ合っていて、消えていない数字も{ $count }つだけです。だから{ $finding }。
reason-why-no-strike = { $rows }には{ $term }がないので、{ $finding }。
reason-why-strikes-met = { $rows }の{ $count }{ $term }は{ $digits }です。だから{ $finding }。
reason-why-strikes-need = { $rows }の{ $count }{ $term }は{ $digits }しかありえません。だから{ $finding }。
reason-why-no-ball = { $rows }には{ $term }がないので、どの数字もその位置に入るか、答えにないかです。だから{ $finding }。
reason-why-balls-met = { $rows }の{ $count }{ $term }は{ $digits }で、残りはその位置に入るか、答えにないかです。だから{ $finding }。
reason-why-balls-need = { $rows }の{ $count }{ $term }は{ $digits }しかありえません。だから{ $finding }。
reason-why-all-between = { $rows }に答えの数字が全部あるので、{ $finding }。
reason-why-elsewhere = 答えのうち、{ $rows }にない数字はちょうど{ $count }個です。だから{ $finding }。
reason-why-overlap-none = { $rows }の判定が両立するのは、{ $digits }が入らないときだけです。だから{ $finding }。
reason-why-overlap-all = { $rows }の判定が両立するには、{ $digits }が必要です。だから{ $finding }。
reason-why-overlap = { $rows }の判定が両立するのは、{ $digits }のうちちょうど{ $count }つが入るときだけです。だから{ $finding }。
reason-why-search = そうでないと{ $rows }に矛盾するので、{ $finding }。
reason-why-rules = ルールから、{ $finding }。
reason-suppose-out = { $digit }がないなら
reason-suppose-in = { $digit }があるなら
reason-suppose-at = { $digit }が{ $slot }番目なら
reason-suppose-not-at = { $digit }が{ $slot }番目でないなら
reason-suppose-link = すると{ $rows }から、{ $finding }。
reason-suppose-end = でもそれでは{ $failure }。だから{ $finding }。
reason-suppose-follows = すると{ $finding }。
reason-suppose-start = もし{ $supposed }？
reason-suppose-breaks = { $rows }の判定と合わなくなります
reason-suppose-no-number = 作れる数がなくなります
reason-why-tally-alone = 残りの位置を数えると、{ $finding }。
reason-why-tally-one = { $rows }で合う数字はちょうど{ $count }個で、どの位置も埋める必要があります。だから{ $finding }。
reason-why-tally-two = { $rows }で合う数字はそれぞれ{ $first }個と{ $second }個で、両方を満たす必要があります。だから{ $finding }。
reason-why-wrong-note = メモがまちがっています。{ $rows }から、{ $finding }。
reason-why-whole-row = { $rows }は{ $in-place }{ $misplaced }なので、{ $finding }。
reason-last-clause = { $clauses }、{ $last }
reason-between-clauses = 、

## The review of a game.

review-retry = 練習
review-no-such-game = この試合はもう残っていません。
review-nothing-to-review = ふりかえる投球がありません。
review-cannot-review = 判定が矛盾しているため、分析できません。
review-coachs-game = 同じ答えをコーチが解くと
review-previous-row = 前の行
review-next-row = 次の行
review-label-best = 最善
review-label-good = 良い
review-label-wasted = むだ球
review-ignored-clue = { $rows }の見落としです。答えが{ $pitch }なら「{ $would }」のはずが、実際は「{ $did }」でした。
review-was-better = { $pitch }のほうが良い手でした。
review-was-wasted = 候補をひとつも減らせない数でした。
review-was-steady = 大きなロスはありません。ナイスピッチング！
review-could-be-certain = 平均では最善ですが、別の球なら2球で確実に決められました。
review-none-better = コーチでもこれ以上の球はありません。
review-cut-down = { $pitch }で、候補が{ $before }個から{ $after }個に減りました。
review-pitch-number = { $number }球目
review-one-thing = ひとつ覚えるなら
review-well-done = よかったところ
review-only-one-left = それまでの行で、残りはもう{ $secret }だけでした。
review-was-a-probe = 探りの一球です。正解にはなりませんが、分かったことがあります。{ $pitch }ならもっと分かりました。
review-label-probe = 探り
review-as-puzzle = パズルとして解く
review-narrowed = 候補 { $before } → { $after }通り
review-was-close = 悪くない手です。{ $pitch }ならもう少し良い手でした。
review-certain = ここで答えがひとつに決まりました。
review-retry-from = ここからやり直す
review-label-weak = 収穫が少ない
review-was-weak = 候補をうまく分けられませんでした。
review-better = より良い手
review-tried = 試した数
review-smaller-groups = { $pitch }ならどんな判定でも、あなたの手の最悪の場合より候補が少なくなります。
review-more-groups = { $pitch }は候補を{ $groups }組に分けますが、あなたの手は{ $yours }組だけです。
review-can-also-win = { $pitch }は同じくらい分けられて、そのまま当たる可能性もありました。
review-easier-groups = { $pitch }が残す組のほうが、早く片づきます。
review-cannot-be-it = 答えにはなりえませんが、それで構いません。まぐれを待つより、判定でわかることのほうが大きいからです。
review-cannot-win = 候補外
review-ranking = あと何球かかるか（平均）
review-ranking-estimated = あと何球かかるか（推定）
review-try-another = 別の数を試す
review-compare = 比べる
review-as-save = セーブに挑戦する
review-habit = くせ：{ $mistake }（{ $times }回）
review-habit-one-digit = 数字をひとつだけ変える投球が{ $times }回ありました。新しい数字はまとめて試しましょう。

## The referee, the paper game and the solver.

referee-name = バッターになる
referee-about = 数をひとつ思い浮かべて、コンピューターの予想を判定してください。行をタップすると直せます。
referee-about-paper = 予想と判定を順に入力するか、問題やトークを貼り付けてください。
referee-ask-start-over = 入力した行を消して、やり直しますか？
referee-score-this = この予想を判定してください
referee-type-guess = 予想を入力してください
referee-type-real = 本当の答えを入力してください
referee-pick-score = 先に{ $strike }と{ $ball }を選んでください。
referee-strikes = { $strikes }
referee-balls = { $balls }
referee-impossible-score = ありえない判定です。
referee-contradiction = 判定が矛盾しています。{ $rows }を確かめてください。
referee-tell-real = 本当の答えで確かめる
referee-should-be = 正しくは{ $score }
referee-wrong-rows = 答えが{ $secret }なら、{ $rows }の判定がちがいます。タップして直しましょう。
referee-correct-row = { $number }行目を直す
referee-retype = 数を修正
referee-delete-row = 行を削除
referee-undelete = 消した行を戻す
referee-real-number = 答え合わせ
referee-none-fits = 合う数がありません
referee-solver = 解析ツール
referee-solver-example = 682の鍵の問題を解く
referee-bad-row = リンクの行「{ $text }」は、このルールではありえません。
referee-paste = 貼り付け
referee-paste-field = 問題、トーク、紙で遊んだ記録
referee-read = 読み取る
referee-words-key = 貼り付ける文では、数字も位置も合うものをヒット・イート・ストライク・ブル、数字だけ合うものをブロー・バイト・ボール・カウと書いても読み取れます。
referee-check-rows = 貼り付けた内容と同じか確かめてください。
referee-try-rules = このルールなら答えがあります：{ $rules }
referee-type-on = 行を追加
referee-answer-the-lines = 印のついた行に答えると、続きを解きます。
referee-not-a-clue = ヒントではない
referee-other-length = { $pitch }だけ桁数が違います。
referee-which-score = { $pitch }の判定は？
referee-skipped = スキップ
referee-too-long = 長すぎます。{ $rows }行、{ $characters }文字まで読めます。
referee-no-rows = 予想と判定が見つかりません。「123 { $sample }」のように書いてください。
referee-real-fits = { $secret }はすべての行に合います。

## The three ways to play with people.

friends-name = 友だちと
friends-for-two = ふたりで
friends-for-many = みんなで
friends-join = コードで参加
friends-send = 友だちの好きなときに
friends-send-about = 友だちがあなたの数を当てて、出題し返せます。
friends-replies = 挑戦状への返事
friends-now = 離れた場所で、いますぐ
friends-now-about = ルームを開いて、それぞれのスマホで遊びます。
friends-here = 同じ場所にいる
friends-here-about = それぞれのスマホで同じ数を当てるか、1台を渡しあいます。
table-name = 同じテーブル
table-about = コードひとつで全員が同じ数を当てます。サーバーは不要です。
table-how = 友だちはQRコードを読むか、「友だちと」でコードを入力します。答えはだれも知りません。
table-code = テーブルのコード
table-next = 次の数
table-show-digits = 数字を見る
table-mistyped = そのコードのテーブルはありません。文字をもう一度確かめてください。

## Games of two players, wherever they sit.

versus-race = 早当て
versus-duel = 当てあい
versus-about-race = 同じ数を、先に当てた人の勝ちです。
versus-about-duel = お互いに数を決めて、交互に当てあいます。先攻が当てたら、後攻にも最後の1球があります。
versus-start-over = 最初から
versus-ask-start-over-duel = ふたりとも数を決め直しますか？
versus-player = プレイヤー{ $number }
versus-friend = 友だち
versus-opponent = 相手
versus-your-name = あなたの名前
versus-reset-series = 成績をリセット

## Challenges.

challenge-name = 挑戦状
challenge-compose = 問題を送る
challenge-about-compose = 友だちに当ててもらう数を決めましょう。相手も出題すれば対決になります。
challenge-challenged-by = { $name }からの挑戦状です。
challenge-not-found = 不正解
challenge-ready = 挑戦状ができました
challenge-invitation-of = { $name }の数、当てられる？
challenge-send-it = 挑戦状を送る
challenge-new-secret = 別の数にする
challenge-ask-new-secret = 別の数にしますか？送ったリンクはそのまま使えます。
challenge-spoiler = 友だちの結果です。開くと答えが見えます。
challenge-play-first = 先に解く
challenge-show-result = 結果を見る
challenge-send-back = 結果を送る
challenge-your-challenge = あなたが送った挑戦状です
challenge-sender = 出題者
challenge-send-one-back = こちらも出題する

## A duel by link.

link-duel-name = リンク対決
link-duel-about = あなたが出題し、友だちが解いて出題し返します。球数の少ないほうが勝ちです。
link-duel-invitation = { $name }から対決の申し込み。数を当てて、出題し返そう！
link-duel-reply = { $result }。次はこっちの数を当ててみて！
link-duel-set-one-back = 次は{ $name }に出す数を決めましょう。
link-duel-send-link = リンクを送る
link-duel-send-and-wait = リンクを送ると、{ $name }の番です。
link-duel-waiting-for = リンクが届いたら{ $name }の番
link-duel-series-against = ここまで あなた { $wins } : { $losses } { $name }
link-duel-send-result = 結果を送る
link-duel-replay = リプレイ
link-duel-discard = 消す
link-duel-ask-discard-duel = この対決を一覧から消しますか？返信のリンクが来れば、また開けます。
link-duel-duel-is-gone = この端末にはない対決です。最後に届いたリンクを開いてください。
link-duel-link-is-for = { $name }あてのリンクです。次はその人の番です。
link-duel-are-you = { $name }さんですか？
link-duel-other-browser = この対決は別のブラウザで始めたものです。リンクをコピーしてそちらで開くか、この対決だけここで続けられます。
link-duel-play-here = この対決だけここで続ける
link-duel-start-own-duel = 自分も問題を送る

## Links that do not open.

link-other-version = ゲームのバージョンがちがいます。ふたりとも再読み込みして更新してください。
link-broken-title = このリンクは開けません
link-damaged = リンクが途切れているか、変わっています。送り直してもらい、最後までコピーしてください。
link-too-long = このゲームのリンクにしては長すぎます。

## The ways to send a link.

sharing-qr-code = リンクのQRコード
sharing-pitcher = 背番号{ $number }
sharing-ways-to-share = 画像・QR
sharing-send-picture = 画像を送る
sharing-show-qr = QRコード
sharing-no-qr = リンクが長いためQRコードにできません。コピーして送ってください。
sharing-send-to = 送り先
sharing-copy = コピー
sharing-take-a-screenshot = スクリーンショットを撮って送ってください。
sharing-no-circle = サークルなし
sharing-opener-joins = リンクを開いた人は、このサークルに入ります。
sharing-key = { $in-place } 位置も一致・{ $misplaced } 数字だけ一致

## Circles.

circles-name = サークル
circles-about = 今日の問題をシェアすると、サークルができます。リンクを開いた人はみんなメンバーになり、リンクには送った人が見た結果が入ります。
circles-on-trust = サーバーも審判もありません。結果は自己申告です。
circles-circle-is = サークル：{ $name }
circles-my-circle = マイサークル
circles-new-circle = 新しいサークル
circles-circle-name = サークル名
circles-rename = 名前を保存
circles-ask-leave-circle = サークルを抜けますか？順位表は残り、あなたの結果は送られなくなります。
circles-you-left-circle = このサークルは抜けています。
circles-rejoin-circle = 入り直す
circles-delete-circle = 削除
circles-ask-delete-circle = この端末からサークルの順位表を消しますか？自分の記録は残ります。
circles-send-table = 順位表を送る
circles-rank-of = { $count }人中{ $rank }位
circles-have-played = { $count }人が挑戦しました
circles-today-is = 今日：{ $result }
circles-nobody-today = 今日の結果はまだありません。
circles-late = 後日
circles-this-week = 今週
circles-last-week = 先週
circles-full = このサークルは{ $count }人で満員です。あなたのリンクに順位表は入りません。
circles-best-of-day = その日の1位
circles-week-rule = その日のうちにヒントなしで最少球数だった人に丸がつきます。丸がいちばん多い人が週の優勝です。
circles-same-friends = { $circle }と同じ仲間ですか？ひとつにまとめる
circles-unite = まとめる
circles-unite-with = { $circle }とまとめる
circles-ask-unite = このサークルと{ $circle }をまとめますか？シェアすると、お互いの結果が見えます。

## Opening a link or a code by hand.

open-name = リンクを開く
open-about = リンクやバックアップを貼り付けてください。トークの文が混ざっていても大丈夫です。テーブルやルームのコードも使えます。
open-field = リンクまたはコード
open-open = 開く
open-nothing-found = このゲームのリンク、コード、バックアップが見つかりません。

## Getting into a room, for a game of two or a party.

room-send-invite = 招待リンクを送る
room-invited-by = { $name }からの招待：{ $game }
room-a-friend = 友だち
room-needs-a-server = 友だちとつなぐには、無料の公開サーバーが必要です。
room-what-it-sees = サーバーには何が見える？
room-public-broker = 無料の公開サーバー（{ $server }）は第三者の運営で、止まっていることもあります。IPアドレスは伝わりますが、名前や数は見えません。
room-use-public = 無料の公開サーバーを使う
room-no-broker-list = サーバーの一覧を読み込めませんでした。通信状況を確かめるか、あとでお試しください。
room-broker-refuses = サーバー（{ $server }）に接続を断られました。あとでもう一度試します。
room-broker-insecure = 保護されたページからは{ $server }に接続できません。アドレスは wss:// で始まる必要があります。
room-without-a-server = サーバーなしでも遊べます。
room-play-by-link = 問題を送る
room-on-one-device = この端末で遊ぶ
room-advanced = 詳細設定
room-host-is-away = ホストの画面が消えています。このまま待てば、戻りしだい入れます。
room-unreadable = このブラウザに保存したルームの情報が壊れていて、続けられません。
room-join = 参加する
room-unlisted-broker = このルームは、サイトに登録のないサーバー（{ $server }）を使います。IPアドレスは伝わりますが、名前や数は見えません。
room-connecting = 接続中…
room-unreachable = サーバー{ $server }につながりません。再試行中…
room-away = 離席中
room-you-left = ルームから退出しました。
room-other-tab = このゲームは別のタブで開かれました。
room-play-here = ここで続ける
room-try-again = もう一度
room-no-broker = このサイトにはオンライン対戦用のサーバーがありません。
room-broker-address = サーバーのアドレス
room-use-broker = このサーバーを使う
room-use-site-broker = サイトの設定に戻す
room-bad-broker = アドレスは wss:// か ws:// で始め、ホスト名を続けてください。
room-leave = 退出
room-new-link = 今のサーバーは{ $server }です。変えると新しいルームになるので、リンクを送り直してください。
room-newer-peer = 友だちのゲームのほうが新しいバージョンです。再読み込みすると遊べます。
room-join-again = もう一度参加

## A game of two, online.

online-name = 友だちとオンライン
online-invite-title = 友だちを招待
online-invite-text = 数当てで勝負しよう！
online-take-turns = 交互に投げる
online-game = ゲームの種類
online-hide-digits = 相手の数字を隠す
online-invited = 対戦に招待されました
online-room-unknown = ルームにだれもいません。期限切れかもしれないので、開き直すか新しいリンクを送ってもらいましょう。
online-room-full-about = 席を空けるかどうか、ホストに確認しています。少しあとでもう一度どうぞ。パーティーなら40人まで遊べます。
online-knocked = { $name }もリンクを開きました。空けないかぎり、席は今の友だちのものです。
online-waiting-for-guest = 友だちの参加を待っています…
online-is-away = { $name }は離席中。戻ったら再開します。
online-room-full = ルームは満員です。
online-room-closed = ルームは閉じられました。
online-dismissed = ホストがあなたの席を空けました。
online-guest-left = 友だちが退出しました。
online-new-room = 新しいルームを作る
online-close-room = 閉じる
online-ask-leave = ルームから退出しますか？
online-ask-close-room = ルームを閉じますか？
online-leaving-loses = この試合は負けになります。
online-free-seat = 席を空ける
online-ask-free-seat = 席を空けますか？今の試合と対戦成績は消えます。
online-rematch-asked = { $name }の返事を待っています…
online-rematch-offered = { $name }が再戦を希望しています！
online-audit-pending = 相手の判定は、まだ検証前です。
online-audit-fair = 判定はすべて正確でした。
online-audit-false = うその判定があります。印の行を見てください。
online-audit-tampered = 相手が途中で答えか記録を変えました。

## Parties.

party-name = パーティー
party-host-a-party = パーティーを開く
party-about = 全員が同時に解きます。球数の少ない順、同じなら早い順です。
party-points-about = 正解で1点、上回った相手1人につきさらに1点。同点なら同じ順位です。
party-terms = { $game }・{ $innings }イニング・{ $clock }
party-invite-text = 数当てパーティーに来てね！コードは{ $code }
party-code-length = コードは英数字6文字、8文字、9文字のどれかです。
party-code-character = コードは英数字だけで、0、1、I、L、O、Uは使いません。もう一度確かめてください。
party-code-keyboard = コードは英数字です。キーボードを英字に切り替えてください。
party-code-needs-link = このサイトには、コードを探すサーバーがありません。リンクを送ってもらってください。
party-another-code = コードを直す
party-unknown = このコードのルームはありません。コードを確かめるか、ホストに再読み込みしてもらいましょう。
party-full = { $count }人で満員です。ここで待てば、空きが出たときに入れます。
party-closed = ホストがパーティーを終了しました。
party-closed-host-one = 終了しました。自分で開く
party-offline = 接続が切れました。そのまま続けてください。順位はあとで反映されます。
party-removed = ホストの操作で退出しました。まちがいなら、ここで待てば戻してもらえます。
party-players-here = 参加者{ $count }人
party-innings = イニング
party-inning = 第{ $number }回
party-inning-of = { $number }/{ $innings }イニング
party-time-limit = 制限時間
party-minutes = { $count }分
party-this-screen = この画面
party-host-plays = 自分も参加
party-projector = 大画面用
party-get-ready = よーい…
party-start-inning = 第{ $number }回を始める
party-end-inning = イニングを終える
party-ask-end-inning = まだ解いている人がいます。このイニングを終えますか？
party-time-is-up = 時間切れ
party-you-play-next = 次のイニングから参加します。
party-host-starts = ホストの開始を待っています…
party-host-must-return = ホストは離席中です。ここまでの得点はそのままです。
party-standings = 順位
party-points = { $count }点
party-has-left = 退出
party-next-inning = 次の回から
party-your-board = あなたの最終回
party-everyones-boards = { $number }回：みんなの記録
party-again = 同じメンバーでもう一回
party-ask-for-another = もう一回！
party-react-applause = 拍手
party-react-fire = 絶好調
party-react-shock = まさか
party-remove = 退出させる
party-remove-name = { $name }を退出させる
party-ask-remove = { $name }を退出させますか？
party-close-party = 終了する
party-ask-close-party = パーティーを終了して、解散しますか？
party-ask-leave-party = パーティーを抜けますか？途中のイニングは棄権になります。
party-shared-win = { $names }が同点優勝！
party-waiting-for = { $names }を待っています…
party-and-others = { $names }ほか{ $count }人
party-counting = 集計中…
party-host-must-confirm = ホストは離席中です。戻ると得点が出ます。
party-too-late = 締切後
party-watching = 観戦
party-host-ended-it = ホストがイニングを終えました
party-you-play-next-game = 最終回です。次の試合から参加します。
party-readmit = { $name }を戻す
party-open-new = 新しいパーティーを開く
party-follow = { $name }の新しいパーティーへ
party-host-is-gone = ホストがいなくなりました。ここまでの得点は有効です。

## A class: its choices, the projector and the sheet.

class-what-to-play = 問題
class-same-secret = 同じ数
class-own-secrets = 別々の数
class-grade = レベル
class-names = 名前
class-typed-names = 自分で入力
class-drawn-names = おまかせ
class-no-clock = 時間無制限
class-done = できた
class-still-thinking = { $count }人が考え中…
class-waiting-for-absent = 残っているのは離席中の人だけです。
class-had-it-right = { $count }人中{ $right }人が正解
class-top-five = トップ5
class-walk-start = 数字を入れ替えただけで、全員同じ問題でした。どの行から考えますか？
class-walk-numbers = 当てはまる数は{ $numbers }。どの1球で見分けますか？
class-next-step = 次の手順
class-show-answer = 答えを見る
class-sheet = 成績表
class-no-sheet = 自分が開いたパーティーでイニングが終わると、成績表ができます。
class-sheet-stays = 最新の20枚はこの端末と書き出したファイルにだけ残ります。リンクには入りません。
class-other-sheets = これまでの成績表
class-save-csv = CSVで保存
class-pupil = 名前
class-points = 得点
class-not-yet = 未正解
class-absent = 欠席
class-needs-whole-game = 最初から最後まで
class-needs-one-row = 1行ずつ読む
class-needs-two-rows = 2行を合わせて読む
class-needs-supposing = 仮定する
class-needs-sure-pitch = 確実な1球
