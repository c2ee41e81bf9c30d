//! The lessons: a name, what it teaches, and where to use that in its own rows.

use super::Text;
use crate::i18n::Scored;

pub struct LessonTexts {
    pub lessons: [(Text, Scored, Scored); 13],
}

pub const EN: LessonTexts = LessonTexts {
    lessons: [
        (
            "Cross out a miss",
            Scored(
                "{S} counts right digits in the right place, and {B} right digits in the wrong place. {nothing} means that none is right, so tap that row's digits to cross them out.",
            ),
            Scored("Start with row 2. Which digits of the other rows can be the 2{S}?"),
        ),
        (
            "The last one standing",
            Scored("When every digit but one is ruled out of a slot, that one goes there."),
            Scored("Cross out rows 1 and 3, place two {strikes}, and see what is left."),
        ),
        (
            "Add up the score",
            Scored("{S} plus {B} is how many of a row's digits are in the secret."),
            Scored("Row 2 has all three, so every other digit is out."),
        ),
        (
            "None in place",
            Scored("With no {strike}, no digit of the row is in the place where it stands."),
            Scored("So 3 is not first. Which digits are the {strikes} of row 2?"),
        ),
        (
            "None out of place",
            Scored("With no {ball}, each digit of the row is in its own place or out."),
            Scored("Place row 3's {strike}. The digit that another row has in that slot is then out."),
        ),
        (
            "One slot left",
            Scored("A digit that is in must stand somewhere. Rule out its slots until one is left."),
            Scored("Row 3 puts 5 and 7 in. Where can each still go?"),
        ),
        (
            "No slot left",
            Scored("A digit with no slot left is out."),
            Scored(
                "Place row 3's {strikes}, and one slot is free. Which digit of row 1 can be a {ball} there?",
            ),
        ),
        (
            "Add two rows",
            Scored(
                "Add up the matches of two rows. If they account for the whole secret, every digit that neither has is out.",
            ),
            Scored("Rows 1 and 3 have four matches for three digits, so the digit that they share is in."),
        ),
        (
            "Compare two rows",
            Scored(
                "When two rows share most of their digits, the digits that differ explain why their scores differ.",
            ),
            Scored("Rows 1 and 2 differ by one digit, and row 1 has one match more."),
        ),
        (
            "Suppose",
            Scored("When counting stalls, suppose something and look for a row that breaks."),
            Scored("If 7 were last, what would row 1 read?"),
        ),
        (
            "A pitch that cannot win",
            Scored(
                "Throwing these one by one can take three pitches. So throw a number that cannot win, but whose score tells which it is.",
            ),
            Scored("Try one with 7 last and 8 elsewhere."),
        ),
        (
            "A score for each",
            Scored("Before you throw, score your pitch against each number."),
            Scored("It is sure only if all the scores differ."),
        ),
        (
            "Three ways to split",
            Scored(
                "One digit of your pitch can be in its place, elsewhere or out, so it can sort the numbers three ways.",
            ),
            Scored("Pick digits that the numbers have in different places."),
        ),
    ],
};

pub const KO: LessonTexts = LessonTexts {
    lessons: [
        (
            "빗나간 줄 지우기",
            Scored(
                "{S}는 숫자도 자리도 맞은 개수, {B}는 숫자만 맞은 개수예요. {nothing} 판정은 하나도 없다는 뜻이니 그 줄의 숫자를 눌러 지우세요.",
            ),
            Scored("2번 줄부터 지워 보세요. 다른 줄의 2{S}는 어느 숫자일까요?"),
        ),
        (
            "마지막 하나",
            Scored("한 자리에 올 숫자가 하나만 남으면 그 숫자예요."),
            Scored("1, 3번 줄을 지우고 {strike} 둘을 놓은 뒤 무엇이 남는지 보세요."),
        ),
        (
            "판정 더하기",
            Scored("{strike:과|와} {ball:을|를} 더하면 그 줄에서 맞는 숫자의 개수예요."),
            Scored("2번 줄에 셋이 다 있으니 다른 숫자는 모두 없어요."),
        ),
        (
            "제자리가 없으면",
            Scored("{strike:이|가} 없는 줄의 숫자는 그 자리가 아니에요."),
            Scored("그러니 3은 첫째 자리가 아니죠. 2번 줄의 {strike:은|는} 무엇일까요?"),
        ),
        (
            "제자리뿐이면",
            Scored("{ball:이|가} 없는 줄의 숫자는 제자리이거나 없는 숫자예요."),
            Scored("3번 줄의 {strike:을|를} 놓으면, 다른 줄에서 그 자리에 있던 숫자는 없는 숫자예요."),
        ),
        (
            "갈 곳이 하나",
            Scored("정답에 있는 숫자는 어딘가에 있어야 해요. 하나가 남을 때까지 아닌 자리를 지우세요."),
            Scored("3번 줄을 보면 5와 7이 있어요. 어디로 갈 수 있을까요?"),
        ),
        (
            "갈 곳이 없으면",
            Scored("갈 자리가 없는 숫자는 없는 숫자예요."),
            Scored(
                "3번 줄의 {strike:을|를} 놓으면 한 자리가 남아요. 1번 줄에서 그 자리에 올 {ball:은|는} 무엇일까요?",
            ),
        ),
        (
            "두 줄 더하기",
            Scored(
                "두 줄에서 맞은 개수를 더해 보세요. 정답이 다 채워지면 두 줄 어디에도 없는 숫자는 없는 숫자예요.",
            ),
            Scored("1번과 3번 줄은 합이 넷인데 정답은 세 자리예요. 그러니 겹친 숫자는 있어요."),
        ),
        (
            "두 줄 비교하기",
            Scored("거의 같은 두 줄의 판정이 다르면, 서로 다른 숫자가 그 이유예요."),
            Scored("1번과 2번 줄은 숫자 하나만 다른데 1번 줄이 하나 더 맞았어요."),
        ),
        (
            "만약에",
            Scored("세어서 안 풀리면 하나를 가정하고 어긋나는 줄을 찾아보세요."),
            Scored("만약 7이 넷째 자리라면 1번 줄의 판정은 어떻게 될까요?"),
        ),
        (
            "정답이 아닌 공",
            Scored(
                "후보를 하나씩 던지면 3구가 걸릴 수 있어요. 정답은 아니어도 판정으로 어느 것인지 알려 주는 공을 던지세요.",
            ),
            Scored("7은 끝에, 8은 다른 자리에 놓아 보세요."),
        ),
        (
            "후보마다 다른 판정",
            Scored("던지기 전에 후보 하나하나에 대고 판정해 보세요."),
            Scored("판정이 모두 달라야 확실한 공이에요."),
        ),
        (
            "세 갈래로 나누기",
            Scored("숫자 하나는 {strike}, {ball}, 없음 세 갈래로 후보를 나눠요."),
            Scored("후보마다 자리가 다른 숫자를 골라 보세요."),
        ),
    ],
};

pub const JA: LessonTexts = LessonTexts {
    lessons: [
        (
            "はずれの行を消す",
            Scored(
                "{S}は数字も位置も合った個数、{B}は数字だけ合った個数です。{nothing}の行は全部はずれなので、数字をタップして消しましょう。",
            ),
            Scored("まず2行目から。ほかの行の2{S}は、どの数字でしょう？"),
        ),
        (
            "最後のひとつ",
            Scored("ある位置に入る数字がひとつだけ残ったら、それで決まりです。"),
            Scored("1行目と3行目を消し、{strike}を2つ置いて、残りを見ましょう。"),
        ),
        (
            "判定を足す",
            Scored("{S}と{B}を足すと、その行のうち答えに入っている数字の個数になります。"),
            Scored("2行目は3つとも答えにあるので、ほかの数字は入りません。"),
        ),
        (
            "位置が合わないとき",
            Scored("{strike}がない行の数字は、どれもその位置には入りません。"),
            Scored("だから3は1番目ではありません。2行目の{strike}はどれでしょう？"),
        ),
        (
            "位置ちがいがないとき",
            Scored("{ball}がない行の数字は、その位置に入るか、答えにないかのどちらかです。"),
            Scored("3行目の{strike}を置きましょう。ほかの行でその位置にある数字は、答えにありません。"),
        ),
        (
            "行き先はひとつ",
            Scored(
                "答えにある数字は、必ずどこかに入ります。残りひとつになるまで、ちがう位置を消しましょう。",
            ),
            Scored("3行目から、5と7は入っています。それぞれどこに入るでしょう？"),
        ),
        (
            "行き先がない",
            Scored("入る位置がない数字は、答えにありません。"),
            Scored("3行目の{strike}を置くと、空きはひとつ。1行目でそこに入る{ball}はどれでしょう？"),
        ),
        (
            "2つの行を足す",
            Scored(
                "2つの行で合った個数を足しましょう。それで答えが全部埋まるなら、どちらにもない数字は入りません。",
            ),
            Scored("1行目と3行目で合計4つ合っていますが、答えは3けた。だから共通の数字は答えにあります。"),
        ),
        (
            "2行を比べる",
            Scored("よく似た2行の判定がちがうなら、理由はちがっている数字にあります。"),
            Scored("1行目と2行目は数字がひとつちがうだけで、1行目のほうがひとつ多く合っています。"),
        ),
        (
            "もしも",
            Scored("数えても進まないときは、ひとつ仮定して、矛盾する行を探しましょう。"),
            Scored("もし7が最後なら、1行目の判定はどうなるでしょう？"),
        ),
        (
            "当てにいかない1球",
            Scored(
                "候補を順に投げると、3球かかることがあります。答えではなくても、判定でどれかがわかる数を投げましょう。",
            ),
            Scored("7を最後に、8を別の位置に置いてみましょう。"),
        ),
        (
            "候補ごとにちがう判定",
            Scored("投げる前に、候補ひとつひとつで判定を試しましょう。"),
            Scored("判定が全部ちがえば、確実な1球です。"),
        ),
        (
            "3通りに分ける",
            Scored("ひとつの数字で、候補を{strike}、{ball}、なしの3通りに分けられます。"),
            Scored("候補によって位置がちがう数字を選びましょう。"),
        ),
    ],
};

pub const ZH: LessonTexts = LessonTexts {
    lessons: [
        (
            "劃掉沒中的",
            Scored(
                "{S}是數字和位置都對的個數，{B}是只有數字對的個數。{nothing}表示一個都沒中，點那一列的數字把它們劃掉吧。",
            ),
            Scored("從第2列開始。其他列的2{S}會是哪些數字？"),
        ),
        (
            "只剩一個",
            Scored("某個位置只剩一個數字能放，那就是它了。"),
            Scored("劃掉第1、3列，放好兩個{strike}，再看剩下什麼。"),
        ),
        (
            "把判定加起來",
            Scored("{S}加{B}，就是這一列有幾個數字在答案裡。"),
            Scored("第2列三個全中，所以其他數字都能排除。"),
        ),
        (
            "都不在位置上",
            Scored("沒有{strike}的那一列，每個數字都不在它現在的位置。"),
            Scored("所以3不在第一位。第2列的{strike}是哪些？"),
        ),
        (
            "沒有放錯位置的",
            Scored("沒有{ball}的那一列，每個數字不是位置正確，就是不在答案裡。"),
            Scored("先放好第3列的{strike}。別列放在同一位的數字，就不在答案裡。"),
        ),
        (
            "只剩一個位置",
            Scored("在答案裡的數字一定有位置。把不可能的位置排除，直到剩下一個。"),
            Scored("從第3列知道有5和7。它們各自還能放哪裡？"),
        ),
        (
            "沒位置可放",
            Scored("沒有位置可放的數字，就不在答案裡。"),
            Scored("放好第3列的{strike}後只剩一位。第1列哪個{ball}能放進去？"),
        ),
        (
            "兩列相加",
            Scored("把兩列猜中的個數加起來。如果已湊滿整個答案，兩列都沒出現的數字就可以排除。"),
            Scored("第1、3列共中四個，答案卻只有三位，所以兩列都有的數字一定在答案裡。"),
        ),
        (
            "比較兩列",
            Scored("兩列的數字幾乎一樣，判定卻不同，原因就在不一樣的數字上。"),
            Scored("第1、2列只差一個數字，而第1列多中一個。"),
        ),
        (
            "假設看看",
            Scored("算不下去時，先假設一件事，再找哪一列會矛盾。"),
            Scored("假如7在最後一位，第1列的判定會是什麼？"),
        ),
        (
            "不求猜中的一球",
            Scored("一個個試可能要三球。不如投一個不是答案、但判定能指出答案的數。"),
            Scored("試試把7放最後，8放別的位置。"),
        ),
        (
            "各有各的判定",
            Scored("投之前，先拿這一球跟每個可能的數對對看。"),
            Scored("判定全都不同，才是必勝的一球。"),
        ),
        (
            "分成三路",
            Scored("一個數字可能是{strike}、{ball}或沒中，能把可能的數分成三組。"),
            Scored("挑那些在各個數裡位置不同的數字。"),
        ),
    ],
};
