## The language itself, and what the page says before the game runs.

language-name = English
page =
    .reload = Reload
    .judging = The umpire is on the way…
    .delayed = Part of the game has not arrived. Trying again…
    .missing = This browser has no WebAssembly, which the game needs.
    .unserved = The game needs a web server, and does not run from a file. Put this folder on one.
    .failed = The game could not be downloaded. Check your connection, and reload.
    .crashed = Something went wrong, and the game stopped. Reload to go on where you were.
    .noscript = This game needs JavaScript and WebAssembly.

## Words that any screen may need.

app-title = Number Baseball
app-menu = Home
app-help = How to play
app-close = Close
app-back-to-game = Back to the game
app-cancel = Cancel
app-on = On
app-off = Off
app-saving-fails = Storage is blocked or full, so nothing is being saved.
app-later-data = This game's data is from a newer version. It is left untouched, so what you do here is not saved.
app-release-ready = A new version is ready.
app-update = Update
app-copied = Copied: paste it to a friend
app-copy-by-hand = Copy this and send it
app-arrival-by-link = A friend sent you a number to find
app-arrival-by-invite = You are invited to a game
app-loading = Getting your game ready…
app-offline-ready = Ready to play with no connection.
app-offline-not-ready = Not saved for offline play yet. That happens by itself, while you are online.
app-in-progress = In progress
app-keep-playing = Keep playing
app-no-randomness = This browser gives no random numbers, so no secret can be drawn.
app-share = Share
app-summons = Your online game is waiting for you.
app-play-ball = Play
app-unknown-route = There is no such page.
app-unknown-rules = These rules are not valid. A secret has 3 to 6 digits, and a limit is 1 to 30 tries.
app-language = Language
app-reload = Reload
app-download-failed = Part of the game has not arrived. Trying again…
app-awaited-language = Getting the language…
app-awaited-coach = The coach is on the way…
app-awaited-sharing = Getting ready to share…
app-awaited-page = This screen is on its way…

## The names of the rules, and what they allow.

rules-rookie = Rookie
rules-pro = Pro
rules-classic = Classic
rules-showdown = Showdown
rules-custom = Custom
rules-all-differ = The digits are { $digits }, and all different.
rules-may-repeat = The digits are { $digits }, and may repeat. Each one in the secret counts once, and a right place counts first.
rules-never-zero-first = It never starts with 0.
rules-change-rules = change the rules
rules-showdown-luck = Three tries is mostly luck: perfect play wins about one game in ten.
rules-play-with-tries = Play { $count } tries
rules-solo = Solo
rules-hard-mode = Hard mode
rules-hard-about = Every pitch must fit all the rows so far.
rules-digit-count = { $length } digits
rules-hard-is-off = Hard mode does not apply to this game.
rules-pegs = Colours

## Scores, and what they mean.

# Variables: $in-place, $misplaced
score-rookie =
    { $in-place ->
        [one] { $in-place } strike
       *[other] { $in-place } strikes
    }, { $misplaced ->
        [one] { $misplaced } ball
       *[other] { $misplaced } balls
    }
# Variables: $in-place, $misplaced, $missed
score-pro =
    { $in-place ->
        [one] { $in-place } strike
       *[other] { $in-place } strikes
    }, { $misplaced ->
        [one] { $misplaced } ball
       *[other] { $misplaced } balls
    }, { $missed ->
        [one] { $missed } out
       *[other] { $missed } outs
    }
# Variables: $in-place, $misplaced
score-bulls =
    { $in-place ->
        [one] { $in-place } bull
       *[other] { $in-place } bulls
    }, { $misplaced ->
        [one] { $misplaced } cow
       *[other] { $misplaced } cows
    }
score-base-hit = Base hit! No match
score-base-hit-short = Base hit!
score-out = Out
score-nothing = Nothing
# Read out by screen readers. Use the word for a row that lessons and hints use.
# Variables: $number, $digits, $score
score-row-spoken = Row { $number }, { $digits }: { $score }
score-hidden-digits = hidden
score-explain-strike = { CAPITAL($strike) }: right digit, right place
score-explain-ball = { CAPITAL($ball) }: right digit, wrong place
score-explain-nothing = { CAPITAL($nothing) }: no digit matches
score-explain-outs = Out: a digit that misses
# Variables: $first, $second
score-explain-letters = { $first }: right digit, right place. { $second }: right digit, wrong place.
score-strike-and-letter = { CAPITAL($strike) } ({ $S })
score-ball-and-letter = { CAPITAL($ball) } ({ $B })
score-call-all-balls = All { $balls }! Just shuffle them
score-call-one-short = One { $strike } to go!
score-call-nothing = No match! Tap them to cross them out
score-call-base-hit = Base hit! Tap them to cross them out
score-call-last-try = Bottom of the 9th: last pitch!
score-call-last-chance = Last chance to draw level!
score-means-nothing = No digit of { $digits } is in the secret.
# Variables: $digits, $count
score-means-strikes =
    { $count ->
        [one] { $digits } has { $count } digit right, and in the right place.
       *[other] { $digits } has { $count } digits right, and in the right place.
    }
# Variables: $digits, $count
score-means-balls =
    { $count ->
        [one] { $digits } has { $count } digit right, but in the wrong place.
       *[other] { $digits } has { $count } digits right, but in the wrong place.
    }
# Variables: $digits, $in-place, $misplaced
score-means-both =
    { $in-place ->
        [one] { $digits } has { $in-place } digit in the right place, and { $misplaced } more right but in the wrong place.
       *[other] { $digits } has { $in-place } digits in the right place, and { $misplaced } more right but in the wrong place.
    }
score-means-which = Tap a digit to cross it out or circle it.
# Said once, when a player who knows only the first game meets the other word for no match.
score-out-is-base-hit = OUT is the same call as “Base hit!”: no digit matches.
score-how-it-fits = Squares were { $strikes }, and circles were { $balls }.
# Variables: $count, $term
score-counted = { $count } { $term }
score-usual-wording = preset
# Variables: $count?
term-strike =
    { $count ->
        [one] strike
       *[other] strikes
    }
# Variables: $count?
term-ball =
    { $count ->
        [one] ball
       *[other] balls
    }
# Variables: $count?
term-hit =
    { $count ->
        [one] hit
       *[other] hits
    }
# Variables: $count?
term-blow =
    { $count ->
        [one] blow
       *[other] blows
    }
# Variables: $count?
term-bull =
    { $count ->
        [one] bull
       *[other] bulls
    }
# Variables: $count?
term-cow =
    { $count ->
        [one] cow
       *[other] cows
    }

## The board, the pad and the notes.

board-goal = Find the batter's { $length }-digit number
board-example-secret = Secret
board-example-guess = Pitch
board-history = Pitches
board-tries-left = Tries left
board-tries-used = Pitches
board-tries-left-spoken =
    { $count ->
        [one] { $count } try left
       *[other] { $count } tries left
    }
board-assisted = With help
board-draft = Your number
# Read out while a player types their own secret, in place of its digits.
# Variables: $count, $length
board-typed = { $count } of { $length } digits
board-slot = Slot { $number }
board-ordinal-1 = 1st
board-ordinal-2 = 2nd
board-ordinal-3 = 3rd
board-ordinal-4 = 4th
board-ordinal-5 = 5th
board-ordinal-6 = 6th
board-slot-number-1 = 1
board-slot-number-2 = 2
board-slot-number-3 = 3
board-slot-number-4 = 4
board-slot-number-5 = 5
board-slot-number-6 = 6
board-any-slot = Any
board-hold = Hold
board-release = Let go
board-held = held
board-hold-about = Hold keeps this digit here for your next pitch.
board-held-about = This digit stays here until you let it go.
board-empty = empty
board-pad = Number pad
board-delete = Delete
board-throw = Throw
board-done = OK
board-notes = Notes
board-undo = Undo
board-clear-notes = Clear
board-mark-out = out
board-mark-maybe = maybe
board-mark-in = in
board-noting-digits = Tap a digit: ✕ out, ? maybe, ○ in
board-noting-slot = { $slot }: tap a digit for ✕ out, ○ in
board-give-up = Give up
board-ask-give-up = Give up? It counts as a loss.
board-ask-give-up-of = Give up the game for { $name }?
board-ask-stop = Stop, and see the secret?
board-sound-on = Turn sound on
board-sound-off = Turn sound off
board-new-game = New game
board-waiting = waiting…
# In place of a score that the batter keeps back.
board-not-called = not called
board-hint = Hint
board-one-row = row { $number }
board-many-rows = rows { $numbers }
# Variables: $items, $last
board-list-of = { $items } and { $last }
board-coach = Coach
board-keyboard = Keyboard
shortcut-digit = Type a digit
shortcut-throw = Throw
shortcut-delete = Delete
shortcut-slot = Pick a slot
shortcut-hold = Hold that digit
shortcut-notes = Notes
shortcut-hint = Hint
shortcut-new-game = New game
shortcut-sound = Sound
shortcut-close = Close
board-hint-back = Back
board-between-sentences = { " " }
board-between-items = ,{ " " }
# Variables: $label, $value
board-labelled = { $label }: { $value }

## What the board says when two play.

turns-turn-of = { $name }'s turn
turns-your-turn = Your turn
turns-last-guess = { $name }: one last pitch
turns-choose-secret = Choose your secret
turns-choose-secret-of = { $name }, choose your secret. No peeking!
turns-random = Random
turns-peek = Peek
turns-pass-to = Pass the phone to { $name }
turns-ready = Ready
turns-series = Games won
turns-throw-any-time = No turns: throw whenever you are ready
turns-waiting-for-secret = Waiting for { $name } to choose a secret…
turns-my-secret = Your secret: { $secret }
turns-you = You
turns-computer = Computer

## Why a key or a guess is not taken.

refusal-too-short = Too short: enter { $length } digits.
refusal-too-long = Too long: the number has { $length } digits.
refusal-digit-repeats = { $digit } repeats: use each digit once.
refusal-hidden-repeat = That digit repeats: use each digit once.
# Variables: $digit, $digits
refusal-not-allowed = { $digit } is not allowed: use { $digits }.
refusal-not-a-digit = That is not a digit.
refusal-no-leading-zero = The secret cannot start with 0.
refusal-already-guessed = That number was already guessed.
refusal-breaks-row = Hard mode: that does not fit { $rows }.
refusal-not-your-turn = It is not your turn.
refusal-no-tries-left = You have no tries left.
refusal-not-started = The game has not started yet.
refusal-still-waiting = Your last pitch is still waiting for its score.
refusal-overtaken = Another tab threw first, so { $pitch } was not counted.
refusal-game-over = The game is over.
refusal-nothing-to-delete = There is nothing to delete.
refusal-nothing-to-undo = There is nothing to undo.
refusal-answer-first = Finish the step on screen first.

## The end of a game.

ending-player-wins = Player wins!
ending-name-wins = { $name } wins!
ending-first-win = First { $rules } win
ending-fewest-guesses = Fewest pitches yet
ending-fastest-time = Fastest yet
ending-out-of-tries = Out of tries
ending-gave-up = You gave up
ending-name-gave-up = { $name } gave up.
ending-draw = Draw
ending-secret-was = Secret
ending-solved-in = Found in { $count }
ending-streak-of = { $count } in a row
ending-days-running =
    { $count ->
        [one] { $count } day running
       *[other] { $count } days running
    }
ending-review = Review
ending-review-of = Review: { $name }
ending-rematch = Rematch
ending-skill = Skill
ending-opponent-wins = Your opponent wins
ending-strikeout-in = Strikeout in { $count }
ending-you-beat = You beat { $name }!
ending-you-won = You win!
ending-learn-misses = Lesson: cross out a miss
ending-learn-counts = Lesson: count the matches
ending-learn-places = Lesson: find the places

## The daily.

daily-name = Daily
# The daily of any date but today's.
daily-of-another-day = Daily
daily-calendar = Calendar
daily-ask-hint = Take a hint? This daily will not count for your streak.
daily-take-hint = Take a hint
# Variables: $hours, $minutes
daily-next-daily = Next daily in { $hours } h { $minutes } min
# Opens the coach's own game at the same secret.
daily-see-how = See how
# Variables: $count
daily-own-best = Best of your { $count } dailies
# Variables: $rank, $count
daily-among-own = #{ $rank } among your { $count } dailies
daily-next-medal = The next medal is at { $count } days.
daily-of-day = { $rules } daily
daily-past-daily = This is a past day's game, so it does not count for the streak.
daily-result-stands = Your result from another browser stands: { $result }.
# Variables: $month, $day
date-of-day =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
daily-play-today = Today's daily
daily-early-daily = This day has begun for your friend. It counts for its own date.
daily-assist-is-off = The assist is off here, so that a win counts for your streak.
daily-use-assist = Turn it on
daily-ask-assist = With the assist, this daily does not count for your streak.
daily-no-such-daily = There is no daily at that address.
daily-future-day = That day has not begun anywhere on earth yet.

## The calendar of dailies.

calendar-weekday-1 = Su
calendar-weekday-2 = Mo
calendar-weekday-3 = Tu
calendar-weekday-4 = We
calendar-weekday-5 = Th
calendar-weekday-6 = Fr
calendar-weekday-7 = Sa
# Variables: $year, $month
date-of-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-previous-month = Previous month
calendar-next-month = Next month
calendar-streak-rule = Win on the day, with no help, to add to your streak. One missed day in a week is a rain-out (☂), and does not end it.
calendar-won-late = Won late
calendar-rain-out = Rain-out

## The home screen.

home-tagline = Find the number the batter is hiding
home-unfinished = Under way
home-thrown-so-far =
    { $count ->
        [one] { $count } pitch so far
       *[other] { $count } pitches so far
    }
home-against = Against { $name }
home-waiting-for-friend = Waiting for your friend
home-none-unfinished = No game is under way.
home-dismiss = Put away { $game }
home-dismissing-loses-nothing = Putting a game away is no loss. It is still there if you open it again.
home-go-on = Continue
home-start = Start
home-quick-game = Quick game
# Variables: $length, $tries
home-terms = { $length } digits · { $tries } tries
home-not-found-today = Not today. A new one comes at midnight.
home-rained-out = ☂ Yesterday was a rain-out. Your streak goes on.

## The page of all else.

more-name = More
teachers-name = For teachers
teachers-projector = Play on a projector
teachers-projector-about = Up to 40 pupils join on their own devices. This screen shows the code and the solution.
teachers-printout-about = Twelve puzzles to a page, with the answers.
teachers-sheets-about = Who solved what, to print or to open in a spreadsheet.

## Choosing the rules.

picker-rookie-about = 3 digits, 10 tries. The place to start.
picker-classic-about = 4 digits, 9 tries. It may start with 0.
picker-pro-about = 4 digits, no limit on tries. It never starts with 0.
picker-showdown-about = A race with three tries each. Mostly luck.
# Variables: $length, $digits
picker-shape = { $length } digits, { $digits }
picker-with-repeats = repeats allowed
picker-no-zero-first = never starts with 0
picker-limit =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
picker-no-limit = no limit
picker-secret-count = { $count } secrets
picker-pick-rules = Choose the rules
picker-more-rules = More rules
picker-length = Digits
picker-digits = Which digits
picker-leading-zero = May start with 0
picker-repeats = Repeats
picker-tries = Tries
picker-fewer-tries = One try fewer
picker-more-tries = One try more
picker-play-custom = Play these rules
picker-pegs-about = Crack a code of four pegs in six colours. Colours may repeat.

## Settings.

settings-name = Settings
settings-automatic = Auto
settings-theme = Theme
settings-sound = Sound
settings-vibration = Vibration
settings-motion = Animation
settings-light = Light
settings-dark = Dark
settings-wording = Score wording
settings-own-wording = Default
settings-assist = Assist
settings-assist-about = Warns you when a pitch or a note contradicts a row. Games with it are marked “With help”.
settings-silent-switch = An iPhone in silent mode plays no sound.

## How to play.

help-topic-1 = No baseball needed
help-answer-1 = The batter hides a number, and you are the pitcher. Each guess you make is a pitch, and it is scored with two counts. { $S } is how many of its digits are in the right place, and { $B } is how many are in the secret but somewhere else. The score never says which digits those are: working that out is the game. An inning is a round, and a save is a puzzle about making a win certain. Settings has other ways to write a score.
help-topic-2 = Digits
help-answer-2 = Under the presets, the digits of a secret and of a pitch all differ. Custom rules can allow repeats: each digit of the secret then counts once, and a right place counts first. So 111 against 123 is one { $strike } and no { $balls }.
help-topic-3 = Notes
help-answer-3 = Tap a digit in a row to cross it out, and again to circle it. The Notes key shows a grid, which can also mark a digit for one slot. To keep a digit for your next pitch, tap its slot and then Hold.
help-topic-4 = Hints
help-answer-4 = Hints come in steps, from a nudge to the best pitch. A win with help doesn't count toward your records.
help-topic-5 = The daily, and challenges
help-answer-5 = Everyone gets the same daily, once, and a new one at midnight. A challenge sends a friend your secret in a link, and if they send a number back, it is a duel.
help-topic-6 = Circles
help-answer-6 = A shared daily carries the results of everyone in your circle, so opening a friend's link fills in the table. It needs no server, and results are on trust.
help-topic-7 = Online and offline
help-answer-7 = After one visit, all but online play works with no connection. Online, scores are checked at the end. Still, a race's host could cheat and see the secret, and anyone with the link can watch or disturb the room.

## The records.

records-name = Records
records-in-all =
    { $count ->
        [one] { $count } game in all
       *[other] { $count } games in all
    }
records-kind-solo = Solo
records-kind-daily = Daily
records-kind-challenges = Challenges
records-kind-computer = Computer
records-kind-people = People
records-kind-parties = Parties
records-kind-puzzles = Puzzles
records-rule-set = Rules
records-no-games = No games here yet.
records-played = Played
records-won = Won
records-lost = Lost
records-drawn = Drawn
records-streak = Streak
records-best-streak = Best streak
records-mean-guesses = Average pitches
records-best-time = Best time
records-distribution = Wins by number of pitches
records-recent = Recent games
# Variables: $mistake, $times, $games
records-commonest-mistake =
    { $games ->
        [one] Your commonest mistake: { $mistake } ({ $times } in your last { $games } game).
       *[other] Your commonest mistake: { $mistake } ({ $times } in your last { $games } games).
    }
records-earlier = Earlier games
records-other-games = Other kinds of game
records-guess-count =
    { $count ->
        [one] { $count } pitch
       *[other] { $count } pitches
    }
records-kind-saves = Saves

## What to practise.

mistake-dead-digit = throwing digits that were already out
mistake-count = taking too many or too few of a row's digits
mistake-place = putting digits where a row says they cannot be
mistake-last-step = missing the only number that fitted
mistake-train-it = Train it
mistake-none-try-probes = You waste no pitch. Next, learn when a pitch that cannot win finds the secret sooner.
records-feats = Feats
records-feat-earned = earned
ending-new-feat = Feat: { $feats }

## Feats: a name, and how to earn it.

feat-first =
    .name = First win
    .about = Win a game.
feat-slam =
    .name = Quick work
    .about = Win two pitches sooner than the coach usually does.
feat-walk-off =
    .name = Full count
    .about = Win with your last try.
feat-flawless =
    .name = Golden glove
    .about = Skill 100 over four or more pitches.
feat-hard =
    .name = No waste
    .about = Win in hard mode.
feat-long =
    .name = Long relief
    .about = Find five or six digits.
feat-streak =
    .name = Ten straight
    .about = Win ten solo games running.
feat-week =
    .name = Iron man
    .about = Keep a daily streak of seven.
feat-hundred =
    .name = Veteran
    .about = Play a hundred games.
feat-puzzle =
    .name = Sign stealer
    .about = Solve a grade 5 puzzle.
feat-friend =
    .name = Derby
    .about = Beat a friend.
feat-ace =
    .name = Giant killer
    .about = Beat Ace.
feat-mvp =
    .name = MVP
    .about = Win a whole season.
feat-dodger =
    .name = Perfect Classic
    .about = Catch Trickster in 7 under Classic.

## Export and import.

backup-name = Backup
backup-about = Your records live in this browser alone. A backup keeps them, and takes them to another browser or phone.
backup-records-as-text = As text
backup-copy-records = Copy my records
backup-paste-records = Paste copied records or a backup link
backup-keep-about = Your browser may clear them when space runs low. It will ask you before it agrees to keep them.
backup-keep = Keep them
backup-export = Export a file
backup-import = Import
backup-imported =
    { $count ->
        [one] Imported { $count } new game.
       *[other] Imported { $count } new games.
    }
backup-set-aside = Some stored data could not be read. It is set aside, and goes into your export.
backup-import-too-large = That file is over 10 MB. Nothing was changed.
backup-import-too-many = That file has over 10,000 entries that are not games. Nothing was changed.
backup-import-not-ours = That is not a Number Baseball export. Nothing was changed.
backup-import-syntax = That export is damaged or cut off at line { $line }. Nothing was changed.
# Variables: $number, $kind, $field
backup-import-entry = That export is damaged: entry { $number } ({ $kind }) has a bad “{ $field }”. Nothing was changed.
backup-import-no-room = Storage is blocked or too full for these records. Nothing was changed.
backup-import-later = That export is from a newer version. Nothing was changed.
backup-copy-link = Copy the backup link
backup-link-about = The link has your name, stars, feats, dailies, circles and games under way. Send it to yourself, and to nobody else.
backup-games-behind =
    { $count ->
        [one] { $count } finished game is not in the link. An exported file has it.
       *[other] { $count } finished games are not in the link. An exported file has them.
    }
# Follows `backup-games-behind`.
backup-calendar-behind = The calendar before { $date } is also only in the file.
backup-too-long = Your records are too large for a link. Export a file instead.
backup-copied = Copied. Paste it where it is needed, or keep it somewhere safe
backup-in-app = { $app } may lose your records.
backup-open-own-site = Open the game by itself
backup-in-frame = Inside another site, your records may not last.
backup-this-app = This app
backup-open-browser = Open in my browser
backup-copy-for-browser = Copy for my browser
backup-storage-gone = Your browser has cleared your records. This tab kept a copy.
backup-restore = Bring them in
backup-drop-copy = Start afresh
backup-at-risk = This browser may clear your records.
backup-keep-safe = Keep them safe
backup-played-before = Played in your browser before? Copy the backup link from its Records.
backup-install = Safest: the home-screen app
backup-whose = This is the backup of { $name }
backup-ask-restore = If that is you, merge it with what is here. A daily that was played in both keeps its first result.
backup-not-mine = Not now
backup-import-encoding = That file was saved in another encoding, such as ANSI, which garbles names. Save it as UTF-8. Nothing was changed.
backup-install-step-1 = Copy the backup link.
backup-install-step-2 = In the browser's menu, or under Share on an iPhone, pick Add to Home Screen.
backup-install-step-3 = Start the app. If your records are not there, go Home and paste the link into Open a link.
backup-keeping = Keep your records
backup-ask-drop-copy = Delete this tab's copy of your records for good?
backup-in-app-seat = Your seat stays in { $app }. Finish here first.
backup-other-player = This browser has the records of { $name }. Merging cannot be undone.

## The season: its parks, stages and ranks.

season-name = Season
season-numbered = Season { $number }
season-game = Game
season-boss = Boss
season-goals = What earns each star
season-goal-no-hint = No hint
# Spoken after a goal that can no longer be met.
season-goal-missed = missed
season-goal-second-try = By the second try
season-goal-first-try = First try
season-goal-one-wasted = 1 wasted at most
season-goal-none-wasted = No wasted pitch
season-goal-win = Win
season-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
season-star-count = Stars
season-promoted = Promoted to { $rank }!
season-cap-1 = Red cap
season-ball-1 = Red baseball
season-cap-2 = Green cap
season-ball-2 = Green baseball
season-cap-3 = Gold cap
season-ball-3 = Gold baseball
season-kit = Caps and baseballs
season-under-own-rule = Play by { $name }'s rule
season-win-the-ones-before = That stage opens once you have won the ones before it.
season-go-on = Go on
season-card-is-yours = The card is yours. It stays on the map.
season-next-about = The same eight parks, with no lessons, and harder games and puzzles. Your stars stay.
season-won = You won season { $number }!
season-on-to = On to { $park }!
# Variables: $number, $count
season-save-of = Save { $number }/{ $count }
# Variables: $number, $before, $after
season-cost-too-little = Pitch { $number } cost you most: of { $before } numbers, it left { $after }.
season-cost-nothing-new = Pitch { $number } told you nothing new: the rows before it had told its score.
season-wasted = A wasted pitch: the rows had already told its score.
season-next-stage = Next stage
season-start = Start the season
season-another = Try another
season-wear = Play in this park
season-challenge = Skip ahead
season-friendly = A friendly with { $name }
season-locked = Not reached yet
season-no-such-stage = The season has no such stage.
season-rank-1 = Farm team
season-rank-2 = Major league
season-rank-3 = Reliever
season-rank-4 = Setup
season-rank-5 = Closer
season-rank-6 = Starter
season-rank-7 = All-Star
season-rank-8 = National team
season-rank-9 = MVP
park-name-1 = Lily Pond
park-about-1 = Read a score, and cross out what is not there.
park-name-2 = Shell Beach
park-about-2 = Find where a digit cannot stand, and throw a pitch that cannot win.
park-name-3 = Nap Forest
park-about-3 = Find the place of each digit.
park-name-4 = Old Village
park-about-4 = Leave a digit no place to stand.
park-name-5 = Funfair
park-about-5 = Add rows up, and leave nothing to luck.
park-name-6 = Schoolyard
park-about-6 = Compare two rows.
park-name-7 = Tiger Peak
park-about-7 = Suppose, and see what breaks.
park-name-8 = Night City
park-about-8 = Split the numbers so that he cannot hide.

## The lessons: a name, what it teaches, and where to use that in its own rows.

lesson-name-1 = Cross out a miss
lesson-rule-1 = { $S } counts right digits in the right place, and { $B } right digits in the wrong place. { $nothing } means that none is right, so tap that row's digits to cross them out.
lesson-name-2 = The last one standing
lesson-rule-2 = When every digit but one is ruled out of a slot, that one goes there.
lesson-name-3 = Add up the score
lesson-rule-3 = { $S } plus { $B } is how many of a row's digits are in the secret.
lesson-name-4 = Only { $balls }
lesson-rule-4 = With no { $strike }, no digit of the row is in the place where it stands.
lesson-name-5 = Only { $strikes }
lesson-rule-5 = With no { $ball }, each digit of the row is in its own place or out.
lesson-name-6 = One slot left
lesson-rule-6 = A digit that is in must stand somewhere. Rule out its slots until one is left.
lesson-name-7 = No slot left
lesson-rule-7 = A digit with no slot left is out.
lesson-name-8 = Add two rows
lesson-rule-8 = Add up the matches of two rows. If they account for the whole secret, every digit that neither has is out.
lesson-name-9 = Compare two rows
lesson-rule-9 = When two rows share most of their digits, the digits that differ explain why their scores differ.
lesson-name-10 = Suppose
lesson-rule-10 = When counting stalls, suppose something and look for a row that breaks.
lesson-name-11 = A pitch that cannot win
lesson-rule-11 = Throwing these one by one can take three pitches. So throw a number that cannot win, but whose score tells which it is.
lesson-pointer-1 = Try one with 7 last and 8 elsewhere.
lesson-name-12 = A score for each
lesson-rule-12 = Before you throw, score your pitch against each number.
lesson-pointer-2 = It is sure only if all the scores differ.
lesson-name-13 = Three ways to split
# Variables: $ball?
lesson-rule-13 = One digit of your pitch can be in its place, elsewhere or out, so it can sort the numbers three ways.
lesson-pointer-3 = Pick digits that the numbers have in different places.
lesson-another-go = Not that one. Have another go.
lesson-all-found = You have every digit. Type them in, and throw!
lesson-type-it = Tap the slot, and type it in.
lesson-note-it = Next writes that in your notes.
lesson-cross-out = Tap { $digits } in the rows to cross out.

## The computer's players.

batter-goldfish =
    .name = Goldie
    .about = Remembers one row. The last one.
    .rule = Only the last three rows stay. Older ones fade, so take notes.
    .greeting = Hi! Have we met?
    .no-match = Not one! I think?
    .misplaced = Right digit, wrong… what?
    .placed = Blub! That one tickled.
    .one-short = So close! To what, again?
    .dead-digit = You forget things too!
    .close = Ooh, I nearly know yours!
    .long = How long have we played?
    .beaten = You won! Won what?
    .wins = I won? I must write it down.
    .level = We tied! Who are you?
    .gave-up = Leaving? You just came!
batter-plodder =
    .name = Tank
    .about = Counts from 1 upwards before he starts to think.
    .rule = Tank has thrown 123, 456 and 789 for you. Count the matches.
    .greeting = No need to hurry.
    .no-match = Not… a… one.
    .misplaced = Right digit. Wrong… place.
    .placed = That dented my shell.
    .one-short = Oh my. Slow down.
    .dead-digit = You ruled that out, friend.
    .close = Step by step, I am close.
    .long = A long game. Lovely.
    .beaten = Too quick for me.
    .wins = Slow and steady, see?
    .level = Side by side at the line.
    .gave-up = Resting already?
batter-easy =
    .name = Easy
    .about = Dozes off, and forgets all but the last three rows.
    .rule = Easy calls each pitch one pitch late.
    .greeting = Yawn. Are we starting?
    .no-match = Nothing. Nap time.
    .misplaced = Mm, wrong place… zzz.
    .placed = Huh! I am awake!
    .one-short = Whoa, that woke me up.
    .dead-digit = Were you dozing too?
    .close = I dreamt of your number.
    .long = Past my bedtime…
    .beaten = You win. Good night.
    .wins = I won in my sleep.
    .level = A tie. Let's both nap.
    .gave-up = Good idea. Bedtime.
batter-steady =
    .name = Steady
    .about = Never throws a number that cannot win.
    .rule = Steady allows only pitches that fit every row.
    .greeting = A fair game. Woof!
    .no-match = Not a sniff of it.
    .misplaced = Right scent, wrong spot.
    .placed = A clean pitch. Woof!
    .one-short = You are on my tail!
    .dead-digit = That trail has gone cold.
    .close = I can smell your number.
    .long = I never tire of this.
    .beaten = Well played. Shake?
    .wins = Fetched it!
    .level = A fair draw.
    .gave-up = Come back and play!
batter-gambler =
    .name = Lucky
    .about = Bets on winning at once, whatever that shows you.
    .rule = Lucky never tells the score of your second pitch.
    .greeting = Feeling lucky? I am!
    .no-match = No luck for you!
    .misplaced = Ooh, wrong slot!
    .placed = Hey, that was my lucky digit!
    .one-short = My ears are shaking!
    .dead-digit = Betting on a dead digit?
    .close = One more roll of the dice!
    .long = Double or nothing?
    .beaten = So it isn't all luck…
    .wins = Jackpot!
    .level = The coin fell on its edge!
    .gave-up = Folding so soon?
batter-professor =
    .name = Prof
    .about = Plays by the book, as if you were not there.
    .rule = Prof scores nothing until you have thrown three probes.
    .greeting = Class is in session.
    .no-match = A miss is data too.
    .misplaced = Correct digit, wrong place.
    .placed = Hoo! Full marks for that.
    .one-short = Nearly an A.
    .dead-digit = Do review your notes.
    .close = By my sums, few remain.
    .long = We are running over time.
    .beaten = The pupil passes. Hoo!
    .wins = Just as the book says.
    .level = Equal marks.
    .gave-up = Class dismissed.
batter-ace =
    .name = Ace
    .about = Watches your rows, and plays to win.
    .rule = Close out three saves in a row.
    .greeting = Show me your best.
    .no-match = Is that all?
    .misplaced = Close only counts for so much.
    .placed = Now that is a pitch.
    .one-short = Grr. Not yet.
    .dead-digit = I saw that slip.
    .close = I have you in my sights.
    .long = Few last this long.
    .beaten = You are the ace now.
    .wins = The peak stays mine.
    .level = Next time we settle it.
    .gave-up = Climb back when ready.
batter-dodger =
    .name = Trickster
    .about = He fouls everything off. Every score is true of some number, and he gives the one that leaves you the most work.
    .rule = Trickster changes his number, but cannot lie. Split the numbers evenly.
    .greeting = My number? Not decided!
    .no-match = Missed me!
    .misplaced = Over here! No, there!
    .placed = Foul! Try again.
    .one-short = Nearly! But I have moved.
    .dead-digit = I left that digit long ago.
    .close = It's getting cramped here…
    .long = I can do this all night.
    .beaten = No way out. Bravo!
    .wins = Still at large!
    .level = Caught, but I made you work.
    .gave-up = Vanished without a trace!
computer-opponent-has = Your opponent has { $count } candidates left.
computer-opponent-is-close =
    { $count ->
        [one] Your opponent is down to { $count } candidate!
       *[other] Your opponent is down to { $count } candidates!
    }
computer-quote = “{ $words }”
computer-draws-after = If nobody has it after { $count } tries each, it is a draw.
computer-is-next = { $name } is next, once this game is over.

## The Dodger.

dodger-is-perfect = Nobody can catch him in fewer than { $count } pitches.
dodger-estimates = Under these rules he only estimates the hardest score.
dodger-hiding-places =
    { $count ->
        [one] He has { $count } number left to hide behind.
       *[other] He has { $count } numbers left to hide behind.
    }
dodger-one-that-fits = One that fits
dodger-perfect-game = A perfect game

## Puzzles, lessons, the rush and sheets.

puzzle-puzzles = Puzzles
puzzle-name = Puzzle
puzzle-about = Find the one number that fits, or the pitch that makes the win certain. The grade follows how you do.
# Variables: $grade, $number
puzzle-number = Grade { $grade }, no. { $number }
puzzle-invitation = Only one number fits these rows. Can you find it?
puzzle-one-fits = Only one number fits.
puzzle-is-solved = Solved!
puzzle-missed = Not this time
# Variables: $pitch, $score
puzzle-would-score = For { $pitch } it would read { $score }
puzzle-solution = The solution
puzzle-next-puzzle = Next
puzzle-grade = Grade { $grade }
puzzle-pick-a-grade = Pick a grade
puzzle-solved = Solved
puzzle-from-your-game = from your game
puzzle-rush = Three-minute rush
puzzle-rush-about = Solve as many as you can. They get harder, and a miss costs ten seconds.
puzzle-rush-score = { $count } solved
puzzle-rush-missed = That one was { $secret }. Ten seconds lost.
puzzle-time-left = Time left
puzzle-best = Best
puzzle-best-is = Best { $count }
puzzle-new-best = A new best
puzzle-printout = Puzzles to print
puzzle-printout-task = In each puzzle, exactly one { $length }-digit number fits all the rows.
puzzle-printout-key = { $S } counts right digits in the right place, and { $B } right digits in the wrong place. { $nothing } means that no digit is right.
puzzle-next-printout = Next twelve
puzzle-print = Print
puzzle-answers = Answers: grade { $grade }
puzzle-bad-grade = There is no grade “{ $text }”. Puzzles have grades 1 to 5.
puzzle-bad-number = “{ $text }” is not a puzzle's number. They count from 1, and have up to 19 digits.
puzzle-bad-lesson = There is no lesson “{ $text }”. They go from 1 to 13.
puzzle-lesson = Lesson
puzzle-practice = Practice
puzzle-rush-misses = Missed: { $secrets }

## Saves.

save-name = Save
save-invitation = Only a sure pitch wins this. Can you close it out?
save-one-of-these = It is one of these
save-task = Be sure of it in { $count } pitches.
save-go-on = A sure pitch! Now another.
save-finish-it = A sure pitch! One number is left.
save-saved = Saved!
save-blown = He got away
save-tells-apart = A sure pitch: each number gives it a different score.
save-leaves-savable = A sure pitch: two more can finish each group.
save-was-the-one = The only number that was left.
save-was-not-it = Your last pitch had to be the secret.
save-cannot-tell = Your pitch cannot tell { $numbers } apart.
save-cannot-finish = Your pitch leaves { $numbers }, and no pitch tells those apart.
save-hint-idea = See where the numbers differ. A pitch that cannot win may give each of them another score.
save-hint-digits = A sure pitch has the digits { $digits }, in some order.
save-hint-last = Only one number fits all the rows now.

## Hints.

coach-hint-marks = If you go on, this game is marked “With help”.
coach-thinking = Thinking…
coach-look-at = { CAPITAL($rows) } can tell you more.
coach-look-at-notes = Your notes can tell you more.
coach-can-list = The coach can show what is left, and the best pitch.
coach-remaining =
    { $count ->
        [one] { $count } number is still possible.
       *[other] { $count } numbers are still possible.
    }
coach-and-more = and { $count } more
coach-best-guess = Best pitch: { $pitch }
coach-good-guess = Good pitch: { $pitch }
coach-proven = Proven: no pitch does better.
# Variables: $wins, $count
coach-proven-chance = Proven: it wins in time for { $wins } of the { $count } numbers, and no pitch does better.
coach-estimate-only = An estimate: this is too large to prove.
coach-proving = An estimate, while the proof is worked out…
coach-cannot-win = It cannot be the secret, but its score tells you more than a lucky win is worth.
coach-can-win-now = It can win now: 1 chance in { $count }.
coach-percent = { $percent }%
coach-about-percent = about { $percent }%
# Variables: $win, $draw
coach-with-draws = { $win } (a draw: { $draw }%)
coach-chance-to-win = Chance to win against best play: { $chance }.
# Variables: $pitch, $chance
coach-chance-with = With { $pitch }: { $chance }.
coach-gives-nothing-away = It cannot be the secret, but it leaves your opponent the least to work with.
coach-coachs = The coach's
coach-yours = Yours
coach-good-next = A good next pitch
# Variables: $whose, $count
coach-leaves-at-most =
    { $count ->
        [one] { $whose }: at most { $count } number will remain
       *[other] { $whose }: at most { $count } numbers will remain
    }
# Variables: $whose, $count
coach-leaves-about = { $whose }: at most about { $count } numbers will remain
coach-hint-tell = Tell me
coach-hint-candidates = What is left?
coach-hint-best = Best pitch
coach-hint-use = Use it
coach-draft-contradicts = This cannot be the answer: see { $rows }.
# Variables: $rows, $fact
coach-note-contradicts = A note contradicts { $rows }: { $fact }
coach-look-at-wrong-note = One of your notes is wrong.
coach-hint-on = Next
coach-hint-skip = Skip to the best pitch
coach-wrong-note = A note was wrong: { $fact }

## The coach's reasons. Each `why` is given its rows, its finding, the digits, a count, and the word for a strike or

reason-fact-absent = { $digit } cannot be in the number.
reason-fact-present = { $digit } must be in the number.
# Variables: $digit, $slot
reason-fact-at = { $digit } must be in slot { $slot }.
# Variables: $digit, $slot
reason-fact-not-at = { $digit } cannot be in slot { $slot }.
# Variables: $digits, $clause?
reason-clause-out = { $digits } must be out
# Variables: $digits, $clause?
reason-clause-in = { $digits } must be in
# Variables: $digits, $slot, $clause?
reason-clause-at = { $digits } goes in slot { $slot }
# Variables: $digits, $slot, $clause?
reason-clause-not-at = { $digits } is not in slot { $slot }
# Variables: $digits, $clause?
reason-clause-not-there = { $digits } are not where that row has them
# Variables: $digits, $clause?
reason-clause-only-there = { $digits } can stand only where that row has them
# Variables: $finding, $digits, $count
reason-why-length-met = All { $count } digits are found: { $digits }. So { $finding }.
# Variables: $finding, $count
reason-why-length-needs = Only { $count } digits are not ruled out, so { $finding }.
reason-why-only-digit = Every other digit is ruled out of that slot, so { $finding }.
# Variables: $finding, $digits
reason-why-only-slot = { $digits } is in, and has only one slot left. So { $finding }.
# Variables: $finding, $digits
reason-why-no-slot = No slot is left for { $digits }, so { $finding }.
# Variables: $rows, $finding
reason-why-no-match = Nothing in { $rows } matches, so { $finding }.
# Variables: $rows, $finding, $digits, $count
reason-why-matches-met =
    { $count ->
        [one] { CAPITAL($rows) } has only { $count } digit of the secret: { $digits }. So { $finding }.
       *[other] { CAPITAL($rows) } has only { $count } digits of the secret: { $digits }. So { $finding }.
    }
# Variables: $rows, $finding, $count
reason-why-matches-need =
    { $count ->
        [one] { CAPITAL($rows) } has { $count } digit of the secret, and no more than that could be in. So { $finding }.
       *[other] { CAPITAL($rows) } has { $count } digits of the secret, and no more than that could be in. So { $finding }.
    }
# Variables: $rows, $finding, $term
reason-why-no-strike = { CAPITAL($rows) } has no { $term }, so { $finding }.
# Variables: $rows, $finding, $digits, $count, $term
reason-why-strikes-met = { CAPITAL($rows) } gets its { $count } { $term } from { $digits }. So { $finding }.
# Variables: $rows, $finding, $digits, $count, $term
reason-why-strikes-need = { CAPITAL($rows) } has { $count } { $term }, which can only be { $digits }. So { $finding }.
# Variables: $rows, $finding, $term
reason-why-no-ball = { CAPITAL($rows) } has no { $term }, so each of its digits is in its own place or out. So { $finding }.
# Variables: $rows, $finding, $digits, $count, $term
reason-why-balls-met = { CAPITAL($rows) } gets its { $count } { $term } from { $digits }, and its other digits are in place or out. So { $finding }.
# Variables: $rows, $finding, $digits, $count, $term
reason-why-balls-need = { CAPITAL($rows) } has { $count } { $term }, which can only be { $digits }. So { $finding }.
# Variables: $rows, $finding
reason-why-all-between = { CAPITAL($rows) } hold all of the secret's digits between them, so { $finding }.
# Variables: $rows, $finding, $count
reason-why-elsewhere =
    { $count ->
        [one] The secret has exactly { $count } digit from outside { $rows }. So { $finding }.
       *[other] The secret has exactly { $count } digits from outside { $rows }. So { $finding }.
    }
# Variables: $rows, $finding, $digits
reason-why-overlap-none = { CAPITAL($rows) } can both get their counts only without { $digits }. So { $finding }.
# Variables: $rows, $finding, $digits
reason-why-overlap-all = { CAPITAL($rows) } can both get their counts only with { $digits }. So { $finding }.
# Variables: $rows, $finding, $digits, $count
reason-why-overlap =
    { $count ->
        [one] { CAPITAL($rows) } can both get their counts only if the secret has exactly { $count } digit among { $digits }. So { $finding }.
       *[other] { CAPITAL($rows) } can both get their counts only if the secret has exactly { $count } digits among { $digits }. So { $finding }.
    }
# Variables: $rows, $finding
reason-why-search = Any other way breaks { $rows }, so { $finding }.
reason-why-rules = By the rules alone, { $finding }.
reason-suppose-out = { $digit } were out
reason-suppose-in = { $digit } were in
# Variables: $digit, $slot
reason-suppose-at = { $digit } were in slot { $slot }
# Variables: $digit, $slot
reason-suppose-not-at = { $digit } were not in slot { $slot }
# Variables: $rows, $finding
reason-suppose-link = Then by { $rows }, { $finding }.
# Variables: $failure, $finding
reason-suppose-end = But then { $failure }. So { $finding }.
reason-suppose-follows = Then { $finding }.
reason-suppose-start = What if { $supposed }?
reason-suppose-breaks = the score in { $rows } would be wrong
reason-suppose-no-number = no number would be left
reason-why-tally-alone = Count the slots that are left: { $finding }.
# Variables: $rows, $finding, $count
reason-why-tally-one =
    { $count ->
        [one] { CAPITAL($rows) } has exactly { $count } digit of the secret, and every slot must be filled. So { $finding }.
       *[other] { CAPITAL($rows) } has exactly { $count } digits of the secret, and every slot must be filled. So { $finding }.
    }
# Variables: $rows, $first, $second, $finding
reason-why-tally-two = { CAPITAL($rows) } have { $first } and { $second } of the secret's digits, and both counts must hold. So { $finding }.
# Variables: $rows, $finding
reason-why-wrong-note = A note is wrong: by { $rows }, { $finding }.
# Variables: $rows, $in-place, $misplaced, $finding
reason-why-whole-row = { CAPITAL($rows) } has { $in-place } and { $misplaced }, so { $finding }.
# Variables: $clauses, $last
reason-last-clause = { $clauses } and { $last }
reason-between-clauses = ,{ " " }

## The review of a game.

review-retry = Practice
review-no-such-game = This game is no longer kept.
review-nothing-to-review = There are no pitches to review.
review-cannot-review = These scores contradict each other, so they cannot be reviewed.
review-coachs-game = The coach, against the same secret
review-previous-row = Previous row
review-next-row = Next row
review-label-best = Best
review-label-good = Good
review-label-wasted = Wasted
# Variables: $pitch, $rows, $would, $did
review-ignored-clue = By { $rows }, it could not be { $pitch }: that row would read “{ $would }”, not “{ $did }”.
review-was-better = { $pitch } was better.
review-was-wasted = Its score was known before it was thrown.
review-was-steady = No pitch cost you much. Well played.
review-could-be-certain = None is better on average, but another pitch would have made the win certain in two.
review-none-better = The coach had no better pitch.
# Variables: $pitch, $before, $after
review-cut-down = { $pitch } cut the possible numbers from { $before } to { $after }.
review-pitch-number = Pitch { $number }
review-one-thing = One thing to learn
review-well-done = What went well
review-only-one-left = The rows had already left only { $secret }.
review-was-a-probe = A probe: it could not win, but it found something out. { $pitch } would have found more.
# A pitch that could not be the secret, thrown to find something out.
review-label-probe = Probe
review-as-puzzle = Solve it as a puzzle
# Variables: $before, $after
review-narrowed = Possible numbers: { $before } → { $after }
review-was-close = A sound pitch. { $pitch } was a little better.
review-certain = From here, only one number was possible.
review-retry-from = Try again from here
review-label-weak = Could tell more
review-was-weak = It left too many numbers together.
review-better = Better
review-tried = Your try
review-smaller-groups = Whatever its score, { $pitch } leaves fewer numbers than your worst case.
# Variables: $pitch, $groups, $yours
review-more-groups = { $pitch } sorts the numbers into { $groups } groups, and yours into only { $yours }.
review-can-also-win = { $pitch } splits them as well, and could have won at once.
review-easier-groups = The groups that { $pitch } leaves are quicker to finish.
review-cannot-be-it = It cannot be the secret, and that is fine: what its score tells you is worth more than a chance of a lucky win.
review-cannot-win = cannot win
review-ranking = Pitches to go, on average
review-ranking-estimated = Pitches to go, estimated
review-try-another = Try another number
review-compare = Compare
review-as-save = Close it out
# Variables: $mistake, $times
review-habit = A habit: { $mistake }, { $times } times.
review-habit-one-digit = You changed one digit at a time, { $times } times. Test several new digits at once.

## The referee, the paper game and the solver.

referee-name = Be the batter
referee-about = Keep a number in mind, and score the computer's pitches. Tap a row to correct it.
referee-about-paper = Type each pitch and then its score, or paste a riddle or a chat.
referee-ask-start-over = Clear these rows and start again?
referee-score-this = Score this pitch
referee-type-guess = Type the pitch
referee-type-real = Type the real number
referee-pick-score = Pick the { $strikes } and { $balls } first.
referee-strikes = { CAPITAL($strikes) }
referee-balls = { CAPITAL($balls) }
referee-impossible-score = No pitch can get that score.
referee-contradiction = No number fits these scores. Check { $rows }.
referee-tell-real = Tell the real number
referee-should-be = should be { $score }
# Variables: $secret, $rows
referee-wrong-rows = For { $secret }, the score is wrong in { $rows }. Tap to correct it.
referee-correct-row = Correct row { $number }
referee-retype = Digits
referee-delete-row = Delete row
referee-undelete = Bring the row back
referee-real-number = Real number
referee-none-fits = No number fits.
referee-solver = Solver
referee-solver-example = Try the 682 lock riddle
referee-bad-row = The row “{ $text }” in this link is not possible under these rules.
referee-paste = Paste
referee-paste-field = A riddle, a chat or a paper game
referee-read = Read it
referee-words-key = A paste may call a right digit in the right place a strike, hit, eat, bull or “well placed”, and one in the wrong place a ball, blow, bite, cow or “wrongly placed”.
referee-check-rows = Check these rows against what you pasted.
referee-try-rules = A number fits under: { $rules }
referee-type-on = Add a row
referee-answer-the-lines = Answer the marked lines, and the solver will go on.
referee-not-a-clue = Not a clue
referee-other-length = { $pitch } is not as long as the other pitches.
referee-which-score = What did { $pitch } score?
# Beside a pasted line that has no pitch in it.
referee-skipped = skipped
# Variables: $rows, $characters
referee-too-long = That is too long. The solver takes { $rows } rows, and { $characters } characters.
referee-no-rows = There is no pitch in that. A row looks like 123 { $sample }.
referee-real-fits = { $secret } fits every row.

## The three ways to play with people.

friends-name = Friends
friends-for-two = Two players
friends-for-many = Group game
friends-join = Join with a code
friends-send = Whenever they have time
friends-send-about = They solve your number, and may send one back.
friends-replies = Replies to your challenges
friends-now = Apart, right now
friends-now-about = Open a room, and each plays on their own phone.
friends-here = Together in one place
friends-here-about = One number on every phone, or pass one phone around.
# Friends in one place hunt the same secret, each on their own device, with no network.
table-name = Same table
table-about = One code gives everyone the same number. It needs no server.
table-how = Friends scan this, or type the code under Friends. Nobody knows the secret.
table-code = Table's code
table-next = Next number
# They are hidden at first, since friends may still be playing.
table-show-digits = Show the digits
table-mistyped = No table has that code. One character may be wrong: look again.

## Games of two players, wherever they sit.

versus-race = Race
versus-duel = Duel
versus-about-race = One secret. The first to find it wins.
versus-about-duel = Each keeps a secret and hunts the other's. If the starter finds it, the other gets one last pitch.
versus-start-over = Start over
versus-ask-start-over-duel = Choose both secrets again?
versus-player = Player { $number }
versus-friend = Friend
versus-opponent = Opponent
versus-your-name = Your name
versus-reset-series = Reset the score

## Challenges.

challenge-name = Challenge
challenge-compose = Send a number
challenge-about-compose = Choose a number for a friend to find. If they send one back, it is a duel.
challenge-challenged-by = { $name } sent you this secret.
challenge-not-found = not found
challenge-ready = Your challenge is ready
challenge-invitation-of = Can you find { $name }'s number?
challenge-send-it = Send it
challenge-new-secret = New secret
challenge-ask-new-secret = Choose another secret? A link that you have sent keeps working.
challenge-spoiler = This is a friend's result, and it shows the secret.
challenge-play-first = Play it first
challenge-show-result = Show the result
challenge-send-back = Send my result
challenge-your-challenge = This is your challenge
challenge-sender = Sender
challenge-send-one-back = Send a number back

## A duel by link.

link-duel-name = Duel by link
link-duel-about = You set a secret. Your friend solves it and sets one back. Fewer pitches win.
link-duel-invitation = { $name } challenges you to a duel. Find the number, and set one back!
link-duel-reply = { $result }. Now find mine!
link-duel-set-one-back = Now set one for { $name }.
link-duel-send-link = Send the link
link-duel-send-and-wait = Send the link, and { $name } plays next.
link-duel-waiting-for = { $name } plays once they have your link
# Variables: $wins, $losses, $name
link-duel-series-against = So far: you { $wins }, { $name } { $losses }
link-duel-send-result = Send the result
link-duel-replay = Watch the replay
link-duel-discard = Remove
link-duel-ask-discard-duel = Remove this duel from your list? A reply still opens it.
link-duel-duel-is-gone = This duel is not on this device. Open its latest link.
link-duel-link-is-for = This link is for { $name }, who plays next.
link-duel-are-you = Are you { $name }?
link-duel-other-browser = You began this duel in another browser. Copy the link and open it there, or play this one duel here.
link-duel-play-here = Play this duel here
link-duel-start-own-duel = Send a number of my own

## Links that do not open.

link-other-version = This needs another version of the game. Both of you should reload and update.
link-broken-title = This link does not open
link-damaged = The link is cut off or altered. Ask for it again, and copy all of it.
link-too-long = The link is too long to be one of this game's.

## The ways to send a link.

sharing-qr-code = QR code of the link
sharing-pitcher = Pitcher { $number }
sharing-ways-to-share = Picture
sharing-send-picture = Send picture
sharing-show-qr = QR code
sharing-no-qr = This link is too long for a QR code. Copy it instead.
sharing-send-to = Send to
sharing-copy = Copy
sharing-take-a-screenshot = Take a screenshot to send it.
sharing-no-circle = No circle
sharing-opener-joins = Whoever opens the link joins this circle.
# Variables: $in-place, $misplaced
sharing-key = { $in-place } right place · { $misplaced } wrong place

## Circles.

circles-name = Circles
circles-about = Share a daily, and a circle begins. Whoever opens the link is in it, and each link carries the results that its sender has seen.
circles-on-trust = There is no server and no referee: results are on trust.
circles-circle-is = Circle: { $name }
circles-my-circle = My circle
circles-new-circle = New circle
circles-circle-name = The circle's name
circles-rename = Save the name
circles-ask-leave-circle = Leave this circle? Its tables stay, and your results no longer go to it.
circles-you-left-circle = You have left this circle.
circles-rejoin-circle = Rejoin
circles-delete-circle = Delete
circles-ask-delete-circle = Delete this circle's tables from this device? Your own records stay.
circles-send-table = Send the table
# Variables: $rank, $count
circles-rank-of = #{ $rank } of { $count }
circles-have-played =
    { $count ->
        [one] { $count } player has played
       *[other] { $count } players have played
    }
circles-today-is = Today: { $result }
circles-nobody-today = No result yet today.
circles-late = Late
circles-this-week = This week
circles-last-week = Last week
circles-full = This circle is full, with { $count } players. Your link will not carry it.
circles-best-of-day = Best of the day
circles-week-rule = Each day's fewest pitches get a mark, if thrown on the day and with no help. The most marks win the week.
circles-same-friends = Same friends as { $circle }? Make them one
circles-unite = Make them one
circles-unite-with = Join up with { $circle }
circles-ask-unite = Make this circle and { $circle } one? Each will see the other's results, once you share.

## Opening a link or a code by hand.

open-name = Open a link
open-about = Paste a link or a backup, even with a chat's words around it. Or type the code of a table or a room.
open-field = Link or code
open-open = Open
open-nothing-found = There is no link, code or backup of this game in that.

## Getting into a room, for a game of two or a party.

room-send-invite = Send link
# Variables: $name, $game
room-invited-by = { $name } invites you: { $game }
room-a-friend = A friend
room-needs-a-server = To connect you with friends, the game needs a free public server.
room-what-it-sees = What does it see?
room-public-broker = The free public server ({ $server }) is someone else's, may be down, and sees your IP address but no names or moves.
room-use-public = Use a free public server
room-no-broker-list = This site's list of servers could not be loaded. Check your connection, or try later.
room-broker-refuses = The server { $server } refuses to carry this game. It will be asked again later.
room-broker-insecure = A secure page like this one cannot reach { $server }: its address must start with wss://.
room-without-a-server = These need no server:
room-play-by-link = Send a number
room-on-one-device = On one device
room-advanced = Advanced
room-host-is-away = The host's screen is off. Stay here: you are in as soon as they are back.
room-unreadable = What this browser saved of the room is damaged, so its game cannot go on.
room-join = Join
room-unlisted-broker = This room uses a server that this site does not list: { $server }. It will see your IP address, but no names or moves.
room-connecting = Connecting…
room-unreachable = Cannot reach the server { $server }. Still trying…
room-away = away
room-you-left = You left this room.
room-other-tab = This game is now open in another tab.
room-play-here = Play here
room-try-again = Try again
room-no-broker = This site has no server for online play.
room-broker-address = Server address
room-use-broker = Use this server
room-use-site-broker = Go back to the site's choice
room-bad-broker = An address starts with wss:// or ws:// and names a host.
room-leave = Leave
room-new-link = This room is on { $server }. Another server means a new room, with a new link to send.
room-newer-peer = Your friend has a newer version of the game. Please reload to play.
room-join-again = Join again

## A game of two, online.

online-name = Online with a friend
online-invite-title = Invite a friend
online-invite-text = Play Number Baseball with me!
online-take-turns = Take turns
online-game = Game
online-hide-digits = Hide each other's digits
online-invited = You are invited to a game
online-room-unknown = Nobody is in this room, and it may have expired. Ask your friend to open it, or for a new link.
online-room-full-about = The host has been asked whether to free the seat, so try again in a moment. A party takes up to 40.
online-knocked = { $name } opened your link too. The seat stays your friend's, unless you free it.
online-waiting-for-guest = Waiting for a friend to join…
online-is-away = { $name } is away. The game will wait.
online-room-full = This room is full.
online-room-closed = This room is closed.
online-dismissed = The host freed your seat.
online-guest-left = Your friend has left.
online-new-room = Make a new room
online-close-room = Close room
online-ask-leave = Leave the room?
online-ask-close-room = Close the room?
online-leaving-loses = This game will count as a loss.
online-free-seat = Free the seat
online-ask-free-seat = Free the seat for someone else? This game and the running score are dropped.
online-rematch-asked = Waiting for { $name }…
online-rematch-offered = { $name } wants a rematch.
online-audit-pending = Their scores are not checked yet.
online-audit-fair = Every score checks out.
online-audit-false = A score was false: see the marked row.
online-audit-tampered = The other side changed its secret or the rows.

## Parties.

party-name = Party
party-host-a-party = Host a party
party-about = Everyone plays at once. Fewest pitches wins, then time.
party-points-about = A solve earns a point, and one more for each player you beat. Equal points share a place.
# Variables: $game, $innings, $clock
party-terms =
    { $innings ->
        [one] { $game } · { $innings } inning · { $clock }
       *[other] { $game } · { $innings } innings · { $clock }
    }
party-invite-text = Join my Number Baseball party! The code is { $code }.
party-code-length = A code has 6, 8 or 9 letters and digits.
party-code-character = A code has only letters and digits, and never 0, 1, I, L, O or U. Look again.
party-code-keyboard = A code has only English letters and digits. Switch your keyboard to English.
party-code-needs-link = This site lists no server to look for a code on. Ask for the link.
party-another-code = Check the code
party-unknown = No room answers to this code. Check it, or ask the host to reload.
party-full = This party is full, with { $count } players. Stay here, and you will get in if someone leaves.
party-closed = The host has closed this party.
party-closed-host-one = Closed. Host your own party
party-offline = Offline. Play on: the standings will catch up.
party-removed = The host removed you. If that was a mistake, stay here, and they can let you back in.
party-players-here =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
party-innings = Innings
party-inning = Inning { $number }
# Variables: $number, $innings
party-inning-of = Inning { $number }/{ $innings }
party-time-limit = Time limit
party-minutes = { $count } min
party-this-screen = This screen
party-host-plays = I play too
party-projector = Projector
party-get-ready = Get ready…
party-start-inning = Start inning { $number }
party-end-inning = End the inning
party-ask-end-inning = Some are still playing. End the inning for everyone?
party-time-is-up = Time's up
party-you-play-next = You play from the next inning.
party-host-starts = Waiting for the host to start…
party-host-must-return = The host is away. The points so far stand.
party-standings = Standings
party-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
party-has-left = left
party-next-inning = next inning
party-your-board = Your last inning
party-everyones-boards = Inning { $number }: everyone's boards
party-again = Play again
party-ask-for-another = One more!
party-react-applause = Applause
party-react-fire = On fire
party-react-shock = No way
party-remove = Remove
party-remove-name = Remove { $name }
party-ask-remove = Remove { $name } from the party?
party-close-party = Close party
party-ask-close-party = Close the party for everyone?
party-ask-leave-party = Leave the party? An inning under way is given up.
party-shared-win = { $names } share the win!
party-waiting-for = Waiting for { $names }…
# Variables: $names, $count
party-and-others = { $names } and { $count } more
party-counting = Counting the points…
party-host-must-confirm = The host is away. The points come when they are back.
party-too-late = late
party-watching = watching
party-host-ended-it = The host ended the inning
party-you-play-next-game = This is the last inning. You play in the next game.
party-readmit = Let { $name } back in
party-open-new = Open a new party for us
party-follow = Join { $name }'s new party
party-host-is-gone = The host has gone. The points so far stand.

## A class: its choices, the projector and the sheet.

class-what-to-play = Play
class-same-secret = One number
class-own-secrets = One each
class-grade = Grade
class-names = Names
class-typed-names = Typed
class-drawn-names = Drawn
class-no-clock = no clock
class-done = Done
class-still-thinking = { $count } still thinking…
class-waiting-for-absent = Only those who are away have yet to finish.
# Variables: $right, $count
class-had-it-right = { $right } of { $count } had it right
class-top-five = Top five
class-walk-start = Everyone had these rows, with the digits swapped around. Where would you begin?
class-walk-numbers = These numbers fit the rows: { $numbers }. Which pitch tells them apart?
class-next-step = Next step
class-show-answer = Show the answer
class-sheet = Results sheet
class-no-sheet = A sheet is made when an inning of a party that you host has ended.
class-sheet-stays = The latest 20 sheets stay on this device, and go into an exported file. No link has them.
class-other-sheets = Sheets
class-save-csv = Save as CSV
class-pupil = Name
class-points = Points
class-not-yet = Not solved
class-absent = Absent
class-needs-whole-game = A whole game
class-needs-one-row = One row at a time
class-needs-two-rows = Two rows together
class-needs-supposing = Supposing
class-needs-sure-pitch = A sure pitch
