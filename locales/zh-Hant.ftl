## The language itself, and what the page says before the game runs.

language-name = 繁體中文
page =
    .reload = 重新載入
    .judging = 裁判馬上就到…
    .delayed = 部分內容還沒下載完成，正在重試…
    .missing = 這個瀏覽器不支援 WebAssembly，無法執行遊戲。
    .unserved = 直接開啟檔案無法執行，請把這個資料夾放到網頁伺服器上。
    .failed = 遊戲下載失敗，請檢查網路後重新載入。
    .crashed = 發生問題，遊戲停止了。重新載入就能接著玩。
    .noscript = 這個遊戲需要 JavaScript 和 WebAssembly。

## Words that any screen may need.

app-title = 1A2B 猜數字
app-menu = 首頁
app-help = 玩法說明
app-close = 關閉
app-back-to-game = 回到遊戲
app-cancel = 取消
app-on = 開
app-off = 關
app-saving-fails = 儲存空間被封鎖或已滿，紀錄不會保存。
app-later-data = 這裡有較新版本的資料，已原封不動保留。現在玩的內容不會保存。
app-release-ready = 有新版本了。
app-update = 更新
app-copied = 已複製，貼給朋友吧
app-copy-by-hand = 請複製後傳送
app-arrival-by-link = 朋友出了一題給你
app-arrival-by-invite = 有人邀你一起玩
app-loading = 準備中…
app-offline-ready = 沒有網路也能玩。
app-offline-not-ready = 還不能離線玩，連上網路時會自動下載。
app-in-progress = 進行中
app-keep-playing = 繼續玩
app-no-randomness = 這個瀏覽器不提供亂數，無法出題。
app-share = 分享
app-summons = 線上對戰輪到你了。
app-play-ball = 開始
app-unknown-route = 找不到這個頁面。
app-unknown-rules = 規則不正確。位數要在3到6之間，次數要在1到30之間。
app-language = 語言
app-reload = 重新載入
app-download-failed = 部分內容還沒下載完成，正在重試…
app-awaited-language = 正在下載語言…
app-awaited-coach = 教練馬上就到…
app-awaited-sharing = 正在準備分享…
app-awaited-page = 正在載入畫面…

## The names of the rules, and what they allow.

rules-rookie = 新秀
rules-pro = 職業
rules-classic = 經典
rules-showdown = 一決勝負
rules-custom = 自訂
rules-all-differ = 數字是{ $digits }，不會重複。
rules-may-repeat = 數字是{ $digits }，可能重複。答案的每個數字只算一次，位置對的先算。
rules-never-zero-first = 不會以0開頭。
rules-change-rules = 更改規則
rules-showdown-luck = 只猜3次多半靠運氣，再厲害也大約十場才中一場。
rules-play-with-tries = 改成{ $count }次
rules-solo = 單人
rules-hard-mode = 困難模式
rules-hard-about = 每一球都必須符合之前所有的線索。
rules-digit-count = { $length }位數
rules-hard-is-off = 這場遊戲不適用困難模式。
rules-pegs = 彩色密碼

## Scores, and what they mean.

score-rookie = 好球{ $in-place } 壞球{ $misplaced }
score-pro = { $in-place }好球 { $misplaced }壞球 { $missed }出局
score-bulls = { $in-place }公牛 { $misplaced }母牛
score-base-hit = 安打！一個都沒中
score-base-hit-short = 安打！
score-out = 出局
score-nothing = 沒中
score-row-spoken = 第{ $number }列，{ $digits }，{ $score }
score-hidden-digits = 已隱藏
score-explain-strike = { $strike }：數字和位置都對
score-explain-ball = { $ball }：數字對，位置不對
score-explain-nothing = { $nothing }：一個都沒中
score-explain-outs = 出局：沒中的數字個數
score-explain-letters = { $first }：數字和位置都對。{ $second }：只有數字對。
score-strike-and-letter = { $strike } ({ $S })
score-ball-and-letter = { $ball } ({ $B })
score-call-all-balls = 全是{ $ball }！換換位置就好
score-call-one-short = 只差一個{ $strike }！
score-call-nothing = 全都沒中！點一下劃掉它們
score-call-base-hit = 安打！點一下劃掉它們
score-call-last-try = 九局下半，最後一球！
score-call-last-chance = 追平的最後機會！
score-means-nothing = { $digits }都不在答案裡。
score-means-strikes = { $digits }當中有{ $count }個數字對，位置也對。
score-means-balls = { $digits }當中有{ $count }個在答案裡，但位置不對。
score-means-both = { $digits }有{ $in-place }個數字和位置都對，{ $misplaced }個只有數字對。
score-means-which = 點數字可以劃掉或圈起來。
score-out-is-base-hit = OUT 和「安打！」是同一種判定：一個都沒中。
score-how-it-fits = 方框是{ $strike }，圓圈是{ $ball }。
score-counted = { $count }{ $term }
score-usual-wording = ab
term-strike = 好球
term-ball = 壞球
term-hit = Hit
term-blow = Blow
term-bull = 公牛
term-cow = 母牛

## The board, the pad and the notes.

board-goal = 猜出打者藏的{ $length }位數
board-example-secret = 答案
board-example-guess = 你猜
board-history = 猜過的數
board-tries-left = 剩餘次數
board-tries-used = 投球數
board-tries-left-spoken = 還剩{ $count }次
board-assisted = 用過提示
board-draft = 正在輸入的數
board-typed = { $length }位中已輸入{ $count }位
board-slot = 第{ $number }位
board-ordinal-1 = 第一
board-ordinal-2 = 第二
board-ordinal-3 = 第三
board-ordinal-4 = 第四
board-ordinal-5 = 第五
board-ordinal-6 = 第六
board-slot-number-1 = 一
board-slot-number-2 = 二
board-slot-number-3 = 三
board-slot-number-4 = 四
board-slot-number-5 = 五
board-slot-number-6 = 六
board-any-slot = 有無
board-hold = 鎖定
board-release = 解鎖
board-held = 已鎖定
board-hold-about = 鎖定後，下一球會留在這一位。
board-held-about = 解鎖前都會留在這一位。
board-empty = 空白
board-pad = 數字鍵盤
board-delete = 刪除
board-throw = 投出
board-done = 確定
board-notes = 筆記
board-undo = 復原
board-clear-notes = 清除
board-mark-out = 沒有
board-mark-maybe = 可能
board-mark-in = 有
board-noting-digits = 點數字：✕沒有 ?可能 ○有
board-noting-slot = { $slot }：點數字標 ✕不是 ○是
board-give-up = 放棄
board-ask-give-up = 要放棄嗎？會記為一敗。
board-ask-give-up-of = { $name }要認輸嗎？
board-ask-stop = 要停下來看答案嗎？
board-sound-on = 開啟音效
board-sound-off = 關閉音效
board-new-game = 新遊戲
board-waiting = 等待判定
board-hint = 提示
board-one-row = 第{ $number }列
board-many-rows = 第{ $numbers }列
board-list-of = { $items }、{ $last }
board-coach = 教練
board-keyboard = 鍵盤
shortcut-digit = 輸入數字
shortcut-throw = 投出
shortcut-delete = 刪除
shortcut-slot = 選擇位置
shortcut-hold = 鎖定數字
shortcut-notes = 筆記
shortcut-hint = 提示
shortcut-new-game = 新遊戲
shortcut-sound = 音效
shortcut-close = 關閉
board-hint-back = 上一步
board-between-sentences = { "" }
board-between-items = 、
board-labelled = { $label }：{ $value }

## What the board says when two play.

turns-turn-of = 輪到{ $name }
turns-your-turn = 輪到你了
turns-last-guess = { $name }的最後一次機會
turns-choose-secret = 選一個數讓對手猜
turns-choose-secret-of = { $name }，請出題，別被看到
turns-random = 隨機
turns-peek = 按住看
turns-pass-to = 請把手機交給{ $name }
turns-ready = 準備好了
turns-series = 勝場
turns-throw-any-time = 不用輪流，想好就猜
turns-waiting-for-secret = 等待{ $name }出題…
turns-my-secret = 你藏的數：{ $secret }
turns-you = 你
turns-computer = 電腦

## Why a key or a guess is not taken.

refusal-too-short = 太短了，請輸入{ $length }位數。
refusal-too-long = 太長了，只有{ $length }位數。
refusal-digit-repeats = { $digit }用過了，數字不能重複。
refusal-hidden-repeat = 這個數字用過了，不能重複。
refusal-not-allowed = 不能用{ $digit }，只能用{ $digits }。
refusal-not-a-digit = 只能輸入數字。
refusal-no-leading-zero = 答案不能以0開頭。
refusal-already-guessed = 這個數已經猜過了。
refusal-breaks-row = 困難模式：不符合{ $rows }。
refusal-not-your-turn = 還沒輪到你。
refusal-no-tries-left = 你沒有機會了。
refusal-not-started = 遊戲還沒開始。
refusal-still-waiting = 上一球還在等判定。
refusal-overtaken = 另一個分頁先投了，{ $pitch }不算。
refusal-game-over = 遊戲結束了。
refusal-nothing-to-delete = 沒有可以刪除的數字。
refusal-nothing-to-undo = 沒有可以復原的筆記。
refusal-answer-first = 請先完成畫面上的步驟。

## The end of a game.

ending-player-wins = 你贏了！
ending-name-wins = { $name }獲勝！
ending-first-win = { $rules }首勝
ending-fewest-guesses = 最少球數新紀錄
ending-fastest-time = 最快新紀錄
ending-out-of-tries = 次數用完了
ending-gave-up = 你放棄了
ending-name-gave-up = { $name }認輸了
ending-draw = 平手
ending-secret-was = 答案
ending-solved-in = { $count }球猜中
ending-streak-of = { $count }連勝
ending-days-running = 連續{ $count }天
ending-review = 回顧
ending-review-of = 回顧：{ $name }
ending-rematch = 再來一場
ending-skill = 實力
ending-opponent-wins = 對手獲勝
ending-strikeout-in = { $count }球三振
ending-you-beat = 你打敗了{ $name }！
ending-you-won = 你贏了！
ending-try-the-daily = 挑戰每日一題
ending-learn-misses = 課程：劃掉沒中的
ending-learn-counts = 課程：算算中幾個
ending-learn-places = 課程：找出位置

## The daily.

daily-name = 每日一題
daily-calendar = 月曆
daily-ask-hint = 要看提示嗎？今天就不算進連勝。
daily-take-hint = 看提示
daily-next-daily = 距離下一題還有{ $time }
daily-of-day = { $rules }每日一題
daily-past-daily = 這是過去的題目，不算進連勝。
daily-result-stands = 在另一個瀏覽器的成績仍然有效：{ $result }
date-of-day = { $month }月{ $day }日
daily-play-today = 今天的題目
daily-early-daily = 朋友那邊已經是這一天了，成績會記在當天。
daily-assist-is-off = 為了保住連勝，這一題已關閉失誤提醒。
daily-use-assist = 開啟
daily-ask-assist = 開啟失誤提醒，這一題就不算進連勝。
daily-no-such-daily = 每日一題只有經典和新秀兩種，日期也必須正確。
daily-future-day = 地球上還沒有任何地方到這一天。

## The calendar of dailies.

calendar-weekday-1 = 日
calendar-weekday-2 = 一
calendar-weekday-3 = 二
calendar-weekday-4 = 三
calendar-weekday-5 = 四
calendar-weekday-6 = 五
calendar-weekday-7 = 六
date-of-month = { $year }年{ $month }月
calendar-previous-month = 上個月
calendar-next-month = 下個月
calendar-streak-rule = 當天不靠提示猜中，連勝就會延續。每週可以漏掉一天，算因雨延賽（☂），連勝不中斷。
calendar-won-late = 事後補猜
calendar-rain-out = 因雨延賽

## The home screen.

home-tagline = 猜出打者藏起來的數字
home-unfinished = 進行中的遊戲
home-thrown-so-far = 已投{ $count }球
home-against = 對手：{ $name }
home-waiting-for-friend = 等待朋友中
home-none-unfinished = 沒有進行中的遊戲。
home-dismiss = 收起{ $game }
home-dismissing-loses-nothing = 收起來不算輸，再打開就能接著玩。
home-go-on = 繼續
home-quick-game = 快速開局
home-terms = { $length }位數・{ $tries }次機會
home-not-found-today = 今天沒猜中，午夜會有新題目。
home-rained-out = ☂ 昨天因雨延賽，連勝沒有中斷。

## The page of all else.

more-name = 更多
teachers-name = 教師專區
teachers-projector = 用投影機上課
teachers-projector-about = 最多40位學生用各自的裝置加入，這個畫面會顯示代碼和解法。
teachers-printout-about = 每頁十二題，附答案。
teachers-sheets-about = 誰解出了哪一題，可以列印或用試算表開啟。

## Choosing the rules.

picker-rookie-about = 3位數，10次機會。適合新手
picker-classic-about = 4位數，9次機會。可能以0開頭
picker-pro-about = 4位數，不限次數。不會以0開頭
picker-showdown-about = 每人3次的搶答，多半靠運氣
picker-shape = { $length }位數，{ $digits }
picker-with-repeats = 可重複
picker-no-zero-first = 不以0開頭
picker-limit = { $count }次機會
picker-no-limit = 不限次數
picker-secret-count = { $count }種
picker-pick-rules = 選擇規則
picker-more-rules = 更多規則
picker-length = 位數
picker-digits = 使用的數字
picker-leading-zero = 可以0開頭
picker-repeats = 可重複
picker-tries = 次數
picker-fewer-tries = 減少次數
picker-more-tries = 增加次數
picker-play-custom = 用這個規則玩
picker-pegs-about = 破解6種顏色、4根彩釘的密碼，顏色可重複

## Settings.

settings-name = 設定
settings-automatic = 自動
settings-theme = 主題
settings-sound = 音效
settings-vibration = 震動
settings-motion = 動畫
settings-light = 淺色
settings-dark = 深色
settings-wording = 判定的寫法
settings-own-wording = 預設
settings-assist = 失誤提醒
settings-assist-about = 告訴你猜的數或筆記和哪一列矛盾。用過的場次會標示「用過提示」。
settings-silent-switch = iPhone 在靜音模式下不會有聲音。

## How to play.

help-topic-1 = 不懂棒球也能玩
help-answer-1 = 藏數字的是打者，負責猜的你是投手。{ $S }是數字和位置都對的個數，{ $B }是數字對但位置不對的個數。到底是哪幾個數字，就要靠線索推理。判定的寫法可以在設定裡更改。
help-topic-2 = 數字
help-answer-2 = 基本規則下，答案和猜的數都不能有重複的數字。允許重複時，答案的每個數字只算一次，位置對的先算。答案是123時，猜111是1{ $S }0{ $B }。
help-topic-3 = 筆記
help-answer-3 = 點列中的數字可以劃掉，再點一次會圈起來。按筆記鍵還能針對每個位置做記號。想把數字留到下一球，就點那一位再按鎖定。
help-topic-4 = 提示
help-answer-4 = 提示會一步步出現，從小小的暗示到最佳選擇。靠提示贏的場次，不列入連勝、平均和最佳紀錄。
help-topic-5 = 每日一題與戰帖
help-answer-5 = 每日一題大家都一樣，一天一次，午夜換題。戰帖是用連結出題給朋友，朋友回敬一題就變成對決。
help-topic-6 = 好友圈
help-answer-6 = 分享每日一題時，會一併帶上圈內朋友的成績，打開連結就能補齊排行榜。沒有伺服器，全憑彼此信任。
help-topic-7 = 線上與離線
help-answer-7 = 開過一次之後，除了線上對戰都不需要網路。線上的判定會在結束時核對。不過搶答的房主仍有辦法偷看答案，拿到連結的人也都能旁觀或干擾房間。

## The records.

records-name = 紀錄
records-in-all = 共{ $count }場
records-kind-solo = 單人
records-kind-daily = 每日一題
records-kind-challenges = 戰帖
records-kind-computer = 電腦
records-kind-people = 真人
records-kind-parties = 派對
records-kind-puzzles = 謎題
records-rule-set = 規則
records-no-games = 還沒有紀錄。
records-played = 場次
records-won = 勝
records-lost = 敗
records-drawn = 和
records-streak = 連勝
records-best-streak = 最多連勝
records-mean-guesses = 平均球數
records-best-time = 最快時間
records-distribution = 幾球猜中
records-recent = 最近的比賽
records-commonest-mistake = 最常犯的錯：{ $mistake }（最近{ $games }場出現{ $times }次）
records-earlier = 更早的比賽
records-other-games = 其他玩法的紀錄
records-guess-count = { $count }球
records-kind-saves = 救援

## What to practise.

mistake-dead-digit = 又投已經排除的數字
mistake-count = 沿用的數字個數和線索不合
mistake-place = 把數字放在不可能的位置
mistake-last-step = 錯過唯一符合的數
mistake-train-it = 去練習
records-feats = 成就
records-feat-earned = 已達成
ending-new-feat = 成就：{ $feats }

## Feats: a name, and how to earn it.

feat-first =
    .name = 生涯首勝
    .about = 贏一場
feat-slam =
    .name = 速戰速決
    .about = 比教練的平均少2球猜中
feat-walk-off =
    .name = 滿球數
    .about = 最後一次機會猜中
feat-flawless =
    .name = 金手套
    .about = 投4球以上且實力100
feat-hard =
    .name = 正面對決
    .about = 在困難模式獲勝
feat-long =
    .name = 長中繼
    .about = 猜中5位數以上
feat-streak =
    .name = 十連勝
    .about = 單人遊戲連贏10場
feat-week =
    .name = 全勤獎
    .about = 每日一題連續7天
feat-hundred =
    .name = 老將
    .about = 出賽100場
feat-puzzle =
    .name = 解謎高手
    .about = 解開等級5的謎題
feat-friend =
    .name = 宿敵之戰
    .about = 打敗朋友
feat-ace =
    .name = 王牌殺手
    .about = 打敗王牌
feat-mvp =
    .name = MVP
    .about = 打完整個球季
feat-dodger =
    .name = 經典完全比賽
    .about = 在經典規則用7球抓到界外王

## Export and import.

backup-name = 備份
backup-about = 紀錄只存在這個瀏覽器裡。備份起來就不怕遺失，也能搬到別的瀏覽器或手機。
backup-records-as-text = 用文字搬移
backup-copy-records = 複製我的紀錄
backup-paste-records = 貼上複製的紀錄或備份連結
backup-keep-about = 空間不足時，瀏覽器可能清掉紀錄。按下後，瀏覽器會詢問是否長期保留。
backup-keep = 長期保留
backup-export = 匯出檔案
backup-import = 匯入
backup-imported = 已匯入{ $count }場新紀錄。
backup-set-aside = 有些資料讀不出來，已另外保存，匯出時會一併帶走。
backup-import-too-large = 檔案超過10MB，沒有做任何更動。
backup-import-too-many = 檔案裡遊戲以外的項目超過10,000個，沒有做任何更動。
backup-import-not-ours = 這不是本遊戲的紀錄檔，沒有做任何更動。
backup-import-syntax = 檔案在第{ $line }行損毀或被截斷，沒有做任何更動。
backup-import-entry = 第{ $number }個項目（{ $kind }）的「{ $field }」有誤，沒有做任何更動。
backup-import-no-room = 儲存空間被封鎖或不夠用，沒有做任何更動。
backup-import-later = 這是較新版本的檔案，沒有做任何更動。
backup-copy-link = 複製備份連結
backup-link-about = 連結裡有你的名字、星星、成就、每日一題的成績、好友圈和進行中的遊戲，請只傳給自己。
backup-games-behind = 已結束的{ $count }場不在連結裡，匯出的檔案才有。
backup-calendar-behind = { $date }以前的月曆也只會存進檔案。
backup-too-long = 紀錄太多，放不進連結，請改用匯出檔案。
backup-copied = 已複製，請貼到瀏覽器，或存放在安全的地方
backup-in-app = 在{ $app }裡，紀錄可能會遺失。
backup-open-own-site = 在新分頁開啟
backup-in-frame = 在別的網站裡玩，紀錄可能不會保留。
backup-this-app = 這個 App
backup-open-browser = 用瀏覽器開啟
backup-copy-for-browser = 複製到瀏覽器
backup-storage-gone = 瀏覽器清掉了你的紀錄，這個分頁還留有副本。
backup-restore = 匯入紀錄
backup-drop-copy = 重新開始
backup-at-risk = 瀏覽器可能會清掉你的紀錄。
backup-keep-safe = 保護紀錄
backup-played-before = 之前在瀏覽器玩過嗎？請到那邊的「紀錄」複製備份連結。
backup-install = 加到主畫面最安全
backup-whose = 這是{ $name }的備份
backup-ask-restore = 如果是你的，就和這裡的紀錄合併吧。兩邊都玩過的每日一題，以先完成的為準。
backup-not-mine = 先不要
backup-import-encoding = 檔案是用 ANSI 等其他編碼儲存的，名字會變成亂碼。請改存成 UTF-8。沒有做任何更動。
backup-install-step-1 = 複製備份連結。
backup-install-step-2 = 在瀏覽器選單（iPhone 是「分享」）選「加入主畫面」。
backup-install-step-3 = 開啟 App。如果沒看到紀錄，到首頁的「開啟連結」貼上連結。
backup-keeping = 保護你的紀錄
backup-ask-drop-copy = 要永久刪除這個分頁的紀錄副本嗎？
backup-in-app-seat = 你的座位留在{ $app }，請先在這裡玩完。
backup-other-player = 這個瀏覽器存有{ $name }的紀錄，合併後無法復原。

## The season: its parks, stages and ranks.

season-name = 球季
season-numbered = 第{ $number }季
season-game = 實戰
season-boss = 關主
season-relief = 中繼登板
season-take-over = 前一位投手已投2球，接下來交給你。
season-game-about = 從頭投到尾，每一列線索都要用上。
season-slip-about = 星星靠推理，不靠運氣。忘了前面線索的一球就是「失投」。
season-duel-about = 藏好你的數，輪流猜。先猜中或拿到星星就能晉級！
season-chase-about = { $count }球內抓到他，或拿到星星就過關。
season-goals = 得星條件
season-goal-solve = 解出來
season-goal-one-hint = 提示最多1次
season-goal-no-hint = 不用提示
season-goal-no-slip = 沒有失投
season-goal-slips = 失投最多{ $count }次
season-goal-skill = 實力{ $skill }
season-stars = { $count }顆星
season-star-count = 星星
season-slipped = 第{ $pitch }球漏看了第{ $earlier }球的線索。
season-fell-short = 實力{ $skill }。第{ $number }球猜{ $pitch }會更好。
season-passed-anyway = 你投得夠好，過關！
season-promoted = 晉升{ $rank }！
season-next-stage = 下一關
season-another = 換一題再試
season-wear = 設為我的主場
season-challenge = 直接挑戰
season-friendly = 和{ $name }打友誼賽
season-locked = 尚未抵達
season-no-such-stage = 球季裡沒有這一關。
season-rank-1 = 二軍
season-rank-2 = 一軍新人
season-rank-3 = 中繼投手
season-rank-4 = 布局投手
season-rank-5 = 終結者
season-rank-6 = 先發投手
season-rank-7 = 明星球員
season-rank-8 = 國手
season-rank-9 = MVP
park-name-1 = 荷花池球場
park-about-1 = 看懂判定，劃掉沒有的數字。
park-name-2 = 貝殼灣球場
park-about-2 = 算算中了幾個數字。
park-name-3 = 午睡森林
park-about-3 = 找出每個數字的位置。
park-name-4 = 古厝球場
park-about-4 = 用不求猜中的一球，穩穩拿下。
park-name-5 = 遊樂園球場
park-about-5 = 把線索加起來，不靠運氣。
park-name-6 = 學校操場
park-about-6 = 用4位數練習比較兩列。
park-name-7 = 虎頭山球場
park-about-7 = 先假設，再找矛盾。
park-name-8 = 不夜城球場
park-about-8 = 把可能的數分開，讓他無處可躲。

## The lessons: a name, what it teaches, and where to use that in its own rows.

lesson-name-1 = 劃掉沒中的
lesson-rule-1 = { $S }是數字和位置都對的個數，{ $B }是只有數字對的個數。{ $nothing }表示一個都沒中，點那一列的數字把它們劃掉吧。
lesson-pointer-1 = 從第2列開始。其他列的2{ $S }會是哪些數字？
lesson-name-2 = 只剩一個
lesson-rule-2 = 某個位置只剩一個數字能放，那就是它了。
lesson-pointer-2 = 劃掉第1、3列，放好兩個{ $strike }，再看剩下什麼。
lesson-name-3 = 把判定加起來
lesson-rule-3 = { $S }加{ $B }，就是這一列有幾個數字在答案裡。
lesson-pointer-3 = 第2列三個全中，所以其他數字都能排除。
lesson-name-4 = 都不在位置上
lesson-rule-4 = 沒有{ $strike }的那一列，每個數字都不在它現在的位置。
lesson-pointer-4 = 所以3不在第一位。第2列的{ $strike }是哪些？
lesson-name-5 = 沒有放錯位置的
lesson-rule-5 = 沒有{ $ball }的那一列，每個數字不是位置正確，就是不在答案裡。
lesson-pointer-5 = 先放好第3列的{ $strike }。別列放在同一位的數字，就不在答案裡。
lesson-name-6 = 只剩一個位置
lesson-rule-6 = 在答案裡的數字一定有位置。把不可能的位置排除，直到剩下一個。
lesson-pointer-6 = 從第3列知道有5和7。它們各自還能放哪裡？
lesson-name-7 = 沒位置可放
lesson-rule-7 = 沒有位置可放的數字，就不在答案裡。
lesson-pointer-7 = 放好第3列的{ $strike }後只剩一位。第1列哪個{ $ball }能放進去？
lesson-name-8 = 兩列相加
lesson-rule-8 = 把兩列猜中的個數加起來。如果已湊滿整個答案，兩列都沒出現的數字就可以排除。
lesson-pointer-8 = 第1、3列共中四個，答案卻只有三位，所以兩列都有的數字一定在答案裡。
lesson-name-9 = 比較兩列
lesson-rule-9 = 兩列的數字幾乎一樣，判定卻不同，原因就在不一樣的數字上。
lesson-pointer-9 = 第1、2列只差一個數字，而第1列多中一個。
lesson-name-10 = 假設看看
lesson-rule-10 = 算不下去時，先假設一件事，再找哪一列會矛盾。
lesson-pointer-10 = 假如7在最後一位，第1列的判定會是什麼？
lesson-name-11 = 不求猜中的一球
lesson-rule-11 = 一個個試可能要三球。不如投一個不是答案、但判定能指出答案的數。
lesson-pointer-11 = 試試把7放最後，8放別的位置。
lesson-name-12 = 各有各的判定
lesson-rule-12 = 投之前，先拿這一球跟每個可能的數對對看。
lesson-pointer-12 = 判定全都不同，才是必勝的一球。
lesson-name-13 = 分成三路
lesson-rule-13 = 一個數字可能是{ $strike }、{ $ball }或沒中，能把可能的數分成三組。
lesson-pointer-13 = 挑那些在各個數裡位置不同的數字。

## The computer's players.

batter-goldfish =
    .name = 小金
    .about = 金魚腦，只記得最後一列。
    .weakness = 小金只記得最後一列。把沒有的數字劃掉，你就會先猜到。
    .greeting = 嗨！我們見過嗎？
    .no-match = 一個都沒有！應該吧？
    .misplaced = 數字對了，但是…什麼來著？
    .placed = 啵！好癢喔。
    .one-short = 就差一點！咦，差什麼？
    .dead-digit = 你也很健忘嘛！
    .close = 喔，我快猜到你的了！
    .long = 我們玩多久了？
    .beaten = 你贏了！贏了什麼？
    .wins = 我贏了？趕快記下來。
    .level = 平手！請問你哪位？
    .gave-up = 要走了？你才剛來耶！
batter-plodder =
    .name = 龜伯
    .about = 先從1開始照順序投完，才肯動腦。
    .weakness = 龜伯一定先投123、456、789。算好中了幾個，就能一路領先。
    .greeting = 不急，不急。
    .no-match = 一個…都…沒有。
    .misplaced = 數字對…位置…不對。
    .placed = 我的殼都震了一下。
    .one-short = 哎唷，慢一點。
    .dead-digit = 少年仔，那個早排除了。
    .close = 一步一步，快到囉。
    .long = 打得久，真不錯。
    .beaten = 你手腳真快。
    .wins = 慢慢來，比較快。
    .level = 一起到終點囉。
    .gave-up = 這麼早就要休息？
batter-easy =
    .name = 阿睏
    .about = 老是打瞌睡，只記得最近三列。
    .weakness = 阿睏只記得三列，你要連最前面的也用上。
    .greeting = 呵欠…開始了嗎？
    .no-match = 什麼都沒有，睡囉。
    .misplaced = 嗯，位置不對…呼。
    .placed = 啊！我沒睡著！
    .one-short = 哇，整個醒了。
    .dead-digit = 你也在打瞌睡喔？
    .close = 我夢到你的數字了。
    .long = 早該睡了…
    .beaten = 你贏了，晚安。
    .wins = 睡著也能贏。
    .level = 平手，一起睡吧。
    .gave-up = 好主意，睡覺去。
batter-steady =
    .name = 阿忠
    .about = 不可能是答案的數，絕對不投。
    .weakness = 阿忠只會把可能的數一個個試。投出必勝的一球就比他快。
    .greeting = 堂堂正正比一場！汪！
    .no-match = 連味道都沒聞到。
    .misplaced = 味道對了，位置不對。
    .placed = 投得漂亮。汪！
    .one-short = 快被你追上了！
    .dead-digit = 那條線索早就斷了。
    .close = 我聞到你的數字了。
    .long = 我一點都不累。
    .beaten = 打得好，握手！
    .wins = 叼回來了！
    .level = 平手，不分上下！
    .gave-up = 再來找我玩！
batter-gambler =
    .name = 旺旺兔
    .about = 不怕洩漏線索，每球都想一次猜中。
    .weakness = 旺旺兔每球都在賭。只要收尾十拿九穩，勝算就在你這邊。
    .greeting = 今天手氣不錯喔！
    .no-match = 銘謝惠顧！
    .misplaced = 可惜，位置錯了！
    .placed = 啊，那是我的幸運數字！
    .one-short = 我的耳朵在發抖！
    .dead-digit = 押在沒有的數字上？
    .close = 再擲一次就中了！
    .long = 要不要賭大一點？
    .beaten = 原來不是全靠運氣…
    .wins = 中大獎啦！
    .level = 硬幣立起來了！
    .gave-up = 這麼快就不跟了？
batter-professor =
    .name = 咕咕老師
    .about = 不看對手，一切照課本來。
    .weakness = 咕咕老師連最後一次機會也照課本投。先猜中，他就追不上。
    .greeting = 上課了。
    .no-match = 沒中也是一種資料。
    .misplaced = 數字正確，位置錯誤。
    .placed = 咕！這球滿分。
    .one-short = 差一點就一百分了。
    .dead-digit = 請複習你的筆記。
    .close = 照我計算，剩沒幾個了。
    .long = 這堂課拖太久了。
    .beaten = 你及格了。咕！
    .wins = 跟課本寫的一樣。
    .level = 同分。
    .gave-up = 下課。
batter-ace =
    .name = 王牌
    .about = 連你的線索也看，只走會贏的路。
    .weakness = 王牌沒有破綻，但被追近時會冒險。早點縮小範圍吧。
    .greeting = 拿出你最好的球。
    .no-match = 就這樣？
    .misplaced = 只擦到邊可不夠。
    .placed = 這才像話。
    .one-short = 吼，還早。
    .dead-digit = 剛才的失投，我看到了。
    .close = 我已經盯上你了。
    .long = 能撐這麼久的不多。
    .beaten = 從今天起，你是王牌。
    .wins = 山頂還是我的。
    .level = 下次再分高下。
    .gave-up = 準備好再爬上來。
batter-dodger =
    .name = 界外王
    .about = 什麼球都能打成界外。他不說謊，但總是挑最難纏的判定。
    .weakness = 界外王會換數字，但不能說謊。把可能的數平均分開，他就無處可躲。
    .greeting = 我的數字？還沒決定！
    .no-match = 抓不到！
    .misplaced = 在這裡！不對，那裡！
    .placed = 界外！再來一球。
    .one-short = 差一點！我已經換了。
    .dead-digit = 那個數字我早就丟了。
    .close = 這裡越來越擠了…
    .long = 我可以陪你玩整晚。
    .beaten = 沒路可逃了，厲害！
    .wins = 今天又沒被抓到！
    .level = 被抓了，但你也累了吧？
    .gave-up = 消失得無影無蹤！
computer-opponent-has = 對手還剩{ $count }種可能
computer-opponent-is-close = 對手只剩{ $count }種可能！
computer-quote = 「{ $words }」
computer-draws-after = 雙方各猜{ $count }次都沒中，就算平手。
computer-is-next = 這場結束後，下一個對手是{ $name }。

## The Dodger.

dodger-is-perfect = 再厲害也要{ $count }球才抓得到他。
dodger-estimates = 在這個規則下，他只能估計哪個判定最難纏。
dodger-hiding-places = 他還有{ $count }個數可以躲。
dodger-one-that-fits = 符合的數之一
dodger-perfect-game = 完全比賽

## Puzzles, lessons, the rush and sheets.

puzzle-puzzles = 謎題
puzzle-name = 謎題
puzzle-about = 找出唯一的答案，或是能確保獲勝的那一球。等級會隨你的表現調整。
puzzle-number = 等級{ $grade } 第{ $number }題
puzzle-invitation = 符合這些線索的數只有一個，你找得到嗎？
puzzle-one-fits = 符合的數只有一個。
puzzle-is-solved = 答對了！
puzzle-missed = 可惜
puzzle-would-score = 答案若是{ $pitch }，會是{ $score }
puzzle-solution = 解法
puzzle-next-puzzle = 下一題
puzzle-grade = 等級{ $grade }
puzzle-pick-a-grade = 選擇等級
puzzle-solved = 解出
puzzle-from-your-game = 來自你的比賽
puzzle-rush = 3分鐘挑戰
puzzle-rush-about = 能解幾題就解幾題。題目越來越難，答錯扣10秒。
puzzle-rush-score = 解出{ $count }題
puzzle-rush-missed = 剛才的答案是{ $secret }，扣10秒。
puzzle-time-left = 剩餘時間
puzzle-best = 最佳
puzzle-best-is = 最佳{ $count }題
puzzle-new-best = 新紀錄
puzzle-printout = 列印學習單
puzzle-printout-task = 每一題都只有一個{ $length }位數符合所有線索。
puzzle-printout-key = { $S }是數字和位置都對的個數，{ $B }是只有數字對的個數。{ $nothing }表示一個都沒中。
puzzle-next-printout = 下12題
puzzle-print = 列印
puzzle-answers = 等級{ $grade }解答
puzzle-bad-grade = 沒有等級「{ $text }」，謎題分為等級1到5。
puzzle-bad-number = 沒有第「{ $text }」題。題號從1開始，最多19位數。
puzzle-bad-lesson = 沒有第「{ $text }」課，課程是1到13。
puzzle-lesson = 課程
puzzle-practice = 練習
puzzle-rush-misses = 沒解出的答案：{ $secrets }

## Saves.

save-name = 救援
save-invitation = 只有必勝的一球才管用，你守得住嗎？
save-one-of-these = 答案是其中之一
save-task = { $count }球內一定要猜中。
save-go-on = 必勝的一球！再來一球。
save-finish-it = 必勝的一球！只剩一個數了。
save-saved = 救援成功！
save-blown = 被他逃掉了
save-tells-apart = 必勝的一球：每個數的判定都不同。
save-leaves-savable = 必勝的一球：每一組再2球就能解決。
save-was-the-one = 這是唯一剩下的數。
save-was-not-it = 最後一球必須是答案。
save-cannot-tell = 你這一球分不出{ $numbers }。
save-cannot-finish = 你這一球會剩下{ $numbers }，沒有哪一球分得出它們。
save-hint-idea = 看看這些數哪裡不同。不是答案的一球，也許能讓每個數的判定都不一樣。
save-hint-digits = 必勝的一球會用到{ $digits }，順序請自己想。
save-hint-last = 現在只剩一個數符合每一列。

## Hints.

coach-hint-marks = 用了提示，就不列入連勝和最佳紀錄。
coach-thinking = 思考中…
coach-look-at = 看看{ $rows }，可以推出新線索。
coach-look-at-notes = 看看筆記，可以推出新線索。
coach-remaining = 還有{ $count }種可能
coach-and-more = 還有{ $count }個
coach-best-guess = 最佳選擇：{ $pitch }
coach-good-guess = 建議：{ $pitch }
coach-proven = 已證明沒有更好的猜法。
coach-proven-chance = { $count }種可能中有{ $wins }種來得及猜中，已證明是最佳解。
coach-estimate-only = 這是估計值，情況太多無法證明。
coach-proving = 目前是估計值，正在證明…
coach-cannot-win = 它不可能是答案，但得到的線索比碰運氣更划算。
coach-can-win-now = 有{ $count }分之一的機會直接猜中。
coach-percent = { $percent }%
coach-about-percent = 約{ $percent }%
coach-with-draws = { $win }（平手{ $draw }%）
coach-chance-to-win = 對手零失誤時，你的勝率是{ $chance }。
coach-chance-with = 改猜{ $pitch }則是{ $chance }。
coach-gives-nothing-away = 它不可能是答案，但留給對手的線索最少。
coach-coachs = 教練的
coach-yours = 你的
coach-good-next = 建議下一球
coach-leaves-at-most = { $whose }：最多剩{ $count }種
coach-leaves-about = { $whose }：最多約剩{ $count }種
coach-hint-tell = 告訴我
coach-hint-candidates = 還剩哪些？
coach-hint-best = 最佳選擇
coach-hint-use = 就用它
coach-draft-contradicts = 這不可能是答案，請看{ $rows }。
coach-note-contradicts = 筆記和{ $rows }矛盾：{ $fact }
coach-look-at-wrong-note = 有一個筆記記錯了。
coach-hint-on = 下一步
coach-hint-skip = 直接看最佳選擇
coach-wrong-note = 筆記記錯了：{ $fact }

## The coach's reasons. Each `why` is given its rows, its finding, the digits, a count, and the word for a strike or

reason-fact-absent = 答案裡沒有{ $digit }。
reason-fact-present = 答案裡一定有{ $digit }。
reason-fact-at = { $digit }在第{ $slot }位。
reason-fact-not-at = { $digit }不在第{ $slot }位。
reason-clause-out =
    { $clause ->
        [last] 答案裡沒有{ $digits }
       *[other] 沒有{ $digits }
    }
reason-clause-in =
    { $clause ->
        [last] 答案裡一定有{ $digits }
       *[other] 一定有{ $digits }
    }
reason-clause-at = { $digits }在第{ $slot }位
reason-clause-not-at = { $digits }不在第{ $slot }位
reason-clause-not-there = { $digits }都不在那一列的位置
reason-clause-only-there = { $digits }只可能在那一列的位置
reason-why-length-met = { $count }個數字都找到了：{ $digits }。所以{ $finding }。
reason-why-length-needs = 沒被排除的只剩{ $count }個，所以{ $finding }。
reason-why-only-digit = 那一位只剩一個數字能放，所以{ $finding }。
reason-why-only-slot = 答案裡有{ $digits }，而且只剩一個位置。所以{ $finding }。
reason-why-no-slot = { $digits }沒有位置可放，所以{ $finding }。
reason-why-no-match = { $rows }一個都沒中，所以{ $finding }。
reason-why-matches-met = { $rows }只中了{ $count }個，就是{ $digits }，所以{ $finding }。
reason-why-matches-need = { $rows }中了{ $count }個，沒被排除的也剛好這麼多，所以{ $finding }。
reason-why-no-strike = { $rows }沒有{ $term }，所以{ $finding }。
reason-why-strikes-met = { $rows }的{ $count }個{ $term }是{ $digits }。所以{ $finding }。
reason-why-strikes-need = { $rows }的{ $count }個{ $term }只可能是{ $digits }。所以{ $finding }。
reason-why-no-ball = { $rows }沒有{ $term }，有中的數字位置一定對，所以{ $finding }。
reason-why-balls-met = { $rows }的{ $count }個{ $term }是{ $digits }，其餘若有中，位置一定對，所以{ $finding }。
reason-why-balls-need = { $rows }的{ $count }個{ $term }只可能是{ $digits }。所以{ $finding }。
reason-why-all-between = 答案的數字全都在{ $rows }裡，所以{ $finding }。
reason-why-elsewhere = 答案裡剛好有{ $count }個數字不在{ $rows }。所以{ $finding }。
reason-why-overlap-none = 只要{ $digits }有出現，{ $rows }猜中的個數就對不上，所以{ $finding }。
reason-why-overlap-all = { $rows }猜中的個數要對得上，就少不了{ $digits }，所以{ $finding }。
reason-why-overlap = { $rows }猜中的個數要對得上，{ $digits }必須剛好中{ $count }個，所以{ $finding }。
reason-why-search = 否則會和{ $rows }矛盾，所以{ $finding }。
reason-why-rules = 光看規則就知道{ $finding }。
reason-why-suppose = 假如{ $supposed }，{ $failure }。所以{ $finding }。
reason-why-suppose-chain = 假如{ $supposed }，那麼{ $failure }。所以{ $finding }。
reason-suppose-out = 沒有{ $digit }
reason-suppose-in = 有{ $digit }
reason-suppose-at = { $digit }在第{ $slot }位
reason-suppose-not-at = { $digit }不在第{ $slot }位
reason-suppose-link = 由{ $rows }可知{ $finding }，
reason-suppose-breaks = { $rows }的判定就不對了
reason-suppose-no-number = 就排不出任何數了
reason-why-tally = 算算{ $rows }裡每個數字能出現幾次，可知{ $finding }。
reason-why-tally-alone = 算算剩下的位置，可知{ $finding }。
reason-why-wrong-note = 筆記記錯了：由{ $rows }可知{ $finding }。
reason-why-whole-row = { $rows }是{ $in-place }{ $misplaced }，所以{ $finding }。
reason-last-clause = { $clauses }，{ $last }
reason-between-clauses = ，

## The review of a game.

review-retry = 練習
review-no-such-game = 這場比賽已經沒有保留了。
review-nothing-to-review = 沒有可以回顧的投球。
review-cannot-review = 判定互相矛盾，無法分析。
review-decided-in = 關鍵在{ $rows }
review-coachs-game = 同一題，教練這樣猜
review-previous-row = 上一列
review-next-row = 下一列
review-label-best = 最佳
review-label-good = 不錯
review-label-wasted = 白投
review-label-ignored = 漏看線索
review-ignored-clue = 漏看了{ $rows }：答案若是{ $pitch }，那一列會是「{ $would }」而不是「{ $did }」。
review-was-better = 猜{ $pitch }會更好。
review-was-wasted = 這個數排除不了任何可能。
review-was-steady = 沒有明顯的失誤，投得好！
review-as-puzzle = 當成謎題來解
review-narrowed = 可能的數 { $before } → { $after }
review-was-close = 猜得不錯，{ $pitch }會再好一點。
review-certain = 到這裡，答案只剩一個。
review-retry-from = 從這裡重來
review-label-weak = 收穫不多
review-was-weak = 沒能把可能的數好好分開。
review-better = 更好的
review-tried = 你試的
review-smaller-groups = 不管判定如何，猜{ $pitch }剩下的可能，都比你那球最壞的情況少。
review-more-groups = { $pitch }能分成{ $groups }組，你的只能分成{ $yours }組。
review-can-also-win = { $pitch }分得一樣好，還有機會直接猜中。
review-easier-groups = { $pitch }留下的各組比較快解決。
review-cannot-be-it = 它不可能是答案，但沒關係：多拿線索比碰運氣划算。
review-cannot-win = 不是答案
review-ranking = 平均還要幾球
review-ranking-estimated = 估計還要幾球
review-try-another = 試試別的數
review-compare = 比較
review-as-save = 當成救援來解
review-habit = 習慣：{ $mistake }（{ $times }次）
review-habit-one-digit = 你有{ $times }次只換一個數字。一次多試幾個新數字吧。

## The referee, the paper game and the solver.

referee-name = 換我當打者
referee-about = 心裡想一個數，替電腦猜的數做判定。點一列就能修改。
referee-about-paper = 依序輸入猜的數和判定，或貼上題目、聊天內容。
referee-ask-start-over = 要清除這些線索重新開始嗎？
referee-score-this = 請判定這個數
referee-type-guess = 請輸入猜的數
referee-type-real = 請輸入真正的答案
referee-pick-score = 請先選{ $strike }和{ $ball }的個數。
referee-strikes = { $strikes }
referee-balls = { $balls }
referee-impossible-score = 不可能出現這種判定。
referee-contradiction = 判定互相矛盾，請檢查{ $rows }。
referee-tell-real = 用真正的答案核對
referee-should-be = 應該是{ $score }
referee-wrong-rows = 答案若是{ $secret }，{ $rows }的判定就錯了。點一下修改。
referee-correct-row = 修改第{ $number }列
referee-retype = 改數字
referee-delete-row = 刪除此列
referee-undelete = 還原刪除的列
referee-real-number = 核對答案
referee-none-fits = 沒有符合的數
referee-solver = 解題器
referee-solver-example = 試試682密碼鎖謎題
referee-bad-row = 連結裡的「{ $text }」在這個規則下不可能出現。
referee-paste = 貼上線索
referee-paste-field = 題目、聊天內容或紙上的紀錄
referee-read = 讀取
referee-words-key = 貼上的文字可以把數字和位置都對的寫成好球、hit、eat、bull，只有數字對的寫成壞球、blow、bite、cow，都讀得懂。
referee-check-rows = 請確認和貼上的內容一致。
referee-lines-skipped = 請確認讀取結果。原文第{ $lines }行已略過。
referee-too-long = 太長了，最多只能讀{ $rows }列、{ $characters }個字。
referee-no-rows = 找不到猜的數和判定，請寫成「123 { $sample }」。
referee-no-score = 看不懂第{ $line }行的判定，請寫成「{ $sample }」。
referee-no-guess = 第{ $line }行只有判定，沒有猜的數。
referee-other-length = 第{ $line }行的位數和第一個數不同。
referee-impossible-line = 第{ $line }行的判定不可能出現。
referee-real-fits = { $secret }符合每一列。

## The three ways to play with people.

friends-name = 和朋友玩
friends-for-two = 兩個人
friends-for-many = 很多人
friends-join = 用代碼加入
friends-send = 朋友有空再玩
friends-send-about = 朋友猜你的數，也可以回敬一題。
friends-replies = 戰帖的回覆
friends-now = 不在一起，現在就玩
friends-now-about = 開一個房間，各用各的手機。
friends-here = 大家都在同一個地方
friends-here-about = 各用各的手機猜同一個數，或輪流用一支手機。
table-name = 同桌猜
table-about = 一組代碼，大家猜同一個數，不需要伺服器。
table-how = 朋友掃描 QR 碼，或到「和朋友玩」輸入代碼。沒有人知道答案。
table-code = 本桌代碼
table-next = 下一個數
table-mistyped = 沒有這組代碼，可能有字打錯了，請再確認。

## Games of two players, wherever they sit.

versus-race = 搶答
versus-duel = 互猜
versus-about-race = 同一個答案，先猜中的贏。
versus-about-duel = 各藏一個數，輪流猜對方的。先攻猜中時，後攻還有最後一次機會。
versus-start-over = 重新開始
versus-ask-start-over-duel = 雙方都要重新出題嗎？
versus-player = 玩家{ $number }
versus-friend = 朋友
versus-opponent = 對手
versus-your-name = 你的名字
versus-reset-series = 比數歸零

## Challenges.

challenge-name = 戰帖
challenge-compose = 出題給朋友
challenge-about-compose = 選一個數讓朋友猜。朋友回敬一題，就變成對決。
challenge-challenged-by = 這是{ $name }下的戰帖。
challenge-not-found = 沒猜中
challenge-ready = 戰帖準備好了
challenge-invitation-of = 猜得到{ $name }的數字嗎？
challenge-send-it = 傳送戰帖
challenge-new-secret = 換一個數
challenge-ask-new-secret = 要換一個數嗎？已傳出的連結仍然有效。
challenge-spoiler = 這是朋友的成績，打開會看到答案。
challenge-play-first = 我先玩
challenge-show-result = 看成績
challenge-send-back = 傳送成績
challenge-your-challenge = 這是你下的戰帖
challenge-sender = 出題者
challenge-send-one-back = 回敬一題

## A duel by link.

link-duel-name = 連結對決
link-duel-about = 你出一題，朋友猜完再回敬一題，球數少的贏。
link-duel-invitation = { $name }向你挑戰。猜出數字，再回敬一題！
link-duel-reply = { $result }。換你猜我的！
link-duel-set-one-back = 換你出題給{ $name }。
link-duel-send-link = 傳送連結
link-duel-send-and-wait = 傳出連結後，就輪到{ $name }。
link-duel-waiting-for = { $name }收到連結就能玩
link-duel-series-against = 目前 你 { $wins } : { $losses } { $name }
link-duel-send-result = 傳送結果
link-duel-replay = 看重播
link-duel-discard = 移除
link-duel-ask-discard-duel = 要從清單移除這場對決嗎？之後點對方回傳的連結，還是能打開。
link-duel-duel-is-gone = 這台裝置沒有這場對決，請開啟最新的連結。
link-duel-link-is-for = 這個連結是給{ $name }的，現在輪到對方。
link-duel-are-you = 你是{ $name }嗎？
link-duel-other-browser = 這場對決是在另一個瀏覽器開始的。請複製連結到那邊開啟，或只在這裡玩完這一場。
link-duel-play-here = 只在這裡玩這場對決
link-duel-start-own-duel = 我也來出題

## Links that do not open.

link-other-version = 遊戲版本不同，請雙方都重新載入更新。
link-broken-title = 這個連結打不開
link-damaged = 連結被截斷或改過了。請對方重傳，並完整複製。
link-too-long = 連結太長，不是本遊戲的連結。

## The ways to send a link.

sharing-qr-code = 連結的 QR 碼
sharing-pitcher = { $number }號投手
sharing-ways-to-share = 圖片、QR 碼、複製
sharing-send-picture = 分享圖片
sharing-show-qr = QR 碼
sharing-no-qr = 連結太長，無法做成 QR 碼，請改用複製。
sharing-send-to = 傳到
sharing-copy = 複製
sharing-take-a-screenshot = 請截圖後傳送。
sharing-no-circle = 不加好友圈
sharing-opener-joins = 打開連結的人會加入這個好友圈。
sharing-key = { $in-place } 位置也對・{ $misplaced } 只有數字對

## Circles.

circles-name = 好友圈
circles-about = 分享每日一題就會建立好友圈。打開連結的人都會加入，每個連結都帶著傳送者看過的成績。
circles-on-trust = 沒有伺服器也沒有裁判，成績全憑彼此信任。
circles-circle-is = 好友圈：{ $name }
circles-my-circle = 我的好友圈
circles-new-circle = 新的好友圈
circles-circle-name = 好友圈名稱
circles-rename = 儲存名稱
circles-ask-leave-circle = 要退出好友圈嗎？排行榜會留著，但你的成績不再送出。
circles-you-left-circle = 你已退出這個好友圈。
circles-rejoin-circle = 重新加入
circles-delete-circle = 刪除
circles-ask-delete-circle = 要從這台裝置刪除好友圈的排行榜嗎？你自己的紀錄會留著。
circles-send-table = 傳送排行榜
circles-rank-of = { $count }人中第{ $rank }名
circles-have-played = 已有{ $count }人玩過
circles-today-is = 今天：{ $result }
circles-nobody-today = 今天還沒有成績。
circles-late = 補猜
circles-this-week = 本週戰績
circles-last-week = 上週
circles-full = 這個好友圈已滿{ $count }人，你的連結不會帶上排行榜。
circles-best-of-day = 當天最佳
circles-week-rule = 當天不靠提示、球數最少的人得到一個圈，圈最多的人就是本週冠軍。
circles-same-friends = 和{ $circle }是同一群人？合併成一個
circles-unite = 合併
circles-unite-with = 和{ $circle }合併
circles-ask-unite = 要把這個好友圈和{ $circle }合併嗎？分享之後，兩邊都看得到彼此的成績。

## Opening a link or a code by hand.

open-name = 開啟連結
open-about = 貼上連結或備份，夾雜聊天內容也沒關係。也可以輸入 ABCD-2345 這樣的房間代碼。
open-field = 連結或代碼
open-open = 開啟
open-nothing-found = 裡面沒有本遊戲的連結、代碼或備份。

## Getting into a room, for a game of two or a party.

room-send-invite = 傳送邀請
room-invited-by = { $name }邀請你：{ $game }
room-a-friend = 朋友
room-needs-a-server = 要和朋友連線，需要用到免費的公用伺服器。
room-what-it-sees = 伺服器看得到什麼？
room-public-broker = 免費的公用伺服器（{ $server }）由他人營運，可能停機。它看得到你的 IP 位址，但看不到名字和數字。
room-use-public = 使用免費公用伺服器
room-no-broker-list = 無法載入伺服器清單，請檢查網路或稍後再試。
room-broker-refuses = 伺服器（{ $server }）拒絕了連線，稍後會再試。
room-broker-insecure = 安全網頁無法連到{ $server }，位址必須以 wss:// 開頭。
room-without-a-server = 這些玩法不需要伺服器：
room-play-by-link = 出題給朋友
room-on-one-device = 用同一台裝置
room-advanced = 進階設定
room-host-is-away = 房主的螢幕關著。留在這裡，對方一回來你就能進去。
room-unreadable = 這個瀏覽器存的房間資料已損毀，無法繼續。
room-join = 加入
room-unlisted-broker = 這個房間使用網站未列出的伺服器（{ $server }）。它看得到你的 IP 位址，但看不到名字和數字。
room-connecting = 連線中…
room-unreachable = 連不上伺服器{ $server }，持續重試中…
room-away = 暫離
room-you-left = 你已離開房間。
room-other-tab = 這場遊戲已在另一個分頁開啟。
room-play-here = 在這裡繼續
room-failed = 無法開始線上對戰，請檢查網路。
room-try-again = 再試一次
room-no-broker = 這個網站沒有線上對戰用的伺服器。
room-broker-address = 伺服器位址
room-use-broker = 使用這個伺服器
room-use-site-broker = 改回網站預設
room-bad-broker = 位址要以 wss:// 或 ws:// 開頭，後面接主機名稱。
room-leave = 離開
room-new-link = 目前的伺服器是{ $server }。更換後會開新房間，連結要重傳。
room-newer-peer = 朋友的遊戲版本比較新，重新載入就能一起玩。
room-join-again = 重新加入

## A game of two, online.

online-name = 和朋友線上對戰
online-invite-title = 邀請朋友
online-invite-text = 來跟我比猜數字！
online-take-turns = 輪流猜
online-game = 玩法
online-hide-digits = 隱藏彼此的數字
online-invited = 有人邀你對戰
online-room-unknown = 房間裡沒有人，可能已經過期。請朋友重新開啟，或傳新的連結給你。
online-room-full-about = 已詢問房主是否空出座位，請稍後再試。派對最多可以40人一起玩。
online-knocked = { $name }也打開了連結。除非你同意換人，座位還是原本那位朋友的。
online-waiting-for-guest = 等待朋友加入…
online-is-away = { $name }暫時離開，回來就繼續。
online-room-full = 房間已滿。
online-room-closed = 房間已關閉。
online-dismissed = 房主把你的座位讓出去了。
online-guest-left = 朋友離開了。
online-new-room = 開新房間
online-close-room = 關閉房間
online-ask-leave = 要離開房間嗎？
online-ask-close-room = 要關閉房間嗎？
online-leaving-loses = 這場會記為一敗。
online-free-seat = 空出座位
online-ask-free-seat = 要把座位讓給別人嗎？這場比賽和目前比數都會作廢。
online-rematch-asked = 等待{ $name }回應…
online-rematch-offered = { $name }想再來一場！
online-audit-pending = 對方的判定還沒核對。
online-audit-fair = 所有判定都正確。
online-audit-false = 有判定不實，請看標記的那一列。
online-audit-tampered = 對方中途改了答案或紀錄。

## Parties.

party-name = 派對
party-host-a-party = 開派對
party-about = 大家同時猜。球數少的贏，相同就比速度。
party-points-about = 猜中得1分，每贏過一人再加1分。同分就並列。
party-terms = { $game }・{ $innings }局・{ $clock }
party-invite-text = 來參加猜數字派對！代碼：{ $code }
party-code-length = 代碼是6、8或9個英文字母和數字。
party-code-character = 代碼只有英文字母和數字，而且不含0、1、I、L、O、U，請再確認。
party-code-keyboard = 代碼只有英文字母和數字，請切換成英文輸入。
party-code-needs-link = 這個網站沒有可查詢代碼的伺服器，請對方傳連結給你。
party-another-code = 修改代碼
party-unknown = 找不到這個代碼的房間。請確認代碼，或請房主重新載入。
party-full = 派對已滿{ $count }人。留在這裡，有人離開就會讓你加入。
party-closed = 房主已結束派對。
party-closed-host-one = 已結束，自己開一場
party-offline = 連線中斷了。請繼續猜，排名稍後會更新。
party-removed = 房主把你移出派對了。如果是誤按，留在這裡，房主可以讓你回來。
party-players-here = { $count }位玩家
party-innings = 局數
party-inning = 第{ $number }局
party-inning-of = { $number }/{ $innings }局
party-time-limit = 時間限制
party-minutes = { $count }分鐘
party-this-screen = 這個畫面
party-host-plays = 我也要玩
party-projector = 投影用
party-get-ready = 預備…
party-start-inning = 開始第{ $number }局
party-end-inning = 結束這一局
party-ask-end-inning = 還有人在猜，要結束這一局嗎？
party-time-is-up = 時間到
party-you-play-next = 你從下一局開始玩。
party-host-starts = 等待房主開始…
party-host-must-return = 房主暫時離開。目前的分數不會變。
party-standings = 排名
party-points = { $count }分
party-has-left = 已離開
party-next-inning = 下一局
party-your-board = 你的最後一局
party-everyones-boards = 第{ $number }局：大家的過程
party-again = 原班人馬再一場
party-ask-for-another = 再一場！
party-react-applause = 鼓掌
party-react-fire = 手感火燙
party-react-shock = 不會吧
party-remove = 移出
party-remove-name = 移出{ $name }
party-ask-remove = 要把{ $name }移出派對嗎？
party-close-party = 結束派對
party-ask-close-party = 要結束派對嗎？所有人都會離開。
party-ask-leave-party = 要離開派對嗎？進行中的這一局會算放棄。
party-shared-win = { $names }並列冠軍！
party-waiting-for = 等待{ $names }…
party-and-others = { $names }和另外{ $count }人
party-counting = 計分中…
party-host-must-confirm = 房主暫時離開，回來後就會計分。
party-too-late = 逾時
party-watching = 觀戰
party-host-ended-it = 房主結束了這一局
party-you-play-next-game = 這是最後一局，你從下一場開始玩。
party-readmit = 讓{ $name }回來
party-open-new = 幫大家開新派對
party-follow = 加入{ $name }的新派對
party-host-is-gone = 房主離開了，目前的得分照算。

## A class: its choices, the projector and the sheet.

class-what-to-play = 題目
class-same-secret = 同一題
class-own-secrets = 每人不同
class-grade = 等級
class-names = 名字
class-typed-names = 自己輸入
class-drawn-names = 抽綽號
class-no-clock = 不限時
class-nickname = { $quality }{ $animal }
class-done = 完成
class-still-thinking = 還有{ $count }人在想…
class-had-it-right = { $count }人中有{ $right }人答對
class-top-five = 前五名
class-walk-start = 大家的題目都一樣，只是數字換過。你會從哪一列開始想？
class-walk-numbers = 符合的數有{ $numbers }。投哪一球分得出來？
class-next-step = 下一步
class-show-answer = 看答案
class-sheet = 成績單
class-no-sheet = 你開的派對結束一局後，就會產生成績單。
class-sheet-stays = 最近20張只存在這台裝置和匯出的檔案裡，不會放進連結。
class-other-sheets = 其他成績單
class-save-csv = 存成 CSV
class-pupil = 名字
class-points = 得分
class-not-yet = 未解出
class-absent = 缺席
class-needs-whole-game = 完整一場
class-needs-one-row = 一次看一列
class-needs-two-rows = 兩列一起看
class-needs-supposing = 假設法
class-needs-sure-pitch = 必勝的一球
class-quality-1 = 勇敢的
class-quality-2 = 敏捷的
class-quality-3 = 帥氣的
class-quality-4 = 閃亮的
class-quality-5 = 開朗的
class-quality-6 = 溫柔的
class-animal-1 = 狐狸
class-animal-2 = 水獺
class-animal-3 = 貓熊
class-animal-4 = 無尾熊
class-animal-5 = 鯨魚
class-animal-6 = 老鷹
class-animal-7 = 梅花鹿
class-animal-8 = 海豹
class-animal-9 = 獅子
class-animal-10 = 小貓
