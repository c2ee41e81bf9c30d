## The language itself, and what the page says before the game runs.

language-name = 简体中文
page =
    .reload = 刷新
    .judging = 裁判马上就到…
    .delayed = 部分内容还没下载完成，正在重试…
    .missing = 这个浏览器不支持 WebAssembly，无法运行游戏。
    .unserved = 直接打开文件无法运行，请把这个文件夹放到网站服务器上。
    .failed = 游戏下载失败，请检查网络后刷新。
    .crashed = 发生问题，游戏停止了。刷新就能接着玩。
    .noscript = 这个游戏需要 JavaScript 和 WebAssembly。

## Words that any screen may need.

app-title = 1A2B 猜数字
app-menu = 首页
app-help = 玩法说明
app-close = 关闭
app-back-to-game = 回到游戏
app-cancel = 取消
app-on = 开
app-off = 关
app-saving-fails = 存储空间被禁用或已满，记录不会保存。
app-later-data = 这里有较新版本的数据，已原封不动保留。现在玩的内容不会保存。
app-release-ready = 有新版本了。
app-update = 更新
app-copied = 已复制，粘贴给朋友吧
app-copy-by-hand = 请复制后发送
app-arrival-by-link = 朋友出了一题给你
app-arrival-by-invite = 有人邀你一起玩
app-loading = 准备中…
app-offline-ready = 没有网络也能玩。
app-offline-not-ready = 还不能离线玩，连上网络时会自动下载。
app-in-progress = 进行中
app-keep-playing = 继续玩
app-no-randomness = 这个浏览器不提供随机数，无法出题。
app-share = 分享
app-summons = 在线对战轮到你了。
app-play-ball = 开始
app-unknown-route = 找不到这个页面。
app-unknown-rules = 规则不正确。位数要在3到6之间，次数要在1到30之间。
app-language = 语言
app-reload = 刷新
app-download-failed = 部分内容还没下载完成，正在重试…
app-awaited-language = 正在下载语言…
app-awaited-coach = 教练马上就到…
app-awaited-sharing = 正在准备分享…
app-awaited-page = 正在加载页面…

## The names of the rules, and what they allow.

rules-rookie = 新秀
rules-pro = 职业
rules-classic = 经典
rules-showdown = 一决胜负
rules-custom = 自定义
rules-all-differ = 数字是{ $digits }，不会重复。
rules-may-repeat = 数字是{ $digits }，可能重复。答案的每个数字只算一次，位置对的先算。
rules-never-zero-first = 不会以0开头。
rules-change-rules = 更改规则
rules-showdown-luck = 只猜3次多半靠运气，再厉害也大约十场才中一场。
rules-play-with-tries = 改成{ $count }次
rules-solo = 单人
rules-hard-mode = 困难模式
rules-hard-about = 每一球都必须符合之前所有的线索。
rules-digit-count = { $length }位数
rules-hard-is-off = 这场游戏不适用困难模式。
rules-pegs = 彩色密码

## Scores, and what they mean.

score-rookie = 好球{ $in-place } 坏球{ $misplaced }
score-pro = { $in-place }好球 { $misplaced }坏球 { $missed }出局
score-bulls = { $in-place }公牛 { $misplaced }母牛
score-base-hit = 安打！一个都没中
score-base-hit-short = 安打！
score-out = 出局
score-nothing = 没中
score-row-spoken = 第{ $number }行，{ $digits }，{ $score }
score-hidden-digits = 已隐藏
score-explain-strike = { $strike }：数字和位置都对
score-explain-ball = { $ball }：数字对，位置不对
score-explain-nothing = { $nothing }：一个都没中
score-explain-outs = 出局：没中的数字个数
score-explain-letters = { $first }：数字和位置都对。{ $second }：只有数字对。
score-strike-and-letter = { $strike } ({ $S })
score-ball-and-letter = { $ball } ({ $B })
score-call-all-balls = 全是{ $ball }！换换位置就好
score-call-one-short = 只差一个{ $strike }！
score-call-nothing = 全都没中！点一下划掉它们
score-call-base-hit = 安打！点一下划掉它们
score-call-last-try = 九局下半，最后一球！
score-call-last-chance = 追平的最后机会！
score-means-nothing = { $digits }都不在答案里。
score-means-strikes = { $digits }当中有{ $count }个数字对，位置也对。
score-means-balls = { $digits }当中有{ $count }个在答案里，但位置不对。
score-means-both = { $digits }有{ $in-place }个数字和位置都对，{ $misplaced }个只有数字对。
score-means-which = 点数字可以划掉或圈起来。
score-out-is-base-hit = OUT 和“安打！”是同一种判定：一个都没中。
score-how-it-fits = 方框是{ $strike }，圆圈是{ $ball }。
score-counted = { $count }{ $term }
score-usual-wording = ab
term-strike = 好球
term-ball = 坏球
term-hit = Hit
term-blow = Blow
term-bull = 公牛
term-cow = 母牛

## The board, the pad and the notes.

board-goal = 猜出击球手藏的{ $length }位数
board-example-secret = 答案
board-example-guess = 你猜
board-history = 猜过的数
board-tries-left = 剩余次数
board-tries-used = 投球数
board-tries-left-spoken = 还剩{ $count }次
board-assisted = 用过提示
board-draft = 正在输入的数
board-typed = { $length }位中已输入{ $count }位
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
board-any-slot = 有无
board-hold = 锁定
board-release = 解锁
board-held = 已锁定
board-hold-about = 锁定后，下一球会留在这一位。
board-held-about = 解锁前都会留在这一位。
board-empty = 空白
board-pad = 数字键盘
board-delete = 删除
board-throw = 投出
board-done = 确定
board-notes = 笔记
board-undo = 撤销
board-clear-notes = 清除
board-mark-out = 没有
board-mark-maybe = 可能
board-mark-in = 有
board-noting-digits = 点数字：✕没有 ?可能 ○有
board-noting-slot = { $slot }：点数字标 ✕不是 ○是
board-give-up = 放弃
board-ask-give-up = 要放弃吗？会记为一败。
board-ask-give-up-of = { $name }要认输吗？
board-ask-stop = 要停下来看答案吗？
board-sound-on = 打开音效
board-sound-off = 关闭音效
board-new-game = 新游戏
board-waiting = 等待判定
board-hint = 提示
board-one-row = 第{ $number }行
board-many-rows = 第{ $numbers }行
board-list-of = { $items }、{ $last }
board-coach = 教练
board-keyboard = 键盘
shortcut-digit = 输入数字
shortcut-throw = 投出
shortcut-delete = 删除
shortcut-slot = 选择位置
shortcut-hold = 锁定数字
shortcut-notes = 笔记
shortcut-hint = 提示
shortcut-new-game = 新游戏
shortcut-sound = 音效
shortcut-close = 关闭
board-hint-back = 上一步
board-between-sentences = { "" }
board-between-items = 、
board-labelled = { $label }：{ $value }

## What the board says when two play.

turns-turn-of = 轮到{ $name }
turns-your-turn = 轮到你了
turns-last-guess = { $name }的最后一次机会
turns-choose-secret = 选一个数让对手猜
turns-choose-secret-of = { $name }，请出题，别被看到
turns-random = 随机
turns-peek = 按住看
turns-pass-to = 请把手机交给{ $name }
turns-ready = 准备好了
turns-series = 胜场
turns-throw-any-time = 不用轮流，想好就猜
turns-waiting-for-secret = 等待{ $name }出题…
turns-my-secret = 你藏的数：{ $secret }
turns-you = 你
turns-computer = 电脑

## Why a key or a guess is not taken.

refusal-too-short = 太短了，请输入{ $length }位数。
refusal-too-long = 太长了，只有{ $length }位数。
refusal-digit-repeats = { $digit }用过了，数字不能重复。
refusal-hidden-repeat = 这个数字用过了，不能重复。
refusal-not-allowed = 不能用{ $digit }，只能用{ $digits }。
refusal-not-a-digit = 只能输入数字。
refusal-no-leading-zero = 答案不能以0开头。
refusal-already-guessed = 这个数已经猜过了。
refusal-breaks-row = 困难模式：不符合{ $rows }。
refusal-not-your-turn = 还没轮到你。
refusal-no-tries-left = 你没有机会了。
refusal-not-started = 游戏还没开始。
refusal-still-waiting = 上一球还在等判定。
refusal-overtaken = 另一个标签页先投了，{ $pitch }不算。
refusal-game-over = 游戏结束了。
refusal-nothing-to-delete = 没有可以删除的数字。
refusal-nothing-to-undo = 没有可以撤销的笔记。
refusal-answer-first = 请先完成页面上的步骤。

## The end of a game.

ending-player-wins = 你赢了！
ending-name-wins = { $name }获胜！
ending-first-win = { $rules }首胜
ending-fewest-guesses = 最少球数新纪录
ending-fastest-time = 最快新纪录
ending-out-of-tries = 次数用完了
ending-gave-up = 你放弃了
ending-name-gave-up = { $name }认输了
ending-draw = 平局
ending-secret-was = 答案
ending-solved-in = { $count }球猜中
ending-streak-of = { $count }连胜
ending-days-running = 连续{ $count }天
ending-review = 回顾
ending-review-of = 回顾：{ $name }
ending-rematch = 再来一场
ending-skill = 实力
ending-opponent-wins = 对手获胜
ending-strikeout-in = { $count }球三振
ending-you-beat = 你打败了{ $name }！
ending-you-won = 你赢了！
ending-try-the-daily = 挑战每日一题
ending-learn-misses = 课程：划掉没中的
ending-learn-counts = 课程：算算中几个
ending-learn-places = 课程：找出位置

## The daily.

daily-name = 每日一题
daily-calendar = 日历
daily-ask-hint = 要看提示吗？今天就不算进连胜。
daily-take-hint = 看提示
daily-next-daily = 距离下一题还有{ $time }
daily-of-day = { $rules }每日一题
daily-past-daily = 这是过去的题目，不算进连胜。
daily-result-stands = 在另一个浏览器的成绩仍然有效：{ $result }
date-of-day = { $month }月{ $day }日
daily-play-today = 今天的题目
daily-early-daily = 朋友那边已经是这一天了，成绩会记在当天。
daily-assist-is-off = 为了保住连胜，这一题已关闭失误提醒。
daily-use-assist = 打开
daily-ask-assist = 打开失误提醒，这一题就不算进连胜。
daily-no-such-daily = 每日一题只有经典和新秀两种，日期也必须正确。
daily-future-day = 地球上还没有任何地方到这一天。

## The calendar of dailies.

calendar-weekday-1 = 日
calendar-weekday-2 = 一
calendar-weekday-3 = 二
calendar-weekday-4 = 三
calendar-weekday-5 = 四
calendar-weekday-6 = 五
calendar-weekday-7 = 六
date-of-month = { $year }年{ $month }月
calendar-previous-month = 上个月
calendar-next-month = 下个月
calendar-streak-rule = 当天不靠提示猜中，连胜就会延续。每周可以漏掉一天，算因雨停赛（☂），连胜不中断。
calendar-won-late = 事后补猜
calendar-rain-out = 因雨停赛

## The home screen.

home-tagline = 猜出击球手藏起来的数字
home-unfinished = 进行中的游戏
home-thrown-so-far = 已投{ $count }球
home-against = 对手：{ $name }
home-waiting-for-friend = 等待朋友中
home-none-unfinished = 没有进行中的游戏。
home-dismiss = 收起{ $game }
home-dismissing-loses-nothing = 收起来不算输，再打开就能接着玩。
home-go-on = 继续
home-quick-game = 快速开局
home-terms = { $length }位数·{ $tries }次机会
home-not-found-today = 今天没猜中，午夜会有新题目。
home-rained-out = ☂ 昨天因雨停赛，连胜没有中断。

## The page of all else.

more-name = 更多
teachers-name = 教师专区
teachers-projector = 用投影仪上课
teachers-projector-about = 最多40位学生用各自的设备加入，这个页面会显示代码和解法。
teachers-printout-about = 每页十二题，附答案。
teachers-sheets-about = 谁解出了哪一题，可以打印或用电子表格打开。

## Choosing the rules.

picker-rookie-about = 3位数，10次机会。适合新手
picker-classic-about = 4位数，9次机会。可能以0开头
picker-pro-about = 4位数，不限次数。不会以0开头
picker-showdown-about = 每人3次的抢答，多半靠运气
picker-shape = { $length }位数，{ $digits }
picker-with-repeats = 可重复
picker-no-zero-first = 不以0开头
picker-limit = { $count }次机会
picker-no-limit = 不限次数
picker-secret-count = { $count }种
picker-pick-rules = 选择规则
picker-more-rules = 更多规则
picker-length = 位数
picker-digits = 使用的数字
picker-leading-zero = 可以0开头
picker-repeats = 可重复
picker-tries = 次数
picker-fewer-tries = 减少次数
picker-more-tries = 增加次数
picker-play-custom = 用这个规则玩
picker-pegs-about = 破解6种颜色、4根彩钉的密码，颜色可重复

## Settings.

settings-name = 设置
settings-automatic = 自动
settings-theme = 主题
settings-sound = 音效
settings-vibration = 振动
settings-motion = 动画
settings-light = 浅色
settings-dark = 深色
settings-wording = 判定的写法
settings-own-wording = 默认
settings-assist = 失误提醒
settings-assist-about = 告诉你猜的数或笔记和哪一行矛盾。用过的场次会标记为“用过提示”。
settings-silent-switch = iPhone 在静音模式下不会有声音。

## How to play.

help-topic-1 = 不懂棒球也能玩
help-answer-1 = 藏数字的是击球手，负责猜的你是投手。{ $S }是数字和位置都对的个数，{ $B }是数字对但位置不对的个数。到底是哪几个数字，就要靠线索推理。判定的写法可以在设置里更改。
help-topic-2 = 数字
help-answer-2 = 基本规则下，答案和猜的数都不能有重复的数字。允许重复时，答案的每个数字只算一次，位置对的先算。答案是123时，猜111是1{ $S }0{ $B }。
help-topic-3 = 笔记
help-answer-3 = 点行中的数字可以划掉，再点一次会圈起来。按笔记键还能针对每个位置做记号。想把数字留到下一球，就点那一位再按锁定。
help-topic-4 = 提示
help-answer-4 = 提示会一步步出现，从小小的暗示到最佳选择。靠提示赢的场次，不列入连胜、平均和最佳纪录。
help-topic-5 = 每日一题与挑战书
help-answer-5 = 每日一题大家都一样，一天一次，午夜换题。挑战书是用链接出题给朋友，朋友回敬一题就变成对决。
help-topic-6 = 圈子
help-answer-6 = 分享每日一题时，会一并带上圈内朋友的成绩，打开链接就能补齐排行榜。没有服务器，全凭彼此信任。
help-topic-7 = 在线与离线
help-answer-7 = 打开过一次之后，除了在线对战都不需要网络。在线的判定会在结束时核对。不过抢答的房主仍有办法偷看答案，拿到链接的人也都能旁观或干扰房间。

## The records.

records-name = 记录
records-in-all = 共{ $count }场
records-kind-solo = 单人
records-kind-daily = 每日一题
records-kind-challenges = 挑战书
records-kind-computer = 电脑
records-kind-people = 真人
records-kind-parties = 派对
records-kind-puzzles = 谜题
records-rule-set = 规则
records-no-games = 还没有记录。
records-played = 场次
records-won = 胜
records-lost = 败
records-drawn = 和
records-streak = 连胜
records-best-streak = 最多连胜
records-mean-guesses = 平均球数
records-best-time = 最快时间
records-distribution = 几球猜中
records-recent = 最近的比赛
records-commonest-mistake = 最常犯的错：{ $mistake }（最近{ $games }场出现{ $times }次）
records-earlier = 更早的比赛
records-other-games = 其他玩法的记录
records-guess-count = { $count }球
records-kind-saves = 救援

## What to practise.

mistake-dead-digit = 又投已经排除的数字
mistake-count = 沿用的数字个数和线索不合
mistake-place = 把数字放在不可能的位置
mistake-last-step = 错过唯一符合的数
mistake-train-it = 去练习
records-feats = 成就
records-feat-earned = 已达成
ending-new-feat = 成就：{ $feats }

## Feats: a name, and how to earn it.

feat-first =
    .name = 生涯首胜
    .about = 赢一场
feat-slam =
    .name = 速战速决
    .about = 比教练的平均少2球猜中
feat-walk-off =
    .name = 满球数
    .about = 最后一次机会猜中
feat-flawless =
    .name = 金手套
    .about = 投4球以上且实力100
feat-hard =
    .name = 正面对决
    .about = 在困难模式获胜
feat-long =
    .name = 长中继
    .about = 猜中5位数以上
feat-streak =
    .name = 十连胜
    .about = 单人游戏连赢10场
feat-week =
    .name = 全勤奖
    .about = 每日一题连续7天
feat-hundred =
    .name = 老将
    .about = 参赛100场
feat-puzzle =
    .name = 解谜高手
    .about = 解开等级5的谜题
feat-friend =
    .name = 宿敌之战
    .about = 打败朋友
feat-ace =
    .name = 王牌杀手
    .about = 打败王牌
feat-mvp =
    .name = MVP
    .about = 打完整个赛季
feat-dodger =
    .name = 经典完全比赛
    .about = 在经典规则用7球抓到界外王

## Export and import.

backup-name = 备份
backup-about = 记录只存在这个浏览器里。备份起来就不怕丢失，也能迁移到别的浏览器或手机。
backup-records-as-text = 用文本迁移
backup-copy-records = 复制我的记录
backup-paste-records = 粘贴复制的记录或备份链接
backup-keep-about = 空间不足时，浏览器可能清掉记录。按下后，浏览器会询问是否长期保留。
backup-keep = 长期保留
backup-export = 导出文件
backup-import = 导入
backup-imported = 已导入{ $count }场新记录。
backup-set-aside = 有些数据读不出来，已另外保存，导出时会一并带走。
backup-import-too-large = 文件超过10MB，没有做任何更改。
backup-import-too-many = 文件里游戏以外的项目超过10,000个，没有做任何更改。
backup-import-not-ours = 这不是本游戏的记录文件，没有做任何更改。
backup-import-syntax = 文件在第{ $line }行损坏或被截断，没有做任何更改。
backup-import-entry = 第{ $number }项（{ $kind }）的“{ $field }”有误，没有做任何更改。
backup-import-no-room = 存储空间被禁用或不够用，没有做任何更改。
backup-import-later = 这是较新版本的文件，没有做任何更改。
backup-copy-link = 复制备份链接
backup-link-about = 链接里有你的名字、星星、成就、每日一题的成绩、圈子和进行中的游戏，请只发给自己。
backup-games-behind = 已结束的{ $count }场不在链接里，导出的文件才有。
backup-calendar-behind = { $date }以前的日历也只会存进文件。
backup-too-long = 记录太多，放不进链接，请改用导出文件。
backup-copied = 已复制，请粘贴到浏览器，或存放在安全的地方
backup-in-app = 在{ $app }里，记录可能会丢失。
backup-open-own-site = 在新标签页打开
backup-in-frame = 在别的网站里玩，记录可能不会保留。
backup-this-app = 这个 App
backup-open-browser = 用浏览器打开
backup-copy-for-browser = 复制到浏览器
backup-storage-gone = 浏览器清掉了你的记录，这个标签页还留有副本。
backup-restore = 导入记录
backup-drop-copy = 重新开始
backup-at-risk = 浏览器可能会清掉你的记录。
backup-keep-safe = 保护记录
backup-played-before = 之前在浏览器玩过吗？请到那边的“记录”复制备份链接。
backup-install = 加到主屏幕最安全
backup-whose = 这是{ $name }的备份
backup-ask-restore = 如果是你的，就和这里的记录合并吧。两边都玩过的每日一题，以先完成的为准。
backup-not-mine = 先不要
backup-import-encoding = 文件是用 ANSI 等其他编码保存的，名字会变成乱码。请改存成 UTF-8。没有做任何更改。
backup-install-step-1 = 复制备份链接。
backup-install-step-2 = 在浏览器菜单（iPhone 是“分享”）选“添加到主屏幕”。
backup-install-step-3 = 打开 App。如果没看到记录，到首页的“打开链接”粘贴链接。
backup-keeping = 保护你的记录
backup-ask-drop-copy = 要永久删除这个标签页的记录副本吗？
backup-in-app-seat = 你的座位留在{ $app }，请先在这里玩完。
backup-other-player = 这个浏览器存有{ $name }的记录，合并后无法撤销。

## The season: its parks, stages and ranks.

season-name = 赛季
season-numbered = 第{ $number }季
season-game = 实战
season-boss = 擂主
season-relief = 中继登板
season-take-over = 前一位投手已投2球，接下来交给你。
season-game-about = 从头投到尾，每一行线索都要用上。
season-slip-about = 星星靠推理，不靠运气。忘了前面线索的一球就是“失投”。
season-duel-about = 藏好你的数，轮流猜。先猜中或拿到星星就能晋级！
season-chase-about = { $count }球内抓到他，或拿到星星就过关。
season-goals = 得星条件
season-goal-solve = 解出来
season-goal-one-hint = 提示最多1次
season-goal-no-hint = 不用提示
season-goal-no-slip = 没有失投
season-goal-slips = 失投最多{ $count }次
season-goal-skill = 实力{ $skill }
season-stars = { $count }颗星
season-star-count = 星星
season-slipped = 第{ $pitch }球漏看了第{ $earlier }球的线索。
season-fell-short = 实力{ $skill }。第{ $number }球猜{ $pitch }会更好。
season-passed-anyway = 你投得够好，过关！
season-promoted = 晋升{ $rank }！
season-next-stage = 下一关
season-another = 换一题再试
season-wear = 设为我的主场
season-challenge = 直接挑战
season-friendly = 和{ $name }打友谊赛
season-locked = 尚未抵达
season-no-such-stage = 赛季里没有这一关。
season-rank-1 = 预备队
season-rank-2 = 一队新人
season-rank-3 = 中继投手
season-rank-4 = 布局投手
season-rank-5 = 终结者
season-rank-6 = 先发投手
season-rank-7 = 明星球员
season-rank-8 = 国家队
season-rank-9 = MVP
park-name-1 = 荷花池球场
park-about-1 = 看懂判定，划掉没有的数字。
park-name-2 = 贝壳湾球场
park-about-2 = 算算中了几个数字。
park-name-3 = 午睡森林
park-about-3 = 找出每个数字的位置。
park-name-4 = 古村球场
park-about-4 = 用不求猜中的一球，稳稳拿下。
park-name-5 = 游乐园球场
park-about-5 = 把线索加起来，不靠运气。
park-name-6 = 学校操场
park-about-6 = 用4位数练习比较两行。
park-name-7 = 虎头山球场
park-about-7 = 先假设，再找矛盾。
park-name-8 = 不夜城球场
park-about-8 = 把可能的数分开，让他无处可躲。

## The lessons: a name, what it teaches, and where to use that in its own rows.

lesson-name-1 = 划掉没中的
lesson-rule-1 = { $S }是数字和位置都对的个数，{ $B }是只有数字对的个数。{ $nothing }表示一个都没中，点那一行的数字把它们划掉吧。
lesson-pointer-1 = 从第2行开始。其他行的2{ $S }会是哪些数字？
lesson-name-2 = 只剩一个
lesson-rule-2 = 某个位置只剩一个数字能放，那就是它了。
lesson-pointer-2 = 划掉第1、3行，放好两个{ $strike }，再看剩下什么。
lesson-name-3 = 把判定加起来
lesson-rule-3 = { $S }加{ $B }，就是这一行有几个数字在答案里。
lesson-pointer-3 = 第2行三个全中，所以其他数字都能排除。
lesson-name-4 = 都不在位置上
lesson-rule-4 = 没有{ $strike }的那一行，每个数字都不在它现在的位置。
lesson-pointer-4 = 所以3不在第一位。第2行的{ $strike }是哪些？
lesson-name-5 = 没有放错位置的
lesson-rule-5 = 没有{ $ball }的那一行，每个数字不是位置正确，就是不在答案里。
lesson-pointer-5 = 先放好第3行的{ $strike }。别行放在同一位的数字，就不在答案里。
lesson-name-6 = 只剩一个位置
lesson-rule-6 = 在答案里的数字一定有位置。把不可能的位置排除，直到剩下一个。
lesson-pointer-6 = 从第3行知道有5和7。它们各自还能放哪里？
lesson-name-7 = 没位置可放
lesson-rule-7 = 没有位置可放的数字，就不在答案里。
lesson-pointer-7 = 放好第3行的{ $strike }后只剩一位。第1行哪个{ $ball }能放进去？
lesson-name-8 = 两行相加
lesson-rule-8 = 把两行猜中的个数加起来。如果已凑满整个答案，两行都没出现的数字就可以排除。
lesson-pointer-8 = 第1、3行共中四个，答案却只有三位，所以两行都有的数字一定在答案里。
lesson-name-9 = 比较两行
lesson-rule-9 = 两行的数字几乎一样，判定却不同，原因就在不一样的数字上。
lesson-pointer-9 = 第1、2行只差一个数字，而第1行多中一个。
lesson-name-10 = 假设看看
lesson-rule-10 = 算不下去时，先假设一件事，再找哪一行会矛盾。
lesson-pointer-10 = 假如7在最后一位，第1行的判定会是什么？
lesson-name-11 = 不求猜中的一球
lesson-rule-11 = 一个个试可能要三球。不如投一个不是答案、但判定能指出答案的数。
lesson-pointer-11 = 试试把7放最后，8放别的位置。
lesson-name-12 = 各有各的判定
lesson-rule-12 = 投之前，先拿这一球跟每个可能的数对对看。
lesson-pointer-12 = 判定全都不同，才是必胜的一球。
lesson-name-13 = 分成三路
lesson-rule-13 = 一个数字可能是{ $strike }、{ $ball }或没中，能把可能的数分成三组。
lesson-pointer-13 = 挑那些在各个数里位置不同的数字。

## The computer's players.

batter-goldfish =
    .name = 小金
    .about = 金鱼脑，只记得最后一行。
    .weakness = 小金只记得最后一行。把没有的数字划掉，你就会先猜到。
    .greeting = 嗨！我们见过吗？
    .no-match = 一个都没有！应该吧？
    .misplaced = 数字对了，但是…什么来着？
    .placed = 啵！好痒哦。
    .one-short = 就差一点！咦，差什么？
    .dead-digit = 你也很健忘嘛！
    .close = 哦，我快猜到你的了！
    .long = 我们玩多久了？
    .beaten = 你赢了！赢了什么？
    .wins = 我赢了？赶快记下来。
    .level = 平局！你是谁来着？
    .gave-up = 要走了？你才刚来呀！
batter-plodder =
    .name = 龟伯
    .about = 先从1开始照顺序投完，才肯动脑。
    .weakness = 龟伯一定先投123、456、789。算好中了几个，就能一路领先。
    .greeting = 不急，不急。
    .no-match = 一个…都…没有。
    .misplaced = 数字对…位置…不对。
    .placed = 我的壳都震了一下。
    .one-short = 哎哟，慢一点。
    .dead-digit = 小伙子，那个早排除了。
    .close = 一步一步，快到喽。
    .long = 打得久，真不错。
    .beaten = 你手脚真快。
    .wins = 慢工出细活。
    .level = 一起到终点喽。
    .gave-up = 这么早就要休息？
batter-easy =
    .name = 阿困
    .about = 老是打瞌睡，只记得最近三行。
    .weakness = 阿困只记得三行，你要连最前面的也用上。
    .greeting = 哈欠…开始了吗？
    .no-match = 什么都没有，睡喽。
    .misplaced = 嗯，位置不对…呼。
    .placed = 啊！我没睡着！
    .one-short = 哇，整个醒了。
    .dead-digit = 你也在打瞌睡哦？
    .close = 我梦到你的数字了。
    .long = 早该睡了…
    .beaten = 你赢了，晚安。
    .wins = 睡着也能赢。
    .level = 平局，一起睡吧。
    .gave-up = 好主意，睡觉去。
batter-steady =
    .name = 阿忠
    .about = 不可能是答案的数，绝对不投。
    .weakness = 阿忠只会把可能的数一个个试。投出必胜的一球就比他快。
    .greeting = 堂堂正正比一场！汪！
    .no-match = 连味道都没闻到。
    .misplaced = 味道对了，位置不对。
    .placed = 投得漂亮。汪！
    .one-short = 快被你追上了！
    .dead-digit = 那条线索早就断了。
    .close = 我闻到你的数字了。
    .long = 我一点都不累。
    .beaten = 打得好，握手！
    .wins = 叼回来了！
    .level = 平局，不分上下！
    .gave-up = 再来找我玩！
batter-gambler =
    .name = 旺旺兔
    .about = 不怕泄露线索，每球都想一次猜中。
    .weakness = 旺旺兔每球都在赌。只要收尾十拿九稳，胜算就在你这边。
    .greeting = 今天手气不错哦！
    .no-match = 谢谢惠顾！
    .misplaced = 可惜，位置错了！
    .placed = 啊，那是我的幸运数字！
    .one-short = 我的耳朵在发抖！
    .dead-digit = 押在没有的数字上？
    .close = 再掷一次就中了！
    .long = 要不要赌大一点？
    .beaten = 原来不是全靠运气…
    .wins = 中大奖啦！
    .level = 硬币立起来了！
    .gave-up = 这么快就不跟了？
batter-professor =
    .name = 咕咕老师
    .about = 不看对手，一切照课本来。
    .weakness = 咕咕老师连最后一次机会也照课本投。先猜中，他就追不上。
    .greeting = 上课了。
    .no-match = 没中也是一种信息。
    .misplaced = 数字正确，位置错误。
    .placed = 咕！这球满分。
    .one-short = 差一点就一百分了。
    .dead-digit = 请复习你的笔记。
    .close = 照我计算，剩没几个了。
    .long = 这堂课拖太久了。
    .beaten = 你及格了。咕！
    .wins = 跟课本写的一样。
    .level = 同分。
    .gave-up = 下课。
batter-ace =
    .name = 王牌
    .about = 连你的线索也看，只走会赢的路。
    .weakness = 王牌没有破绽，但被追近时会冒险。早点缩小范围吧。
    .greeting = 拿出你最好的球。
    .no-match = 就这样？
    .misplaced = 只擦到边可不够。
    .placed = 这才像话。
    .one-short = 吼，还早。
    .dead-digit = 刚才的失投，我看到了。
    .close = 我已经盯上你了。
    .long = 能撑这么久的不多。
    .beaten = 从今天起，你是王牌。
    .wins = 山顶还是我的。
    .level = 下次再分高下。
    .gave-up = 准备好再爬上来。
batter-dodger =
    .name = 界外王
    .about = 什么球都能打成界外。他不说谎，但总是挑最难缠的判定。
    .weakness = 界外王会换数字，但不能说谎。把可能的数平均分开，他就无处可躲。
    .greeting = 我的数字？还没决定！
    .no-match = 抓不到！
    .misplaced = 在这里！不对，那里！
    .placed = 界外！再来一球。
    .one-short = 差一点！我已经换了。
    .dead-digit = 那个数字我早就丢了。
    .close = 这里越来越挤了…
    .long = 我可以陪你玩整晚。
    .beaten = 没路可逃了，厉害！
    .wins = 今天又没被抓到！
    .level = 被抓了，但你也累了吧？
    .gave-up = 消失得无影无踪！
computer-opponent-has = 对手还剩{ $count }种可能
computer-opponent-is-close = 对手只剩{ $count }种可能！
computer-quote = “{ $words }”
computer-draws-after = 双方各猜{ $count }次都没中，就算平局。
computer-is-next = 这场结束后，下一个对手是{ $name }。

## The Dodger.

dodger-is-perfect = 再厉害也要{ $count }球才抓得到他。
dodger-estimates = 在这个规则下，他只能估计哪个判定最难缠。
dodger-hiding-places = 他还有{ $count }个数可以躲。
dodger-one-that-fits = 符合的数之一
dodger-perfect-game = 完全比赛

## Puzzles, lessons, the rush and sheets.

puzzle-puzzles = 谜题
puzzle-name = 谜题
puzzle-about = 找出唯一的答案，或是能确保获胜的那一球。等级会随你的表现调整。
puzzle-number = 等级{ $grade } 第{ $number }题
puzzle-invitation = 符合这些线索的数只有一个，你找得到吗？
puzzle-one-fits = 符合的数只有一个。
puzzle-is-solved = 答对了！
puzzle-missed = 可惜
puzzle-would-score = 答案若是{ $pitch }，会是{ $score }
puzzle-solution = 解法
puzzle-next-puzzle = 下一题
puzzle-grade = 等级{ $grade }
puzzle-pick-a-grade = 选择等级
puzzle-solved = 解出
puzzle-from-your-game = 来自你的比赛
puzzle-rush = 3分钟挑战
puzzle-rush-about = 能解几题就解几题。题目越来越难，答错扣10秒。
puzzle-rush-score = 解出{ $count }题
puzzle-rush-missed = 刚才的答案是{ $secret }，扣10秒。
puzzle-time-left = 剩余时间
puzzle-best = 最佳
puzzle-best-is = 最佳{ $count }题
puzzle-new-best = 新纪录
puzzle-printout = 打印练习卷
puzzle-printout-task = 每一题都只有一个{ $length }位数符合所有线索。
puzzle-printout-key = { $S }是数字和位置都对的个数，{ $B }是只有数字对的个数。{ $nothing }表示一个都没中。
puzzle-next-printout = 下12题
puzzle-print = 打印
puzzle-answers = 等级{ $grade }解答
puzzle-bad-grade = 没有等级“{ $text }”，谜题分为等级1到5。
puzzle-bad-number = 没有第“{ $text }”题。题号从1开始，最多19位数。
puzzle-bad-lesson = 没有第“{ $text }”课，课程是1到13。
puzzle-lesson = 课程
puzzle-practice = 练习
puzzle-rush-misses = 没解出的答案：{ $secrets }

## Saves.

save-name = 救援
save-invitation = 只有必胜的一球才管用，你守得住吗？
save-one-of-these = 答案是其中之一
save-task = { $count }球内一定要猜中。
save-go-on = 必胜的一球！再来一球。
save-finish-it = 必胜的一球！只剩一个数了。
save-saved = 救援成功！
save-blown = 被他逃掉了
save-tells-apart = 必胜的一球：每个数的判定都不同。
save-leaves-savable = 必胜的一球：每一组再2球就能解决。
save-was-the-one = 这是唯一剩下的数。
save-was-not-it = 最后一球必须是答案。
save-cannot-tell = 你这一球分不出{ $numbers }。
save-cannot-finish = 你这一球会剩下{ $numbers }，没有哪一球分得出它们。
save-hint-idea = 看看这些数哪里不同。不是答案的一球，也许能让每个数的判定都不一样。
save-hint-digits = 必胜的一球会用到{ $digits }，顺序请自己想。
save-hint-last = 现在只剩一个数符合每一行。

## Hints.

coach-hint-marks = 用了提示，就不列入连胜和最佳纪录。
coach-thinking = 思考中…
coach-look-at = 看看{ $rows }，可以推出新线索。
coach-look-at-notes = 看看笔记，可以推出新线索。
coach-remaining = 还有{ $count }种可能
coach-and-more = 还有{ $count }个
coach-best-guess = 最佳选择：{ $pitch }
coach-good-guess = 建议：{ $pitch }
coach-proven = 已证明没有更好的猜法。
coach-proven-chance = { $count }种可能中有{ $wins }种来得及猜中，已证明是最佳解。
coach-estimate-only = 这是估计值，情况太多无法证明。
coach-proving = 目前是估计值，正在证明…
coach-cannot-win = 它不可能是答案，但得到的线索比碰运气更划算。
coach-can-win-now = 有{ $count }分之一的机会直接猜中。
coach-percent = { $percent }%
coach-about-percent = 约{ $percent }%
coach-with-draws = { $win }（平局{ $draw }%）
coach-chance-to-win = 对手零失误时，你的胜率是{ $chance }。
coach-chance-with = 改猜{ $pitch }则是{ $chance }。
coach-gives-nothing-away = 它不可能是答案，但留给对手的线索最少。
coach-coachs = 教练的
coach-yours = 你的
coach-good-next = 建议下一球
coach-leaves-at-most = { $whose }：最多剩{ $count }种
coach-leaves-about = { $whose }：最多约剩{ $count }种
coach-hint-tell = 告诉我
coach-hint-candidates = 还剩哪些？
coach-hint-best = 最佳选择
coach-hint-use = 就用它
coach-draft-contradicts = 这不可能是答案，请看{ $rows }。
coach-note-contradicts = 笔记和{ $rows }矛盾：{ $fact }
coach-look-at-wrong-note = 有一个笔记记错了。
coach-hint-on = 下一步
coach-hint-skip = 直接看最佳选择
coach-wrong-note = 笔记记错了：{ $fact }

## The coach's reasons. Each `why` is given its rows, its finding, the digits, a count, and the word for a strike or

reason-fact-absent = 答案里没有{ $digit }。
reason-fact-present = 答案里一定有{ $digit }。
reason-fact-at = { $digit }在第{ $slot }位。
reason-fact-not-at = { $digit }不在第{ $slot }位。
reason-clause-out =
    { $clause ->
        [last] 答案里没有{ $digits }
       *[other] 没有{ $digits }
    }
reason-clause-in =
    { $clause ->
        [last] 答案里一定有{ $digits }
       *[other] 一定有{ $digits }
    }
reason-clause-at = { $digits }在第{ $slot }位
reason-clause-not-at = { $digits }不在第{ $slot }位
reason-clause-not-there = { $digits }都不在那一行的位置
reason-clause-only-there = { $digits }只可能在那一行的位置
reason-why-length-met = { $count }个数字都找到了：{ $digits }。所以{ $finding }。
reason-why-length-needs = 没被排除的只剩{ $count }个，所以{ $finding }。
reason-why-only-digit = 那一位只剩一个数字能放，所以{ $finding }。
reason-why-only-slot = 答案里有{ $digits }，而且只剩一个位置。所以{ $finding }。
reason-why-no-slot = { $digits }没有位置可放，所以{ $finding }。
reason-why-no-match = { $rows }一个都没中，所以{ $finding }。
reason-why-matches-met = { $rows }只中了{ $count }个，就是{ $digits }，所以{ $finding }。
reason-why-matches-need = { $rows }中了{ $count }个，没被排除的也刚好这么多，所以{ $finding }。
reason-why-no-strike = { $rows }没有{ $term }，所以{ $finding }。
reason-why-strikes-met = { $rows }的{ $count }个{ $term }是{ $digits }。所以{ $finding }。
reason-why-strikes-need = { $rows }的{ $count }个{ $term }只可能是{ $digits }。所以{ $finding }。
reason-why-no-ball = { $rows }没有{ $term }，有中的数字位置一定对，所以{ $finding }。
reason-why-balls-met = { $rows }的{ $count }个{ $term }是{ $digits }，其余若有中，位置一定对，所以{ $finding }。
reason-why-balls-need = { $rows }的{ $count }个{ $term }只可能是{ $digits }。所以{ $finding }。
reason-why-all-between = 答案的数字全都在{ $rows }里，所以{ $finding }。
reason-why-elsewhere = 答案里刚好有{ $count }个数字不在{ $rows }。所以{ $finding }。
reason-why-overlap-none = 只要{ $digits }有出现，{ $rows }猜中的个数就对不上，所以{ $finding }。
reason-why-overlap-all = { $rows }猜中的个数要对得上，就少不了{ $digits }，所以{ $finding }。
reason-why-overlap = { $rows }猜中的个数要对得上，{ $digits }必须刚好中{ $count }个，所以{ $finding }。
reason-why-search = 否则会和{ $rows }矛盾，所以{ $finding }。
reason-why-rules = 光看规则就知道{ $finding }。
reason-why-suppose = 假如{ $supposed }，{ $failure }。所以{ $finding }。
reason-why-suppose-chain = 假如{ $supposed }，那么{ $failure }。所以{ $finding }。
reason-suppose-out = 没有{ $digit }
reason-suppose-in = 有{ $digit }
reason-suppose-at = { $digit }在第{ $slot }位
reason-suppose-not-at = { $digit }不在第{ $slot }位
reason-suppose-link = 由{ $rows }可知{ $finding }，
reason-suppose-breaks = { $rows }的判定就不对了
reason-suppose-no-number = 就排不出任何数了
reason-why-tally = 算算{ $rows }里每个数字能出现几次，可知{ $finding }。
reason-why-tally-alone = 算算剩下的位置，可知{ $finding }。
reason-why-wrong-note = 笔记记错了：由{ $rows }可知{ $finding }。
reason-why-whole-row = { $rows }是{ $in-place }{ $misplaced }，所以{ $finding }。
reason-last-clause = { $clauses }，{ $last }
reason-between-clauses = ，

## The review of a game.

review-retry = 练习
review-no-such-game = 这场比赛已经没有保留了。
review-nothing-to-review = 没有可以回顾的投球。
review-cannot-review = 判定互相矛盾，无法分析。
review-decided-in = 关键在{ $rows }
review-coachs-game = 同一题，教练这样猜
review-previous-row = 上一行
review-next-row = 下一行
review-label-best = 最佳
review-label-good = 不错
review-label-wasted = 白投
review-label-ignored = 漏看线索
review-ignored-clue = 漏看了{ $rows }：答案若是{ $pitch }，那一行会是“{ $would }”而不是“{ $did }”。
review-was-better = 猜{ $pitch }会更好。
review-was-wasted = 这个数排除不了任何可能。
review-was-steady = 没有明显的失误，投得好！
review-as-puzzle = 当成谜题来解
review-narrowed = 可能的数 { $before } → { $after }
review-was-close = 猜得不错，{ $pitch }会再好一点。
review-certain = 到这里，答案只剩一个。
review-retry-from = 从这里重来
review-label-weak = 收获不多
review-was-weak = 没能把可能的数好好分开。
review-better = 更好的
review-tried = 你试的
review-smaller-groups = 不管判定如何，猜{ $pitch }剩下的可能，都比你那球最坏的情况少。
review-more-groups = { $pitch }能分成{ $groups }组，你的只能分成{ $yours }组。
review-can-also-win = { $pitch }分得一样好，还有机会直接猜中。
review-easier-groups = { $pitch }留下的各组比较快解决。
review-cannot-be-it = 它不可能是答案，但没关系：多拿线索比碰运气划算。
review-cannot-win = 不是答案
review-ranking = 平均还要几球
review-ranking-estimated = 估计还要几球
review-try-another = 试试别的数
review-compare = 比较
review-as-save = 当成救援来解
review-habit = 习惯：{ $mistake }（{ $times }次）
review-habit-one-digit = 你有{ $times }次只换一个数字。一次多试几个新数字吧。

## The referee, the paper game and the solver.

referee-name = 换我当击球手
referee-about = 心里想一个数，替电脑猜的数做判定。点一行就能修改。
referee-about-paper = 依次输入猜的数和判定，或粘贴题目、聊天内容。
referee-ask-start-over = 要清除这些线索重新开始吗？
referee-score-this = 请判定这个数
referee-type-guess = 请输入猜的数
referee-type-real = 请输入真正的答案
referee-pick-score = 请先选{ $strike }和{ $ball }的个数。
referee-strikes = { $strikes }
referee-balls = { $balls }
referee-impossible-score = 不可能出现这种判定。
referee-contradiction = 判定互相矛盾，请检查{ $rows }。
referee-tell-real = 用真正的答案核对
referee-should-be = 应该是{ $score }
referee-wrong-rows = 答案若是{ $secret }，{ $rows }的判定就错了。点一下修改。
referee-correct-row = 修改第{ $number }行
referee-retype = 改数字
referee-delete-row = 删除此行
referee-undelete = 还原删除的行
referee-real-number = 核对答案
referee-none-fits = 没有符合的数
referee-solver = 解题器
referee-solver-example = 试试682密码锁谜题
referee-bad-row = 链接里的“{ $text }”在这个规则下不可能出现。
referee-paste = 粘贴线索
referee-paste-field = 题目、聊天内容或纸上的记录
referee-read = 读取
referee-words-key = 粘贴的文本可以把数字和位置都对的写成好球、hit、eat、bull，只有数字对的写成坏球、blow、bite、cow，都读得懂。
referee-check-rows = 请确认和粘贴的内容一致。
referee-lines-skipped = 请确认读取结果。原文第{ $lines }行已跳过。
referee-too-long = 太长了，最多只能读{ $rows }行、{ $characters }个字。
referee-no-rows = 找不到猜的数和判定，请写成“123 { $sample }”。
referee-no-score = 看不懂第{ $line }行的判定，请写成“{ $sample }”。
referee-no-guess = 第{ $line }行只有判定，没有猜的数。
referee-other-length = 第{ $line }行的位数和第一个数不同。
referee-impossible-line = 第{ $line }行的判定不可能出现。
referee-real-fits = { $secret }符合每一行。

## The three ways to play with people.

friends-name = 和朋友玩
friends-for-two = 两个人
friends-for-many = 很多人
friends-join = 用代码加入
friends-send = 朋友有空再玩
friends-send-about = 朋友猜你的数，也可以回敬一题。
friends-replies = 挑战书的回复
friends-now = 不在一起，现在就玩
friends-now-about = 开一个房间，各用各的手机。
friends-here = 大家都在同一个地方
friends-here-about = 各用各的手机猜同一个数，或轮流用一部手机。
table-name = 同桌猜
table-about = 一组代码，大家猜同一个数，不需要服务器。
table-how = 朋友扫描二维码，或到“和朋友玩”输入代码。没有人知道答案。
table-code = 本桌代码
table-next = 下一个数
table-mistyped = 没有这组代码，可能有字打错了，请再确认。

## Games of two players, wherever they sit.

versus-race = 抢答
versus-duel = 互猜
versus-about-race = 同一个答案，先猜中的赢。
versus-about-duel = 各藏一个数，轮流猜对方的。先攻猜中时，后攻还有最后一次机会。
versus-start-over = 重新开始
versus-ask-start-over-duel = 双方都要重新出题吗？
versus-player = 玩家{ $number }
versus-friend = 朋友
versus-opponent = 对手
versus-your-name = 你的名字
versus-reset-series = 比分归零

## Challenges.

challenge-name = 挑战书
challenge-compose = 出题给朋友
challenge-about-compose = 选一个数让朋友猜。朋友回敬一题，就变成对决。
challenge-challenged-by = 这是{ $name }下的挑战书。
challenge-not-found = 没猜中
challenge-ready = 挑战书准备好了
challenge-invitation-of = 猜得到{ $name }的数字吗？
challenge-send-it = 发送挑战书
challenge-new-secret = 换一个数
challenge-ask-new-secret = 要换一个数吗？已发出的链接仍然有效。
challenge-spoiler = 这是朋友的成绩，打开会看到答案。
challenge-play-first = 我先玩
challenge-show-result = 看成绩
challenge-send-back = 发送成绩
challenge-your-challenge = 这是你下的挑战书
challenge-sender = 出题者
challenge-send-one-back = 回敬一题

## A duel by link.

link-duel-name = 链接对决
link-duel-about = 你出一题，朋友猜完再回敬一题，球数少的赢。
link-duel-invitation = { $name }向你挑战。猜出数字，再回敬一题！
link-duel-reply = { $result }。换你猜我的！
link-duel-set-one-back = 换你出题给{ $name }。
link-duel-send-link = 发送链接
link-duel-send-and-wait = 发出链接后，就轮到{ $name }。
link-duel-waiting-for = { $name }收到链接就能玩
link-duel-series-against = 目前 你 { $wins } : { $losses } { $name }
link-duel-send-result = 发送结果
link-duel-replay = 看回放
link-duel-discard = 移除
link-duel-ask-discard-duel = 要从列表移除这场对决吗？之后点对方发回的链接，还是能打开。
link-duel-duel-is-gone = 这台设备没有这场对决，请打开最新的链接。
link-duel-link-is-for = 这个链接是给{ $name }的，现在轮到对方。
link-duel-are-you = 你是{ $name }吗？
link-duel-other-browser = 这场对决是在另一个浏览器开始的。请复制链接到那边打开，或只在这里玩完这一场。
link-duel-play-here = 只在这里玩这场对决
link-duel-start-own-duel = 我也来出题

## Links that do not open.

link-other-version = 游戏版本不同，请双方都刷新更新。
link-broken-title = 这个链接打不开
link-damaged = 链接被截断或改过了。请对方重新发送，并完整复制。
link-too-long = 链接太长，不是本游戏的链接。

## The ways to send a link.

sharing-qr-code = 链接的二维码
sharing-pitcher = { $number }号投手
sharing-ways-to-share = 图片、二维码、复制
sharing-send-picture = 分享图片
sharing-show-qr =二维码
sharing-no-qr = 链接太长，无法做成二维码，请改用复制。
sharing-send-to = 发到
sharing-copy = 复制
sharing-take-a-screenshot = 请截屏后发送。
sharing-no-circle = 不加圈子
sharing-opener-joins = 打开链接的人会加入这个圈子。
sharing-key = { $in-place } 位置也对·{ $misplaced } 只有数字对

## Circles.

circles-name = 圈子
circles-about = 分享每日一题就会创建圈子。打开链接的人都会加入，每个链接都带着发送者看过的成绩。
circles-on-trust = 没有服务器也没有裁判，成绩全凭彼此信任。
circles-circle-is = 圈子：{ $name }
circles-my-circle = 我的圈子
circles-new-circle = 新的圈子
circles-circle-name = 圈子名称
circles-rename = 保存名称
circles-ask-leave-circle = 要退出圈子吗？排行榜会留着，但你的成绩不再送出。
circles-you-left-circle = 你已退出这个圈子。
circles-rejoin-circle = 重新加入
circles-delete-circle = 删除
circles-ask-delete-circle = 要从这台设备删除圈子的排行榜吗？你自己的记录会留着。
circles-send-table = 发送排行榜
circles-rank-of = { $count }人中第{ $rank }名
circles-have-played = 已有{ $count }人玩过
circles-today-is = 今天：{ $result }
circles-nobody-today = 今天还没有成绩。
circles-late = 补猜
circles-this-week = 本周战绩
circles-last-week = 上周
circles-full = 这个圈子已满{ $count }人，你的链接不会带上排行榜。
circles-best-of-day = 当天最佳
circles-week-rule = 当天不靠提示、球数最少的人得到一个圈，圈最多的人就是本周冠军。
circles-same-friends = 和{ $circle }是同一群人？合并成一个
circles-unite = 合并
circles-unite-with = 和{ $circle }合并
circles-ask-unite = 要把这个圈子和{ $circle }合并吗？分享之后，两边都看得到彼此的成绩。

## Opening a link or a code by hand.

open-name = 打开链接
open-about = 粘贴链接或备份，夹杂聊天内容也没关系。也可以输入 ABCD-2345 这样的房间代码。
open-field = 链接或代码
open-open = 打开
open-nothing-found = 里面没有本游戏的链接、代码或备份。

## Getting into a room, for a game of two or a party.

room-send-invite = 发送邀请
room-invited-by = { $name }邀请你：{ $game }
room-a-friend = 朋友
room-needs-a-server = 要和朋友连接，需要用到免费的公用服务器。
room-what-it-sees = 服务器看得到什么？
room-public-broker = 免费的公用服务器（{ $server }）由他人运营，可能停机。它看得到你的 IP 地址，但看不到名字和数字。
room-use-public = 使用免费公用服务器
room-no-broker-list = 无法加载服务器列表，请检查网络或稍后再试。
room-broker-refuses = 服务器（{ $server }）拒绝了连接，稍后会再试。
room-broker-insecure = 安全网页无法连到{ $server }，地址必须以 wss:// 开头。
room-without-a-server = 这些玩法不需要服务器：
room-play-by-link = 出题给朋友
room-on-one-device = 用同一台设备
room-advanced = 高级设置
room-host-is-away = 房主的屏幕关着。留在这里，对方一回来你就能进去。
room-unreadable = 这个浏览器存的房间数据已损坏，无法继续。
room-join = 加入
room-unlisted-broker = 这个房间使用网站未列出的服务器（{ $server }）。它看得到你的 IP 地址，但看不到名字和数字。
room-connecting = 连接中…
room-unreachable = 连不上服务器{ $server }，持续重试中…
room-away = 暂离
room-you-left = 你已离开房间。
room-other-tab = 这场游戏已在另一个标签页打开。
room-play-here = 在这里继续
room-failed = 无法开始在线对战，请检查网络。
room-try-again = 再试一次
room-no-broker = 这个网站没有在线对战用的服务器。
room-broker-address = 服务器地址
room-use-broker = 使用这个服务器
room-use-site-broker = 改回网站默认
room-bad-broker = 地址要以 wss:// 或 ws:// 开头，后面接主机名。
room-leave = 离开
room-new-link = 目前的服务器是{ $server }。更换后会开新房间，链接要重新发送。
room-newer-peer = 朋友的游戏版本比较新，刷新就能一起玩。
room-join-again = 重新加入

## A game of two, online.

online-name = 和朋友在线对战
online-invite-title = 邀请朋友
online-invite-text = 来跟我比猜数字！
online-take-turns = 轮流猜
online-game = 玩法
online-hide-digits = 隐藏彼此的数字
online-invited = 有人邀你对战
online-room-unknown = 房间里没有人，可能已经过期。请朋友重新打开，或发新的链接给你。
online-room-full-about = 已询问房主是否空出座位，请稍后再试。派对最多可以40人一起玩。
online-knocked = { $name }也打开了链接。除非你同意换人，座位还是原本那位朋友的。
online-waiting-for-guest = 等待朋友加入…
online-is-away = { $name }暂时离开，回来就继续。
online-room-full = 房间已满。
online-room-closed = 房间已关闭。
online-dismissed = 房主把你的座位让出去了。
online-guest-left = 朋友离开了。
online-new-room = 开新房间
online-close-room = 关闭房间
online-ask-leave = 要离开房间吗？
online-ask-close-room = 要关闭房间吗？
online-leaving-loses = 这场会记为一败。
online-free-seat = 空出座位
online-ask-free-seat = 要把座位让给别人吗？这场比赛和目前比分都会作废。
online-rematch-asked = 等待{ $name }回应…
online-rematch-offered = { $name }想再来一场！
online-audit-pending = 对方的判定还没核对。
online-audit-fair = 所有判定都正确。
online-audit-false = 有判定不实，请看标记的那一行。
online-audit-tampered = 对方中途改了答案或记录。

## Parties.

party-name = 派对
party-host-a-party = 开派对
party-about = 大家同时猜。球数少的赢，相同就比速度。
party-points-about = 猜中得1分，每赢过一人再加1分。同分就并列。
party-terms = { $game }·{ $innings }局·{ $clock }
party-invite-text = 来参加猜数字派对！代码：{ $code }
party-code-length = 代码是6、8或9个英文字母和数字。
party-code-character = 代码只有英文字母和数字，而且不含0、1、I、L、O、U，请再确认。
party-code-keyboard = 代码只有英文字母和数字，请切换成英文输入。
party-code-needs-link = 这个网站没有可查找代码的服务器，请对方发链接给你。
party-another-code = 修改代码
party-unknown = 找不到这个代码的房间。请确认代码，或请房主刷新。
party-full = 派对已满{ $count }人。留在这里，有人离开就会让你加入。
party-closed = 房主已结束派对。
party-closed-host-one = 已结束，自己开一场
party-offline = 连接中断了。请继续猜，排名稍后会更新。
party-removed = 房主把你移出派对了。如果是误按，留在这里，房主可以让你回来。
party-players-here = { $count }位玩家
party-innings = 局数
party-inning = 第{ $number }局
party-inning-of = { $number }/{ $innings }局
party-time-limit = 时间限制
party-minutes = { $count }分钟
party-this-screen = 这个页面
party-host-plays = 我也要玩
party-projector = 投影用
party-get-ready = 预备…
party-start-inning = 开始第{ $number }局
party-end-inning = 结束这一局
party-ask-end-inning = 还有人在猜，要结束这一局吗？
party-time-is-up = 时间到
party-you-play-next = 你从下一局开始玩。
party-host-starts = 等待房主开始…
party-host-must-return = 房主暂时离开。目前的分数不会变。
party-standings = 排名
party-points = { $count }分
party-has-left = 已离开
party-next-inning = 下一局
party-your-board = 你的最后一局
party-everyones-boards = 第{ $number }局：大家的过程
party-again = 原班人马再一场
party-ask-for-another = 再一场！
party-react-applause = 鼓掌
party-react-fire = 手感火热
party-react-shock = 不会吧
party-remove = 移出
party-remove-name = 移出{ $name }
party-ask-remove = 要把{ $name }移出派对吗？
party-close-party = 结束派对
party-ask-close-party = 要结束派对吗？所有人都会离开。
party-ask-leave-party = 要离开派对吗？进行中的这一局会算放弃。
party-shared-win = { $names }并列冠军！
party-waiting-for = 等待{ $names }…
party-and-others = { $names }和另外{ $count }人
party-counting = 计分中…
party-host-must-confirm = 房主暂时离开，回来后就会计分。
party-too-late = 超时
party-watching = 观战
party-host-ended-it = 房主结束了这一局
party-you-play-next-game = 这是最后一局，你从下一场开始玩。
party-readmit = 让{ $name }回来
party-open-new = 帮大家开新派对
party-follow = 加入{ $name }的新派对
party-host-is-gone = 房主离开了，目前的得分照算。

## A class: its choices, the projector and the sheet.

class-what-to-play = 题目
class-same-secret = 同一题
class-own-secrets = 每人不同
class-grade = 等级
class-names = 名字
class-typed-names = 自己输入
class-drawn-names = 抽昵称
class-no-clock = 不限时
class-nickname = { $quality }{ $animal }
class-done = 完成
class-still-thinking = 还有{ $count }人在想…
class-had-it-right = { $count }人中有{ $right }人答对
class-top-five = 前五名
class-walk-start = 大家的题目都一样，只是数字换过。你会从哪一行开始想？
class-walk-numbers = 符合的数有{ $numbers }。投哪一球分得出来？
class-next-step = 下一步
class-show-answer = 看答案
class-sheet = 成绩单
class-no-sheet = 你开的派对结束一局后，就会产生成绩单。
class-sheet-stays = 最近20张只存在这台设备和导出的文件里，不会放进链接。
class-other-sheets = 其他成绩单
class-save-csv = 存成 CSV
class-pupil = 名字
class-points = 得分
class-not-yet = 未解出
class-absent = 缺席
class-needs-whole-game = 完整一场
class-needs-one-row = 一次看一行
class-needs-two-rows = 两行一起看
class-needs-supposing = 假设法
class-needs-sure-pitch = 必胜的一球
class-quality-1 = 勇敢的
class-quality-2 = 敏捷的
class-quality-3 = 帅气的
class-quality-4 = 闪亮的
class-quality-5 = 开朗的
class-quality-6 = 温柔的
class-animal-1 = 狐狸
class-animal-2 = 水獭
class-animal-3 = 熊猫
class-animal-4 = 考拉
class-animal-5 = 鲸鱼
class-animal-6 = 老鹰
class-animal-7 = 梅花鹿
class-animal-8 = 海豹
class-animal-9 = 狮子
class-animal-10 = 小猫
