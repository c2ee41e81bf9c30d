//! The lessons: a name, what it teaches, and where to use that in its own rows.

use super::Text;

pub struct LessonTexts {
    pub lessons: [(Text, Text, Text); 13],
}

pub const EN: LessonTexts = LessonTexts {
    lessons: [
        (
            "Cross out a miss",
            "S counts right digits in the right place, and B right digits in the wrong place. OUT means that none is right, so tap that row's digits to cross them out.",
            "Start with row 2. Which digits of the other rows can be the 2S?",
        ),
        (
            "The last one standing",
            "When every digit but one is ruled out of a slot, that one goes there.",
            "Cross out rows 1 and 3, place two strikes, and see what is left.",
        ),
        (
            "Strikes plus balls",
            "Strikes plus balls is how many of a row's digits are in the secret.",
            "Row 2 has all three, so every other digit is out.",
        ),
        (
            "No strikes",
            "With no strike, no digit of the row is in the place where it stands.",
            "So 3 is not first. Which digits are the strikes of row 2?",
        ),
        (
            "No balls",
            "With no ball, each digit of the row is in its own place or out.",
            "Place row 3's strike. The digit that another row has in that slot is then out.",
        ),
        (
            "One slot left",
            "A digit that is in must stand somewhere. Rule out its slots until one is left.",
            "Row 3 puts 5 and 7 in. Where can each still go?",
        ),
        (
            "No slot left",
            "A digit with no slot left is out.",
            "Place row 3's strikes, and one slot is free. Which digit of row 1 can be a ball there?",
        ),
        (
            "Add two rows",
            "Add up the matches of two rows. If they account for the whole secret, every digit that neither has is out.",
            "Rows 1 and 3 have four matches for three digits, so the digit that they share is in.",
        ),
        (
            "Compare two rows",
            "When two rows share most of their digits, the digits that differ explain why their scores differ.",
            "Rows 1 and 2 differ by one digit, and row 1 has one match more.",
        ),
        (
            "Suppose",
            "When counting stalls, suppose something and look for a row that breaks.",
            "If 7 were last, what would row 1 read?",
        ),
        (
            "A pitch that cannot win",
            "Throwing these one by one can take three pitches. So throw a number that cannot win, but whose score tells which it is.",
            "Try one with 7 last and 8 elsewhere.",
        ),
        (
            "A score for each",
            "Before you throw, score your pitch against each number.",
            "It is sure only if all the scores differ.",
        ),
        (
            "A strike, a ball or nothing",
            "One digit of your pitch can be a strike, a ball or nothing, so it can sort the numbers three ways.",
            "Pick digits that the numbers have in different places.",
        ),
    ],
};

pub const KO: LessonTexts = LessonTexts {
    lessons: [
        (
            "빗나간 줄 지우기",
            "S는 숫자도 자리도 맞은 개수, B는 숫자만 맞은 개수예요. OUT은 하나도 없다는 뜻이니 그 줄의 숫자를 눌러 지우세요.",
            "2번 줄부터 지워 보세요. 다른 줄의 2S는 어느 숫자일까요?",
        ),
        (
            "마지막 하나",
            "한 자리에 올 숫자가 하나만 남으면 그 숫자예요.",
            "1, 3번 줄을 지우고 스트라이크 둘을 놓은 뒤 무엇이 남는지 보세요.",
        ),
        (
            "스트라이크 더하기 볼",
            "스트라이크와 볼을 더하면 그 줄에서 맞는 숫자의 개수예요.",
            "2번 줄에 셋이 다 있으니 다른 숫자는 모두 없어요.",
        ),
        (
            "스트라이크가 없으면",
            "스트라이크가 없는 줄의 숫자는 그 자리가 아니에요.",
            "그러니 3은 첫째 자리가 아니죠. 2번 줄의 스트라이크는 무엇일까요?",
        ),
        (
            "볼이 없으면",
            "볼이 없는 줄의 숫자는 제자리이거나 없는 숫자예요.",
            "3번 줄의 스트라이크를 놓으면, 다른 줄에서 그 자리에 있던 숫자는 없는 숫자예요.",
        ),
        (
            "갈 곳이 하나",
            "정답에 있는 숫자는 어딘가에 있어야 해요. 하나가 남을 때까지 아닌 자리를 지우세요.",
            "3번 줄을 보면 5와 7이 있어요. 어디로 갈 수 있을까요?",
        ),
        (
            "갈 곳이 없으면",
            "갈 자리가 없는 숫자는 없는 숫자예요.",
            "3번 줄의 스트라이크를 놓으면 한 자리가 남아요. 1번 줄에서 그 자리에 올 볼은 무엇일까요?",
        ),
        (
            "두 줄 더하기",
            "두 줄에서 맞은 개수를 더해 보세요. 정답이 다 채워지면 두 줄 어디에도 없는 숫자는 없는 숫자예요.",
            "1번과 3번 줄은 합이 넷인데 정답은 세 자리예요. 그러니 겹친 숫자는 있어요.",
        ),
        (
            "두 줄 비교하기",
            "거의 같은 두 줄의 판정이 다르면, 서로 다른 숫자가 그 이유예요.",
            "1번과 2번 줄은 숫자 하나만 다른데 1번 줄이 하나 더 맞았어요.",
        ),
        (
            "만약에",
            "세어서 안 풀리면 하나를 가정하고 어긋나는 줄을 찾아보세요.",
            "만약 7이 넷째 자리라면 1번 줄의 판정은 어떻게 될까요?",
        ),
        (
            "정답이 아닌 공",
            "후보를 하나씩 던지면 3구가 걸릴 수 있어요. 정답은 아니어도 판정으로 어느 것인지 알려 주는 공을 던지세요.",
            "7은 끝에, 8은 다른 자리에 놓아 보세요.",
        ),
        (
            "후보마다 다른 판정",
            "던지기 전에 후보 하나하나에 대고 판정해 보세요.",
            "판정이 모두 달라야 확실한 공이에요.",
        ),
        (
            "스트라이크, 볼, 아니면 없음",
            "숫자 하나는 스트라이크, 볼, 없음 세 갈래로 후보를 나눠요.",
            "후보마다 자리가 다른 숫자를 골라 보세요.",
        ),
    ],
};
